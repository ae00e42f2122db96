//! Plays the sounds of cues. With no device all is silent.
//!
//! This file says what sounds when. A `Player` is all that a platform adds: it has `new`, and
//! `play` for a [`Note`].

mod native;

use lianlian_assets::sounds;
use lianlian_controller::Cue;

use self::native::Player;

/// The semitones by which a link rises with the combo: a pentatonic scale.
const SCALE: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];

/// A sound to play.
struct Note {
    wav: &'static [u8],
    /// How many times faster it is played, to sound higher.
    speed: f32,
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
        let speed = (f32::from(semitones) / 12.0).exp2();
        (volume > 0.0).then_some(Self { wav, speed, volume })
    }
}

pub(crate) struct Speaker(Player);

impl Speaker {
    pub(crate) fn new() -> Self {
        Self(Player::new())
    }

    pub(crate) fn play(&self, cue: &Cue, volume: f32) {
        if let Some(note) = Note::of(cue, volume) {
            self.0.play(note);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mute_drops_a_sound() {
        let volume = |volume| Note::of(&Cue::Won, volume).map(|note| note.volume);
        assert_eq!([volume(0.5), volume(0.0)], [Some(0.5), None]);
    }
}
