//! The dailies on the title screen and in the calendar.

use lianlian_controller::view::{ItemValue, Tick};
use lianlian_controller::{GameKind, Start, State};

use crate::player::{Home, Player};

/// On 19 February, with the mines of the 17th and the 19th won.
fn home_with_a_gap() -> Home {
    let mut home = Home::new();
    for day in [0, 2] {
        home.day = day;
        home.start("", Start::Daily(GameKind::Mines)).follow_hints();
    }
    home
}

fn calendar(home: &Home) -> Player {
    let mut player = home.start("", Start::Menu);
    player.choose("Calendar").keys("tab");
    player
}

#[test]
fn the_title_shows_todays_tick_and_the_streak() {
    let mut player = home_with_a_gap().start("", Start::Menu);
    let both = player.items().into_iter().find(|item| item.label == "Dailies").unwrap();
    assert_eq!((both.value, both.note.as_deref()), (ItemValue::None, Some("1-day streak")));
    let items = player.tap("Dailies").items();
    let daily = |label| items.iter().find(|item| item.label == label).unwrap();
    assert_eq!(daily("Daily mines").value, ItemValue::Tick(Tick::Won));
    assert_eq!(daily("Daily mines").note.as_deref(), Some("1-day streak"));
    assert_eq!(
        (&daily("Daily tiles").value, &daily("Daily tiles").note),
        (&ItemValue::None, &None)
    );
}

#[test]
fn a_missed_day_has_its_own_board_and_earns_a_tick_but_mends_no_streak() {
    let (home, mut in_time) = (home_with_a_gap(), Home::new());
    in_time.day = 1;
    let board = in_time.start("", Start::Daily(GameKind::Mines)).json()["board"].take();
    assert_eq!(calendar(&home).choose("18").is_told("mends no streak").json()["board"], board);

    let mut again = calendar(&home);
    assert_eq!(again.choose("18").choose("Resume").follow_hints().state(), State::Won);
    let player = again.keys("esc").is_told("18 February");
    let ticks = Vec::from_iter(player.items().drain(16..19).map(|day| day.value));
    assert_eq!(ticks, [Tick::Won, Tick::Late, Tick::Won].map(ItemValue::Tick));
    assert_eq!(player.figure("Days running"), "1");
}

#[test]
fn the_calendar_goes_back_but_never_past_today() {
    let mut player = calendar(&Home::new());
    player.choose("18").is_told("still to come").keys("pagedown right down").is_told("17 February");
    assert_eq!(player.keys("pageup").game.view().title, "January 2026");
    assert_eq!(player.items().len(), 31);
}
