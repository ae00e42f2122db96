//! Plays the sounds of cues. The device runs only while something sounds, and with none all is silent.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use lianlian_assets::sounds;
use lianlian_controller::Cue;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::platform;

/// How long the device stays on after a sound begins. No sound is longer.
const LINGER: Duration = Duration::from_secs(3);

/// The semitones by which a link rises with the combo: a pentatonic scale.
const SCALE: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];

/// A sound to play.
struct Note {
    wav: &'static [u8],
    semitones: u8,
    volume: f32,
}

impl Note {
    fn of(cue: &Cue, volume: f32) -> Option<Self> {
        let (wav, semitones) = match cue {
            Cue::Selected(_) => (sounds::SELECT, 0),
            Cue::Linked { combo, .. } => {
                (sounds::LINK, SCALE[(*combo as usize).clamp(1, SCALE.len()) - 1])
            }
            Cue::Refused(_) => (sounds::REFUSE, 0),
            Cue::Shuffled => (sounds::SHUFFLE, 0),
            Cue::Opened(_) => (sounds::OPEN, 0),
            Cue::Flagged(_) => (sounds::FLAG, 0),
            Cue::Exploded(_) => (sounds::EXPLOSION, 0),
            Cue::LowTime => (sounds::LOW_TIME, 0),
            Cue::Won => (sounds::WIN, 0),
            Cue::Lost => (sounds::LOSS, 0),
            _ => return None,
        };
        (volume > 0.0).then_some(Self { wav, semitones, volume })
    }

    /// Its samples, played faster to sound higher.
    fn samples(&self) -> Vec<f32> {
        let reader = hound::WavReader::new(self.wav).into_iter();
        let recorded: Vec<i16> = reader.flat_map(|wav| wav.into_samples().flatten()).collect();
        let speed = (f32::from(self.semitones) / 12.0).exp2();
        let sample_at = |time: f32| {
            let &[before, after] = recorded.get(time as usize..)?.first_chunk()?;
            let level = f32::from(before) * (1.0 - time.fract()) + f32::from(after) * time.fract();
            Some(level / f32::from(i16::MAX) * self.volume)
        };
        (0..).map_while(|index| sample_at(index as f32 * speed)).collect()
    }
}

/// The way to the sound thread, which keeps a slow device from holding up a frame.
pub(crate) struct Speaker {
    notes: Sender<Note>,
}

impl Speaker {
    pub(crate) fn new() -> Self {
        let (notes, received) = mpsc::channel();
        thread::spawn(move || perform(&received));
        Self { notes }
    }

    pub(crate) fn play(&self, cue: &Cue, volume: f32) {
        if let Some(note) = Note::of(cue, volume) {
            // With no device the thread has ended, and sending fails.
            self.notes.send(note).ok();
        }
    }
}

/// Plays notes until the game ends or the device fails.
fn perform(notes: &Receiver<Note>) -> Option<()> {
    let mut note = notes.recv().ok()?;
    platform::hush_sound_library();
    let backends = [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];
    let context = ContextBuilder::new().preferred_backends(backends).build().ok()?;
    let mix = Arc::new(Mutex::new(VecDeque::<f32>::new()));
    let upcoming = Arc::clone(&mix);
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, output| match upcoming.lock() {
            Ok(mut mix) => output.fill_with(|| mix.pop_front().unwrap_or(0.0).tanh()),
            Err(_) => output.fill(0.0),
        })
        .ok()?;
    loop {
        device.device_start().ok()?;
        for samples in std::iter::once(note)
            .chain(std::iter::from_fn(|| notes.recv_timeout(LINGER).ok()))
            .map(|note| note.samples())
        {
            let mut mix = mix.lock().ok()?;
            let length = mix.len().max(samples.len());
            mix.resize(length, 0.0);
            mix.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
        }
        device.device_stop().ok()?;
        note = notes.recv().ok()?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_octave_up_takes_half_the_time() {
        let length = |semitones| Note { wav: sounds::LINK, semitones, volume: 1.0 }.samples().len();
        assert!(length(0) > 4410);
        assert!(length(0).abs_diff(2 * length(12)) <= 2);
    }

    #[test]
    fn volume_scales_a_sound_and_mute_drops_it() {
        let peak = |volume| {
            Note::of(&Cue::Won, volume).map(|note| note.samples().into_iter().fold(0.0, f32::max))
        };
        assert!(peak(1.0) > Some(0.1));
        assert_eq!(peak(0.5).map(|half| 2.0 * half), peak(1.0));
        assert_eq!(peak(0.0), None);
    }
}
