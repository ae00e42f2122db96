//! Jobs are data: they can travel as text, fail, or come too late.

use lianlian_controller::{Event, GameKind, Job, Start, State};

use crate::player::Player;

/// Answers each job with what `worker` makes of its text. Gives how many there were.
fn work_elsewhere(player: &mut Player, worker: fn(&str) -> String) -> usize {
    let mut count = 0;
    let mut jobs = player.game.take_jobs();
    while let Some((request, receipt)) = jobs.pop().map(Job::into_text) {
        player.send_only(Event::Answer(receipt.answer(&worker(&request))));
        jobs.extend(player.game.take_jobs());
        count += 1;
    }
    count
}

#[test]
fn a_job_that_travels_as_text_finds_the_same() {
    let large = "[link]\nwidth = 30\nheight = 16\nshift = 'down'";
    for start in [Start::Link, Start::Mines, Start::Daily(GameKind::Mines)] {
        let (mut near, mut far) = (Player::new(large, start.clone()), Player::new(large, start));
        let mut jobs = 0;
        for line in ["5 5", "hint", "odds", "shuffle", "share", "new"] {
            jobs += work_elsewhere(far.send_only(Event::Line(line.into())), Job::run_text);
            assert_eq!(far.json(), near.types(line).json(), "{line}");
        }
        assert!(jobs > 0);
    }
}

#[test]
fn a_job_that_fails_is_told_once_and_play_goes_on() {
    let mut player = Player::new("", Start::Mines);
    assert_eq!(work_elsewhere(player.send_only(Event::Line("5 5".into())), |_| String::new()), 1);
    assert_eq!(player.is_told("failed").types("5 5").follow_hints().state(), State::Won);
}

#[test]
fn a_job_is_no_longer_wanted_once_its_game_is_left() {
    let mut player = Player::new("", Start::Mines);
    let (_, receipt) =
        player.send_only(Event::Line("5 5".into())).game.take_jobs().remove(0).into_text();
    assert!(receipt.is_wanted());
    player.keys("n");
    assert!(!receipt.is_wanted());
}
