//! Adds up the notes that sound at once, at any device's sample rate.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lianlian_assets::sounds;

use crate::sound::{Note, Sound};

/// The notes that are sounding. Its clones share them.
#[derive(Clone, Default)]
pub(super) struct Mixer(Arc<Mutex<Vec<Voice>>>);

impl Mixer {
    pub(super) fn add(&self, note: &Note) {
        if let Some(voice) = Voice::of(note) {
            self.voices().push(voice);
        }
    }

    /// Drops what a device that was unplugged has left unplayed.
    pub(super) fn clear(&self) {
        self.voices().clear();
    }

    /// Writes the next frames, `rate` to the second, with the same level on each channel.
    #[allow(dead_code, reason = "a silent system asks for none")]
    pub(super) fn fill(&self, output: &mut [f32], channels: usize, rate: u32) {
        let mut voices = self.voices();
        for frame in output.chunks_mut(channels) {
            let sum: f32 = voices.iter_mut().filter_map(|voice| voice.next_level(rate)).sum();
            frame.fill(sum.tanh());
        }
        voices.retain(|voice| voice.level().is_some());
    }

    fn voices(&self) -> MutexGuard<'_, Vec<Voice>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A note, and how far it has got.
struct Voice {
    samples: Vec<i16>,
    samples_per_second: f64,
    position: f64,
    volume: f32,
}

impl Voice {
    fn of(note: &Note) -> Option<Self> {
        let wav = hound::WavReader::new(wav(note.sound)).ok()?;
        Some(Self {
            samples_per_second: f64::from(wav.spec().sample_rate) * f64::from(note.speed),
            samples: wav.into_samples().flatten().collect(),
            position: 0.0,
            volume: note.volume,
        })
    }

    /// Nothing once the note is over.
    fn level(&self) -> Option<f32> {
        let &[before, after] = self.samples.get(self.position as usize..)?.first_chunk()?;
        let between = self.position.fract() as f32;
        let level = f32::from(before) * (1.0 - between) + f32::from(after) * between;
        Some(level / f32::from(i16::MAX) * self.volume)
    }

    fn next_level(&mut self, rate: u32) -> Option<f32> {
        let level = self.level()?;
        self.position += self.samples_per_second / f64::from(rate);
        Some(level)
    }
}

fn wav(sound: Sound) -> &'static [u8] {
    match sound {
        Sound::Attack => sounds::ATTACK,
        Sound::Block => sounds::BLOCK,
        Sound::Break => sounds::BREAK,
        Sound::Defuse => sounds::DEFUSE,
        Sound::Explosion => sounds::EXPLOSION,
        Sound::Flag => sounds::FLAG,
        Sound::Fog => sounds::FOG,
        Sound::Freeze => sounds::FREEZE,
        Sound::Gain => sounds::GAIN,
        Sound::Link => sounds::LINK,
        Sound::Loss => sounds::LOSS,
        Sound::LowTime => sounds::LOW_TIME,
        Sound::Mirror => sounds::MIRROR,
        Sound::Open => sounds::OPEN,
        Sound::Praise => sounds::PRAISE,
        Sound::Refuse => sounds::REFUSE,
        Sound::Select => sounds::SELECT,
        Sound::Shuffle => sounds::SHUFFLE,
        Sound::Thaw => sounds::THAW,
        Sound::Unlock => sounds::UNLOCK,
        Sound::Win => sounds::WIN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: Note = Note { sound: Sound::Link, speed: 1.0, volume: 1.0 };

    /// What a device is given until `notes` are over.
    fn heard(notes: &[Note], channels: usize, rate: u32) -> Vec<f32> {
        let mixer = Mixer::default();
        notes.iter().for_each(|note| mixer.add(note));
        let (mut heard, mut frame) = (Vec::new(), vec![0.0; channels]);
        while !mixer.voices().is_empty() {
            mixer.fill(&mut frame, channels, rate);
            heard.extend(&frame);
        }
        heard
    }

    #[test]
    fn an_octave_up_takes_half_the_time() {
        let length = |speed| heard(&[Note { speed, ..LINK }], 1, 44_100).len();
        assert!(length(1.0) > 4410);
        assert!(length(1.0).abs_diff(2 * length(2.0)) <= 2);
    }

    #[test]
    fn a_note_is_as_long_on_any_device_and_the_same_on_each_channel() {
        let (mono, stereo) = (heard(&[LINK], 1, 44_100), heard(&[LINK], 2, 48_000));
        assert_eq!((mono.len() * 1000).div_ceil(44_100), (stereo.len() * 500).div_ceil(48_000));
        assert!(stereo.chunks(2).all(|frame| frame[0] == frame[1]));
    }

    #[test]
    fn volume_scales_a_note_and_notes_add_up_without_clipping() {
        let peak = |notes: &[Note]| heard(notes, 1, 44_100).into_iter().fold(0.0, f32::max);
        const HALF: Note = Note { volume: 0.5, ..LINK };
        assert!(0.1 < peak(&[HALF]) && peak(&[HALF]) < peak(&[LINK]));
        assert_eq!(peak(&[HALF, HALF]), peak(&[LINK]));
        assert!(peak(&[LINK; 8]) < 1.0);
    }
}
