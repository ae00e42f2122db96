//! Lianliankan's settings and presets.

use lianlian_core::link::{self, Difficulty, Shift};

use super::rules::{Options, Rules};
use super::state::Link;
use super::{maps, player_model};
use crate::api::TileSet;
use crate::api::view::Icon;
use crate::games::seam::{
    Allowed, Chosen, Configure, NO_MAP, Preset, RANDOM_MAP, Setting, Unit, Variant, allowance,
    detail, on_off, setting, size, time_limit,
};
use crate::say;
use crate::text::Phrase;
use lianlian_core::{Seed, Size};

/// The width, height and kinds of a whole mahjong set.
pub(super) const SHISEN: [u32; 3] = [18, 8, 36];

macro_rules! preset {
    ($name:literal, $width:expr, $height:expr, $kinds:expr, $seconds:literal) => {
        Preset {
            name: $name,
            values: &[
                ("link.width", $width),
                ("link.height", $height),
                ("link.kinds", $kinds),
                ("link.time_limit", $seconds),
            ],
        }
    };
}

fn map_name(rules: &Rules) -> Phrase {
    if rules.has_map() { Phrase::named("value", &rules.map) } else { say!("value.rectangle") }
}

impl Configure for Link {
    const PRESETS: &'static [Preset] = &[
        preset!("small", 10, 10, 8, 180),
        preset!("medium", 14, 8, 28, 300),
        preset!("classic", 16, 9, 36, 420),
        preset!("shisen", SHISEN[0], SHISEN[1], SHISEN[2], 420),
        preset!("large", 24, 12, 36, 900),
        preset!("huge", 30, 16, 40, 1500),
    ];
    const SIZING: &'static [&'static str] =
        &["link.kinds", "link.fill", "link.width", "link.height", "link.map", "link.crates"];
    const VARIANTS: &'static [Variant<Rules>] =
        &[Variant { name: "relaxed", icon: Icon::Leaf, vary: Rules::relaxed }];

    fn settings() -> Vec<Setting<Options>> {
        use Allowed::{Allowance, Name, Number, Switch, TimeLimit};
        let points = |step| Allowed::Whole { min: 0, max: 1_000_000, step };
        let seconds = || Number { min: 0.0, max: 3600.0, step: 0.5 };
        let shifts = Name(Shift::ALL.map(Shift::name).into());
        let difficulties = Name(Difficulty::ALL.map(Difficulty::name).into());
        let specials =
            |step| Allowed::Whole { min: 0, max: (link::MAX_SIDE * link::MAX_SIDE) as i64, step };
        let maps = Name([NO_MAP, RANDOM_MAP].into_iter().chain(maps::names()).collect());
        vec![
            setting!("link.width", Options => rules.width, Allowed::count(link::MAX_SIDE)),
            setting!("link.height", Options => rules.height, Allowed::count(link::MAX_SIDE)),
            setting!("link.kinds", Options => rules.kinds, Allowed::count(TileSet::FACES)),
            setting!("link.fill", Options => rules.fill, Number { min: 0.0, max: 1.0, step: 0.05 }).counting(Unit::Share),
            setting!("link.shift", Options => rules.shift, shifts).worded_by(|options| options.rules.sliding("value")),
            setting!("link.border", Options => rules.border, Switch),
            setting!("link.difficulty", Options => rules.difficulty, difficulties),
            setting!("link.map", Options => rules.map, maps).worded_by(|options| map_name(&options.rules)),
            setting!("link.ice", Options => rules.ice, specials(2)),
            setting!("link.crates", Options => rules.crates, specials(2)),
            setting!("link.locks", Options => rules.locks, specials(2)),
            setting!("link.bombs", Options => rules.bombs, specials(1)),
            setting!("link.time_limit", Options => rules.time_limit, TimeLimit),
            setting!("link.hints", Options => rules.hints, Allowance),
            setting!("link.shuffles", Options => rules.shuffles, Allowance),
            setting!("link.warn_dead_end", Options => warn_dead_end, Switch),
            setting!("link.scoring.pair_points", Options => rules.scoring.pair_points, points(5)).counting(Unit::Points),
            setting!("link.scoring.combo_window", Options => rules.scoring.combo_window, seconds()).counting(Unit::Seconds),
            setting!("link.scoring.combo_cap", Options => rules.scoring.combo_cap, Allowed::count(1000)).counting(Unit::Times),
            setting!("link.scoring.time_per_pair", Options => rules.scoring.time_per_pair, seconds()).counting(Unit::Seconds),
            setting!("link.scoring.hint_cost", Options => rules.scoring.hint_cost, points(5)).counting(Unit::Points),
            setting!("link.scoring.shuffle_cost", Options => rules.scoring.shuffle_cost, points(5)).counting(Unit::Points),
            setting!("link.scoring.time_bonus", Options => rules.scoring.time_bonus, points(1)).counting(Unit::Points),
        ]
    }

    fn in_force(options: &Options, chosen: &Chosen) -> Options {
        Options { rules: options.rules.clone().in_force(chosen, None), ..*options }
    }

    fn rules(options: &Options) -> Rules {
        options.rules.clone()
    }

    fn check(rules: &Rules) -> Result<(), Phrase> {
        rules.check(None)
    }

    fn fit(options: &mut Options, key: &str) {
        let rules = &mut options.rules;
        match key {
            // A map has its own size, so whoever sets one wants a rectangle.
            "link.width" | "link.height" => rules.map = NO_MAP.into(),
            "link.fill" | "link.crates" | "link.map" => {}
            _ => return,
        }
        rules.fit_kinds(None);
    }

    /// Four tiles of each kind, and twice the time that a steady player needs, unless there is no limit.
    fn suit_map(options: &mut Options) {
        let mut typical = options.rules.drawn(Seed::new(""));
        typical.kinds = (typical.recipe(None).pairs() as u32 / 2).max(1);
        options.rules.kinds = typical.kinds;
        options.rules.fit_kinds(None);
        if options.rules.time_limit > 0 {
            options.rules.time_limit = player_model::time_limit(&typical, 2.0);
        }
    }

    fn size(rules: &Rules) -> Size {
        size(rules.width, rules.height)
    }

    fn title(rules: &Rules) -> Phrase {
        match rules.has_map() {
            true => say!("game.link").dot(map_name(rules)),
            false => say!("rules.link-name", size = size(rules.width, rules.height)),
        }
    }

    fn measures(rules: &Rules, is_calm: bool) -> Phrase {
        // A puzzle has no size until it is dealt.
        if rules.puzzle.is_some() {
            return say!("puzzle.measures");
        }
        let size = match &*rules.map {
            RANDOM_MAP => map_name(rules),
            _ => size(rules.width, rules.height).into(),
        };
        match if is_calm { 0 } else { rules.time_limit } {
            0 => size,
            seconds => size.dot(time_limit(seconds)),
        }
    }

    fn details(rules: &Rules, dealt: bool) -> Vec<Phrase> {
        let (scoring, named) = (&rules.scoring, |name| Phrase::named("value", name));
        let of_the_dealer = [
            detail("link.difficulty", named(rules.difficulty.name())),
            detail("link.fill", format!("{}%", (rules.fill * 1e4).round() / 100.0)),
        ];
        let first = [
            detail("link.time_limit", time_limit(rules.time_limit)),
            detail("link.shift", rules.sliding("value")),
            detail("link.kinds", rules.kinds),
            detail("link.border", on_off(rules.border)),
        ];
        let last = [
            detail("link.hints", allowance(rules.hints)),
            detail("link.shuffles", allowance(rules.shuffles)),
            detail("link.scoring.pair_points", scoring.pair_points),
            detail("link.scoring.combo_window", scoring.combo_window.to_string()),
            detail("link.scoring.combo_cap", scoring.combo_cap),
            detail("link.scoring.time_per_pair", scoring.time_per_pair.to_string()),
            detail("link.scoring.hint_cost", scoring.hint_cost),
            detail("link.scoring.shuffle_cost", scoring.shuffle_cost),
            detail("link.scoring.time_bonus", scoring.time_bonus),
        ];
        // Scoring is seldom changed, and would crowd out the rest.
        let shown = if *scoring == Rules::default().scoring { 2 } else { last.len() };
        let of_the_dealer = of_the_dealer.into_iter().filter(|_| dealt);
        let specials = [
            ("link.ice", rules.ice),
            ("link.crates", rules.crates),
            ("link.locks", rules.locks),
            ("link.bombs", rules.bombs),
        ];
        let specials =
            specials.into_iter().filter(|it| it.1 > 0).map(|(key, count)| detail(key, count));
        specials.chain(first).chain(of_the_dealer).chain(last.into_iter().take(shown)).collect()
    }
}
