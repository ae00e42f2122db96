//! Plays the sounds of cues. With no device all is silent.
//!
//! This file says what sounds when. A `Speaker` is all that a platform adds: it has `new`, and
//! `play` for a [`Note`].

#[cfg(not(target_arch = "wasm32"))]
mod native;

use lianlian_controller::{BattleItem, Cue};
use lianlian_core::link::Special;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::native::Speaker;

#[cfg(target_arch = "wasm32")]
pub(crate) struct Speaker;

#[cfg(target_arch = "wasm32")]
impl Speaker {
    pub(crate) fn new() -> Self {
        Self
    }

    pub(crate) fn play(&self, note: Note) {
        crate::platform::Call::Play(serde_json::json!(note)).tell();
    }
}

/// The semitones by which a link rises with the streak: a pentatonic scale.
const SCALE: [u8; 10] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

/// Past the top, the upper octave repeats, so that a long streak still seems to climb.
fn rung(steps: u32) -> u8 {
    let steps = steps as usize;
    SCALE[if steps < SCALE.len() { steps } else { 5 + steps % 5 }]
}

/// The files in `assets/sounds`. A page fetches them by name, once it is playable.
#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub(crate) enum Sound {
    Attack,
    Block,
    Break,
    Defuse,
    Explosion,
    Flag,
    Fog,
    Freeze,
    Gain,
    Link,
    Loss,
    LowTime,
    Mirror,
    Open,
    Praise,
    Refuse,
    Select,
    Shuffle,
    Thaw,
    Unlock,
    Win,
}

/// A sound to play.
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize))]
pub(crate) struct Note {
    sound: Sound,
    /// How many times faster it is played, to sound higher.
    speed: f32,
    volume: f32,
}

impl Note {
    pub(crate) fn of(cue: &Cue, volume: f32) -> Option<Self> {
        let (sound, semitones) = match cue {
            Cue::Selected(_) => (Sound::Select, 0),
            // Each word of praise is a fanfare, a step higher than the one before.
            Cue::Linked { streak, praise: Some(_), .. } => (Sound::Praise, rung(streak / 5)),
            Cue::Linked { streak, .. } => (Sound::Link, rung(streak.saturating_sub(1))),
            Cue::SpecialGone(Special::Ice, _) => (Sound::Thaw, 0),
            Cue::SpecialGone(Special::Crate, _) => (Sound::Break, 0),
            Cue::SpecialGone(Special::Lock, _) => (Sound::Unlock, 0),
            Cue::SpecialGone(Special::Bomb { .. }, _) => (Sound::Defuse, 0),
            Cue::Gained(_) => (Sound::Gain, 0),
            Cue::Attacked { from: 0, .. } => (Sound::Attack, 0),
            // The player's own hit sounds higher than one that they take.
            &Cue::Hit { item, from, on, is_blocked } if from == 0 || on == 0 => {
                let sound = match item {
                    _ if is_blocked => Sound::Block,
                    BattleItem::Freeze => Sound::Freeze,
                    BattleItem::Fog => Sound::Fog,
                    _ => Sound::Mirror,
                };
                (sound, if from == 0 { 7 } else { 0 })
            }
            Cue::Solved => (Sound::Praise, 0),
            Cue::Refused(_) => (Sound::Refuse, 0),
            Cue::Shuffled => (Sound::Shuffle, 0),
            Cue::Opened(_) => (Sound::Open, 0),
            Cue::Flagged(_) => (Sound::Flag, 0),
            Cue::Exploded(_) => (Sound::Explosion, 0),
            Cue::LowTime => (Sound::LowTime, 0),
            Cue::Won => (Sound::Win, 0),
            Cue::Lost => (Sound::Loss, 0),
            _ => return None,
        };
        let speed = (f32::from(semitones) / 12.0).exp2();
        (volume > 0.0).then_some(Self { sound, speed, volume })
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
