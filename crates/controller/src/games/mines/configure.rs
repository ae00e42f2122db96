//! Minesweeper's settings and presets.

use lianlian_core::mines::{Error, FirstClick};

use super::rules::{Grades, Options, Rules};
use super::state::Mines;
use crate::api::view::Icon;
use crate::games::seam::{
    Allowed, Configure, Preset, Setting, Variant, detail, on_off, setting, size, time_limit,
};
use crate::say;
use crate::text::Phrase;
use lianlian_core::Size;
use strum::VariantNames;

macro_rules! preset {
    ($name:literal, $width:literal, $height:literal, $mines:literal) => {
        Preset {
            name: $name,
            values: &[("mines.width", $width), ("mines.height", $height), ("mines.mines", $mines)],
        }
    };
}

const EVIL: Preset = preset!("evil", 30, 20, 130);

impl Configure for Mines {
    const PRESETS: &'static [Preset] = &[
        preset!("beginner", 9, 9, 10),
        preset!("intermediate", 16, 16, 40),
        preset!("expert", 30, 16, 99),
        EVIL,
        preset!("beginner-8x8", 8, 8, 10),
    ];
    const SIZING: &'static [&'static str] = &["mines.mines", "mines.width", "mines.height"];
    const VARIANTS: &'static [Variant<Rules>] = &[Variant {
        name: "strict",
        icon: Icon::Hint,
        vary: |rules| Rules { strict: true, ..rules },
    }];

    fn settings() -> Vec<Setting<Options>> {
        use Allowed::{Name, Switch, TimeLimit};
        let first_clicks = Name(FirstClick::ALL.map(FirstClick::name).into());
        vec![
            setting!("mines.width", Options => rules.width, Allowed::count(255)),
            setting!("mines.height", Options => rules.height, Allowed::count(255)),
            setting!("mines.mines", Options => rules.mines, Allowed::count(255 * 255)),
            setting!("mines.no_guess", Options => rules.no_guess, Switch),
            setting!("mines.logic", Options => logic, Name(Grades::VARIANTS.into())),
            setting!("mines.strict", Options => rules.strict, Switch),
            setting!("mines.first_click", Options => rules.first_click, first_clicks),
            setting!("mines.even_spread", Options => rules.even_spread, Switch),
            setting!("mines.win_by_flags", Options => rules.win_by_flags, Switch),
            setting!("mines.question_marks", Options => question_marks, Switch),
            setting!("mines.click_chords", Options => click_chords, Switch),
            setting!("mines.click_flags", Options => click_flags, Switch),
            setting!("mines.dim_satisfied", Options => dim_satisfied, Switch),
            setting!("mines.live_figures", Options => live_figures, Switch),
            setting!("mines.time_limit", Options => rules.time_limit, TimeLimit),
        ]
    }

    fn rules(options: &Options) -> Rules {
        let Rules { width, height, mines, no_guess, .. } = options.rules;
        let is_evil = EVIL.values.iter().map(|&(_, value)| value).eq([width, height, mines]);
        let logic = match options.logic {
            Grades::Auto if is_evil && no_guess => Grades::Hard,
            Grades::Auto => Grades::Any,
            chosen => chosen,
        };
        Rules { logic, no_guess: no_guess || logic != Grades::Any, ..options.rules.clone() }
    }

    fn check(rules: &Rules) -> Result<(), Phrase> {
        Ok(rules.recipe().check()?)
    }

    fn fit(options: &mut Options, key: &str) {
        if key != "mines.mines"
            && let Err(Error::TooManyMines { max, .. }) = options.rules.recipe().check()
        {
            options.rules.mines = (max as u32).max(1);
        }
    }

    fn size(rules: &Rules) -> Size {
        size(rules.width, rules.height)
    }

    fn title(rules: &Rules) -> Phrase {
        let size = size(rules.width, rules.height);
        let title = say!("rules.mines-name", size, mines = rules.mines);
        if rules.strict { title.dot(say!("menu.strict")) } else { title }
    }

    fn measures(rules: &Rules, _: bool) -> Phrase {
        let mines = say!("figure.mine-count", mines = rules.mines);
        Phrase::from(size(rules.width, rules.height)).dot(mines)
    }

    fn details(rules: &Rules, dealt: bool) -> Vec<Phrase> {
        let of_the_dealer = [
            detail("mines.no_guess", on_off(rules.no_guess)),
            detail("mines.first_click", Phrase::named("value", rules.first_click.name())),
            detail("mines.even_spread", on_off(rules.even_spread)),
        ];
        let of_play = [
            detail("mines.win_by_flags", on_off(rules.win_by_flags)),
            detail("mines.time_limit", time_limit(rules.time_limit)),
        ];
        // A grade is rare, and so goes unsaid where there is none.
        let logic = (rules.logic != Grades::Any)
            .then(|| detail("mines.logic", Phrase::named("value", rules.logic.name())));
        let of_the_dealer = logic.into_iter().chain(of_the_dealer).filter(|_| dealt);
        of_the_dealer.chain(of_play).collect()
    }
}
