//! The sound device of Windows and macOS.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Stream, StreamConfig};

use super::Mixer;

pub(super) struct Device {
    mixer: Mixer,
    stream: Option<Stream>,
}

impl Device {
    pub(super) fn open(mixer: Mixer) -> Option<Self> {
        Some(Self { mixer, stream: None })
    }

    /// Each start takes the output of the moment, so sound follows the player to their headphones.
    pub(super) fn start(&mut self) -> bool {
        self.stream = play(self.mixer.clone());
        self.stream.is_some()
    }

    pub(super) fn stop(&mut self) {
        self.stream = None;
    }
}

/// Both systems mix in `f32`, at a rate of their own choice.
fn play(mixer: Mixer) -> Option<Stream> {
    let output = cpal::default_host().default_output_device()?;
    let config: StreamConfig = output.default_output_config().ok()?.into();
    let (channels, rate) = (config.channels.into(), config.sample_rate);
    let fill = move |frames: &mut [f32], _: &_| mixer.fill(frames, channels, rate);
    let stream = output.build_output_stream(config, fill, drop, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
