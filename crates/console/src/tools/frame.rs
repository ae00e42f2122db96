//! `frame`: the full screen after a script, on a fake clock and with nothing stored.

use std::fmt::Write;
use std::time::Duration;

use chrono::{NaiveDate, NaiveTime};
use clap::Args;
use crossterm::Command;
use crossterm::style::{Attribute, SetAttribute, SetStyle};
use lianlian_controller::{
    Controller, Event, Key, Moment, MouseButton, Phrase, Start, Target, say,
};
use lianlian_host::cli::{Globals, PlayCommand, impersonal_setup, parse_cell, split_size};
use lianlian_host::{Failure, print};
use ratatui::backend::IntoCrossterm;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::colours::Depth;
use crate::device;
use crate::renderer::Renderer;

const LARGEST_SIDE: u16 = 1000;

#[derive(Args)]
pub(crate) struct Frame {
    #[arg(long, global = true, value_name = "WxH", default_value = "80x24")]
    screen: String,
    #[arg(long, global = true, value_name = "SCRIPT", default_value = "")]
    input: String,
    #[arg(long, global = true)]
    ansi: bool,
    #[arg(long, global = true, default_value = "true")]
    colours: Depth,
    #[arg(long, global = true, value_name = "YYYY-MM-DD", default_value = "1970-01-01")]
    date: NaiveDate,
    #[command(subcommand)]
    game: Option<PlayCommand>,
}

impl Frame {
    pub(super) fn run(self, globals: &Globals) -> Result<(), Failure> {
        let (area, script) = (parse_screen(&self.screen)?, parse_script(&self.input)?);
        let config = globals.impersonal_config()?;
        let (mut setup, start) = match self.game {
            Some(game) => game.prepare(config, "0", false)?,
            None => (impersonal_setup(config, "0")?, Start::Menu),
        };
        if let Start::HostRace(_) | Start::HostBattle | Start::JoinRace(_) = start {
            return Err(say!("error.frame-room").into());
        }
        // A frame shows the game as a player meets it, who has chosen no seed.
        setup.is_seed_chosen = false;
        let midnight = self.date.and_time(NaiveTime::MIN).and_utc().timestamp();
        let mut game = Controller::new(setup, start, Moment::new(Duration::ZERO, midnight))?;
        game.handle(device::terminal(), Moment::new(Duration::ZERO, midnight));

        let (mut renderer, mut buffer) = (Renderer::new(self.colours), Buffer::empty(area));
        let (mut now, mut script) = (Duration::ZERO, script.into_iter());
        loop {
            game.run_jobs();
            game.take_cues().into_iter().for_each(|cue| renderer.follow(cue, now));
            renderer.draw(game.view(), game.look(), now, &mut buffer);
            let Some((delay, event)) = script.next().filter(|_| !game.is_done()) else {
                return print(transcribe(&buffer, self.ansi));
            };
            now += delay;
            game.handle(event, Moment::new(now, midnight));
        }
    }
}

fn parse_screen(text: &str) -> Result<Rect, Phrase> {
    let side = |side: &str| side.parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    let area = |(width, height)| Some(Rect::new(0, 0, side(width)?, side(height)?));
    split_size(text).and_then(area).ok_or(say!("error.screen", text, max = u32::from(LARGEST_SIDE)))
}

/// Gives each event with the time that passes before it.
fn parse_script(script: &str) -> Result<Vec<(Duration, Event)>, Phrase> {
    let mut steps = Vec::new();
    for step in script.split_whitespace() {
        let unknown = || say!("error.step", step);
        let (verb, object) = step.split_once(':').ok_or_else(unknown)?;
        let cell = || parse_cell(object).map(Target::Cell).map_err(|_| unknown());
        let click = |button| {
            cell().map(|cell| vec![Event::Press(button, cell), Event::Release(button, cell)])
        };
        let events = match verb {
            "key" => vec![Event::Key(Key::from_name(object).ok_or_else(unknown)?)],
            "type" => object.chars().map(|typed| Event::Key(Key::Char(typed))).collect(),
            "click" => click(MouseButton::Left)?,
            "right" => click(MouseButton::Right)?,
            "middle" => click(MouseButton::Middle)?,
            "press" => vec![Event::Press(MouseButton::Left, cell()?)],
            "release" => vec![Event::Release(MouseButton::Left, cell()?)],
            "wait" => {
                let millis: u32 = object.parse().map_err(|_| unknown())?;
                steps.push((Duration::from_millis(millis.into()), Event::Tick));
                continue;
            }
            _ => return Err(unknown()),
        };
        steps.extend(events.into_iter().map(|event| (Duration::ZERO, event)));
    }
    Ok(steps)
}

fn transcribe(buffer: &Buffer, ansi: bool) -> String {
    // `--ansi` asks for escape codes, so it overrides NO_COLOR.
    crossterm::style::force_color_output(true);
    let (mut text, reset) = (String::new(), SetAttribute(Attribute::Reset));
    for row in buffer.content.chunks(buffer.area.width.into()) {
        let (mut line, mut style, mut column) = (String::new(), None, 0);
        while let Some(cell) = row.get(column) {
            if ansi && style.replace(cell.style()) != Some(cell.style()) {
                let _ = write!(line, "{reset}");
                let _ = SetStyle(cell.style().into_crossterm()).write_ansi(&mut line);
            }
            line += cell.symbol();
            column += cell.symbol().width().max(1);
        }
        let _ = if ansi {
            writeln!(text, "{line}{reset}")
        } else {
            writeln!(text, "{}", line.trim_end())
        };
    }
    text
}
