//! A race in line mode, on the real clock.

use std::time::Duration;

use crate::home::Home;

#[test]
fn a_solo_race_is_started_won_and_kept() {
    let home = Home::new();
    let mut bot = home.bot("race --name 小明 --rivals 2 solo link --size 12x8 --shift down");
    let race = &bot.last["race"];
    assert_eq!((&race["phase"], &race["players"][0]["name"]), (&"lobby".into(), &"小明".into()));
    assert_eq!(bot.ask("start")["race"]["phase"], "countdown");
    for _ in 0..600 {
        if bot.ask("status")["race"]["phase"] == "countdown" {
            std::thread::sleep(Duration::from_millis(100));
        }
    }
    let own = &bot.link(&home, usize::MAX)["race"]["players"][0];
    assert_eq!((&own["left"], &own["place"]), (&0.into(), &1.into()));
    drop(bot);
    assert_eq!(home.json("scores", "")[0]["ranked"], false);
    assert_eq!(home.json("replay", "").last().unwrap()["state"], "won");
}

#[test]
fn a_race_that_cannot_be_held_says_why() {
    let home = Home::new();
    assert!(home.refusal("race --rivals 6 solo link", "").contains("from 1 to 5"));
    assert!(
        home.write("b.txt", "A A").refusal("race solo link --board b.txt", "").contains("--board")
    );
    assert!(home.text("race solo mines --size 3x4 --mines 3", "start").contains("whole board"));
    assert!(home.text("race solo mines --size 99x99", "start").contains("at most 900 cells"));
}
