//! The sound device of Linux. miniaudio looks for PulseAudio and ALSA when it runs.

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::{Context, ContextBuilder};
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::Mixer;

pub(super) struct Device {
    output: maudio::device::Device<f32>,
    /// It must outlive the output.
    _context: Context,
}

impl Device {
    pub(super) fn open(mixer: Mixer) -> Option<Self> {
        let backends = [Backend::PulseAudio, Backend::Alsa];
        let context = ContextBuilder::new().preferred_backends(backends).build().ok()?;
        let output = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(1)
            .sample_rate(SampleRate::Sr44100)
            .with_callback(move |_, frames| mixer.fill(frames, 1, 44_100))
            .ok()?;
        Some(Self { output, _context: context })
    }

    pub(super) fn start(&mut self) -> bool {
        self.output.device_start().is_ok()
    }

    pub(super) fn stop(&mut self) {
        self.output.device_stop().ok();
    }
}
