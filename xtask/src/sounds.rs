//! Synthesises the window's sounds into `assets/sounds`.
//!
//! Every tune keeps to one pentatonic scale, so sounds that overlap never clash.

use std::f32::consts::TAU;
use std::path::Path;

use anyhow::Context;

const SAMPLE_RATE: u32 = 44_100;

/// A timbre: each partial's frequency as a multiple of the note's, and its loudness.
type Timbre = &'static [(f32, f32)];

const CHIME: Timbre = &[(1.0, 1.0), (2.0, 0.3), (3.0, 0.1), (4.2, 0.06)];
const WOOD: Timbre = &[(1.0, 1.0), (2.6, 0.45), (4.1, 0.2)];
const MELLOW: Timbre = &[(1.0, 1.0), (2.0, 0.35), (3.0, 0.12)];

pub(crate) fn run() -> anyhow::Result<()> {
    let folder = Path::new("assets/sounds");
    for (name, peak, sound) in sounds() {
        let path = folder.join(name).with_extension("wav");
        sound.write(&path, peak).with_context(|| format!("cannot write {}", path.display()))?;
        println!("assets/sounds/{name}.wav");
    }
    Ok(())
}

/// Each sound's name, its peak from 0 to 1, and its score. Notes are MIDI numbers: 72 is C5.
fn sounds() -> [(&'static str, f32, Sound); 21] {
    let lasting = Sound::lasting;
    let riffle = (0..10u8).fold(lasting(0.6), |sound, clack| {
        let note = [84, 79, 86, 81, 88][usize::from(clack % 5)];
        sound.strike(0.045 * f32::from(clack), note, 0.014, WOOD)
    });
    [
        ("select", 0.3, lasting(0.12).strike(0.0, 84, 0.018, WOOD).rush(0.003, 5000.0, 0.5)),
        ("link", 0.4, lasting(0.7).tune(0.0, 0.06, &[72, 79], 0.12, CHIME)),
        ("praise", 0.42, lasting(0.8).tune(0.0, 0.05, &[72, 76, 79, 84], 0.13, CHIME)),
        ("refuse", 0.35, lasting(0.3).tune(0.0, 0.09, &[57, 55], 0.04, MELLOW)),
        ("shuffle", 0.3, riffle.rush(0.15, 2500.0, 0.4)),
        ("open", 0.25, lasting(0.12).glide(420.0, 760.0, 0.022)),
        ("flag", 0.28, lasting(0.2).tune(0.0, 0.04, &[76, 81], 0.025, WOOD)),
        ("explosion", 0.6, lasting(1.1).glide(120.0, 38.0, 0.18).rush(0.2, 520.0, 7.0)),
        ("thaw", 0.25, lasting(0.4).tune(0.12, 0.03, &[100, 96, 103, 98], 0.035, CHIME)),
        (
            "break",
            0.38,
            lasting(0.35).tune(0.12, 0.035, &[52, 57, 48], 0.025, WOOD).rush(0.06, 1400.0, 1.5),
        ),
        (
            "unlock",
            0.32,
            lasting(0.55).strike(0.12, 67, 0.012, WOOD).tune(0.2, 0.07, &[84, 91], 0.06, CHIME),
        ),
        ("defuse", 0.25, lasting(0.45).glide(900.0, 260.0, 0.1).rush(0.11, 7000.0, 1.2)),
        ("gain", 0.32, lasting(0.6).tune(0.1, 0.05, &[84, 88, 91, 96], 0.07, CHIME)),
        ("attack", 0.3, lasting(0.45).glide(240.0, 1100.0, 0.1).rush(0.1, 3000.0, 2.0)),
        ("freeze", 0.38, lasting(0.9).tune(0.0, 0.045, &[96, 93, 91, 88, 84], 0.13, CHIME)),
        ("fog", 0.38, lasting(1.0).strike(0.0, 52, 0.2, MELLOW).rush(0.22, 900.0, 5.0)),
        ("mirror", 0.35, lasting(0.7).tune(0.0, 0.06, &[67, 76, 84, 76, 67], 0.07, MELLOW)),
        (
            "block",
            0.4,
            lasting(0.6).strike(0.0, 55, 0.03, WOOD).tune(0.0, 0.0, &[79, 86], 0.1, CHIME),
        ),
        ("low-time", 0.25, lasting(0.2).strike(0.0, 81, 0.035, MELLOW)),
        (
            "win",
            0.42,
            lasting(1.9).tune(0.2, 0.09, &[72, 74, 76, 79, 81], 0.13, CHIME).tune(
                0.68,
                0.015,
                &[72, 79, 84, 88],
                0.26,
                CHIME,
            ),
        ),
        ("loss", 0.3, lasting(1.7).tune(0.3, 0.2, &[64, 62, 57], 0.2, MELLOW)),
    ]
}

/// Samples that voices are added to. A `decay` is the seconds in which one fades to about a third.
struct Sound(Vec<f32>);

impl Sound {
    fn lasting(seconds: f32) -> Self {
        Self(vec![0.0; (seconds * SAMPLE_RATE as f32) as usize])
    }

    /// Adds `wave`, a function of time, from `start` on.
    fn voice(mut self, start: f32, decay: f32, mut wave: impl FnMut(f32) -> f32) -> Self {
        let first = (start * SAMPLE_RATE as f32) as usize;
        for (index, sample) in self.0.iter_mut().skip(first).enumerate() {
            let time = index as f32 / SAMPLE_RATE as f32;
            // A few milliseconds of attack keep it from clicking.
            *sample += wave(time) * (time / 0.003).min(1.0) * (-time / decay).exp();
        }
        self
    }

    /// A struck note, whose higher partials die sooner.
    fn strike(self, start: f32, note: u8, decay: f32, timbre: Timbre) -> Self {
        let pitch = 440.0 * ((f32::from(note) - 69.0) / 12.0).exp2();
        timbre.iter().fold(self, |sound, &(multiple, loudness)| {
            let partial = |time: f32| loudness * (TAU * pitch * multiple * time).sin();
            sound.voice(start, decay / multiple.sqrt(), partial)
        })
    }

    /// Notes struck `beat` seconds apart.
    fn tune(self, start: f32, beat: f32, notes: &[u8], decay: f32, timbre: Timbre) -> Self {
        (0..).zip(notes).fold(self, |sound, (index, &note): (u8, _)| {
            sound.strike(start + beat * f32::from(index), note, decay, timbre)
        })
    }

    /// A tone that slides from one frequency toward another.
    fn glide(self, from: f32, to: f32, decay: f32) -> Self {
        let mut phase = 0.0f32;
        self.voice(0.0, decay, |time| {
            phase += (to + (from - to) * (-time / decay).exp()) / SAMPLE_RATE as f32;
            (TAU * phase).sin()
        })
    }

    /// Noise with little above the frequency `cutoff`.
    fn rush(self, decay: f32, cutoff: f32, loudness: f32) -> Self {
        let smoothing = 1.0 - (-TAU * cutoff / SAMPLE_RATE as f32).exp();
        let (mut state, mut once, mut twice) = (1u32, 0.0, 0.0);
        self.voice(0.0, decay, |_| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            once += smoothing * (state.cast_signed() as f32 / i32::MAX as f32 - once);
            twice += smoothing * (once - twice);
            twice * loudness
        })
    }

    fn write(&self, path: &Path, peak: f32) -> hound::Result<()> {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let gain = peak / self.0.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest));
        let mut writer = hound::WavWriter::create(path, format)?;
        for (index, sample) in self.0.iter().enumerate() {
            let fade_out = ((self.0.len() - index) as f32 / 1000.0).min(1.0);
            writer.write_sample((sample * gain * fade_out * f32::from(i16::MAX)) as i16)?;
        }
        writer.finalize()
    }
}
