//! A whole arcade run, killed again and again.

use crate::home::Home;

#[test]
fn a_run_outlasts_a_kill_in_every_stage_and_between_stages() {
    let home = Home::new();
    let mut bot = home.bot("arcade --seed tea");
    assert_eq!(bot.last["board"], Home::new().bot("arcade --seed tea").last["board"]);
    for stage in 1..=13 {
        for (pairs, way_back) in [(5, "resume"), (usize::MAX, "arcade")] {
            let before = bot.link(&home, pairs).clone();
            if (stage, way_back) != (13, "arcade") {
                drop(bot);
                bot = home.bot(way_back);
            }
            for field in ["state", "stage", "shift", "board", "score"] {
                assert_eq!(bot.last[field], before[field], "{field} in stage {stage}");
            }
        }
        assert_eq!((&bot.last["state"], &bot.last["stage"]), (&"won".into(), &stage.into()));
        assert_eq!(bot.ask("next")["ok"], stage < 13);
    }
    let [score] = &home.json("scores", "")[..] else { panic!("a run has one result") };
    assert_eq!(
        (&score["won"], &score["stage"], &score["score"]),
        (&true.into(), &13.into(), &bot.last["score"])
    );
    assert_eq!(home.json("history", "").len(), 1);
    assert_eq!(home.json("replay", "").last().unwrap()["score"], bot.last["score"]);
}
