//! Plays notes on a thread, which keeps a slow device from holding up a frame. The device runs only
//! while something sounds.

cfg_select! {
    // On Linux cpal would need ALSA's headers to build, and its library to start.
    any(windows, target_os = "macos") => {
        mod cpal;
        use self::cpal::Device;
    }
    // maudio has bindings for few other targets.
    all(
        target_os = "linux",
        target_env = "gnu",
        any(target_arch = "x86_64", target_arch = "aarch64")
    ) => {
        mod miniaudio;
        use self::miniaudio::Device;
    }
    _ => {
        mod silent;
        use self::silent::Device;
    }
}
mod mixer;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use self::mixer::Mixer;
use super::Note;
use crate::platform;

/// How long the device stays on after a sound begins. No sound is longer.
const LINGER: Duration = Duration::from_secs(3);

/// Sends notes to the sound thread.
pub(crate) struct Speaker {
    notes: Sender<Note>,
}

impl Speaker {
    pub(crate) fn new() -> Self {
        let (notes, received) = mpsc::channel();
        thread::spawn(move || perform(&received));
        Self { notes }
    }

    pub(crate) fn play(&self, note: Note) {
        // With no sound system the thread has ended, and sending fails.
        self.notes.send(note).ok();
    }
}

/// Plays notes until the game ends.
fn perform(notes: &Receiver<Note>) -> Option<()> {
    let mut first = notes.recv().ok()?;
    platform::hush_sound_library();
    let mixer = Mixer::default();
    let mut device = Device::open(mixer.clone())?;
    loop {
        // A device that does not start is tried again after a silence: it may be plugged in by then.
        let is_on = device.start();
        let later = std::iter::from_fn(|| notes.recv_timeout(LINGER).ok());
        for note in std::iter::once(first).chain(later) {
            if is_on {
                mixer.add(&note);
            }
        }
        device.stop();
        mixer.clear();
        first = notes.recv().ok()?;
    }
}
