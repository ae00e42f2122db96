//! Forms over the config: the settings, and the custom board that lies over them.

use lianlian_core::Size;
use toml::Value;

use super::chooser::{Chooser, Entry};
use super::launch;
use super::parts::{menu_buttons, remark, tabs, turning, type_into, typing_buttons};
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{Body, Face, Icon, ItemValue, MenuStyle, Sketch, Surface, Tone, View};
use crate::api::{Action, Cue, Key};
use crate::games::GameKind;
use crate::games::seam::Allowed;
use crate::say;
use crate::session::Session;
use crate::settings::{Config, Keymap, Setting, TABLES};
use crate::text::{Phrase, narrow};

/// The tables of the config, with the general one first.
fn pages(session: &Session) -> Vec<&'static str> {
    let is_later = |&table: &&str| table != "ui" && (table != "keys" || session.cx.device.keyboard);
    ["ui"].into_iter().chain(TABLES.iter().map(String::as_str).filter(is_later)).collect()
}

/// The first few faces of the tile set.
fn preview() -> Option<Sketch> {
    Some(Sketch::new(Surface::Tiles, Size::new(8, 1)?, |cell| Face::Tile(cell.col)))
}

/// Changes the settings, and saves `keys` of them.
pub(super) fn save(changed: &Config, keys: &[&str], session: &mut Session) -> Result<(), Phrase> {
    session.cx.preferences.change(changed, keys, &mut session.cx.library)
}

pub(super) struct Form {
    purpose: Purpose,
    chooser: Chooser,
    /// The setting being replaced, with the text typed so far.
    editing: Option<(&'static Setting, String)>,
}

#[derive(Clone, Copy)]
enum Purpose {
    NewGame(GameKind),
    Settings { page: usize },
}

#[derive(Clone, Copy)]
enum Row {
    Start(GameKind),
    Preset(GameKind),
    Setting(&'static Setting),
    ResetKeys,
}

pub(super) fn toggle_calm(session: &mut Session) -> Result<(), Phrase> {
    let mut config = session.config().clone();
    config.ui.calm ^= true;
    save(&config, &["ui.calm"], session)
}

pub(crate) fn toggle_sound(session: &mut Session) -> Result<(), Phrase> {
    let mut config = session.config().clone();
    config.ui.sound ^= true;
    session.tell(
        Tone::Plain,
        if config.ui.sound { say!("settings.sound-on") } else { say!("settings.sound-off") },
    );
    save(&config, &["ui.sound"], session)
}

impl Form {
    pub(super) fn new_game(game: GameKind) -> Self {
        Self { purpose: Purpose::NewGame(game), chooser: Chooser::default(), editing: None }
    }

    pub(super) fn settings() -> Self {
        Self { purpose: Purpose::Settings { page: 0 }, chooser: Chooser::default(), editing: None }
    }

    fn entries(&self, session: &Session) -> Vec<Entry<Row>> {
        let config = session.config().in_force();
        let choice = |row, label, value| Entry {
            value: ItemValue::Choice(session.text(value)),
            ..Entry::new(row, label)
        };
        let (mut entries, table) = match self.purpose {
            Purpose::NewGame(game) => {
                let preset = Phrase::named("value", config.preset(game).unwrap_or("custom"));
                let start = Entry {
                    about: Some(Phrase::named("menu-about", game.name())),
                    ..Entry::command(Row::Start(game), Icon::Play, say!("settings.start"))
                };
                (
                    vec![start, choice(Row::Preset(game), say!("settings.preset"), preset)],
                    game.name(),
                )
            }
            Purpose::Settings { page } => (Vec::new(), pages(session)[page % pages(session).len()]),
        };
        entries.extend(
            Setting::in_table(table)
                .filter(|setting| !session.cx.device.lacks.contains(&&*setting.key))
                .map(|setting| self.setting_entry(setting, &config, session)),
        );
        entries.extend(
            (table == "keys").then(|| {
                Entry::command(Row::ResetKeys, Icon::Restart, say!("settings.reset-keys"))
            }),
        );
        entries
    }

    fn setting_entry(
        &self,
        setting: &'static Setting,
        config: &Config,
        session: &Session,
    ) -> Entry<Row> {
        let shown = session.text(setting.shown(config));
        let value = match &self.editing {
            Some((edited, typed)) if edited.key == setting.key => ItemValue::Typing(typed.clone()),
            _ if setting.stepped(config, 1).is_some() => ItemValue::Choice(shown),
            _ => ItemValue::Text(shown),
        };
        let about = match setting.allowed {
            Allowed::Keys(_) => say!("settings.rebind"),
            _ => Phrase::named("setting-about", &setting.key),
        };
        let entry = Entry::new(Row::Setting(setting), setting.label());
        Entry { value, about: Some(about), is_figure: setting.is_figure(), ..entry }
    }

    fn choose(&mut self, row: Row, step: i32, session: &mut Session) -> Handled {
        let by = if step == 0 { 1 } else { step };
        let mut config = session.config().clone();
        match row {
            Row::Start(game) => return launch::chosen(game, session),
            Row::Preset(game) => {
                config.step_preset(game, by)?;
                session.cx.preferences.choose_custom(game, &config);
            }
            Row::ResetKeys => {
                config.keys = Keymap::default();
                save(
                    &config,
                    &Setting::in_table("keys").map(|setting| &*setting.key).collect::<Vec<_>>(),
                    session,
                )?;
            }
            Row::Setting(setting) => match setting.stepped(&config.in_force(), by) {
                Some(value) if step != 0 || !setting.is_figure() => {
                    self.change(setting, &value, session)?
                }
                _ if matches!(setting.allowed, Allowed::Text { .. }) => {
                    self.editing = Some((setting, setting.typed(&config)))
                }
                _ => self.editing = Some((setting, String::new())),
            },
        }
        Ok(Go::Stay)
    }

    fn change(
        &self,
        setting: &Setting,
        value: &Value,
        session: &mut Session,
    ) -> Result<(), Phrase> {
        let mut config = session.config().clone();
        config.assign(&setting.key, value).map_err(|_| setting.complaint())?;
        if let Some(game) = setting.game() {
            config.games.fit(game, &setting.key);
        }
        if let Some((_, problem)) = config.disagreement() {
            return Err(problem);
        }
        session.new_games.last_deal.rules.take_if(|rules| Some(rules.game()) == setting.game());
        if let Purpose::NewGame(game) = self.purpose {
            session.cx.preferences.choose_custom(game, &config);
            return Ok(());
        }
        // A board is saved whole, so that the file is valid by itself and deals what was on show.
        let is_changed = |key: &&str| {
            Setting::find(key).is_ok_and(|it| it.read(&config) != it.read(session.config()))
        };
        let mut keys = setting.game().map(GameKind::board_keys).unwrap_or_default();
        if !keys.contains(&&*setting.key) {
            keys = [&*setting.key]
                .into_iter()
                .chain(keys.iter().copied().filter(|_| keys.iter().any(is_changed)))
                .collect();
        }
        save(&config, &keys, session)
    }

    /// Takes input while a value is being typed. Enter or a click elsewhere ends that.
    fn edit(
        &mut self,
        setting: &'static Setting,
        mut typed: String,
        input: Input,
        session: &mut Session,
    ) -> Handled {
        let is_key = matches!(setting.allowed, Allowed::Keys(_));
        match input {
            Input::Typed(Key::Esc) | Input::Action(Action::Back) => return Ok(Go::Stay),
            Input::Typed(key) if is_key => {
                return self.change(setting, &key.to_string().into(), session).map(|()| Go::Stay);
            }
            Input::Typed(Key::Enter)
            | Input::Action(Action::Pick)
            | Input::Choose(..)
            | Input::Page(_) => {
                if !typed.is_empty() || matches!(setting.allowed, Allowed::Text { .. }) {
                    self.change(setting, &setting.meant(typed.trim()), session)?;
                }
                let is_elsewhere = matches!(input, Input::Page(_))
                    || matches!(input, Input::Choose(index, step) if index != self.chooser.focus || step != 0);
                return if is_elsewhere { self.handle(input, session) } else { Ok(Go::Stay) };
            }
            _ if is_key => {}
            _ => type_into(&mut typed, &input, 400),
        }
        self.editing = Some((setting, typed));
        Ok(Go::Stay)
    }
}

impl Screen for Form {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let title = match self.purpose {
            Purpose::NewGame(game) => game.title(),
            Purpose::Settings { .. } => say!("menu.settings"),
        };
        let mut view = self.chooser.view(session, title, MenuStyle::List, self.entries(session));
        if let (Purpose::Settings { page }, Body::Menu(menu)) = (self.purpose, &mut view.body) {
            let names =
                Vec::from_iter(pages(session).iter().map(|page| Phrase::named("page", page)));
            let page = page % names.len();
            (view.tab, menu.preview) =
                (tabs(session, names, page), preview().filter(|_| page == 0));
        }
        let Some((setting, _)) = self.editing else {
            let turn = view.tab.as_ref().and_then(|_| turning(session, say!("button.turn")));
            return View { buttons: menu_buttons(session, turn), ..view };
        };
        let prompt = if let Allowed::Keys(_) = setting.allowed {
            say!("settings.press-key")
        } else {
            say!("settings.typing")
        };
        View {
            message: Some(remark(session, prompt)),
            buttons: typing_buttons(session, say!("button.done")),
            ..view
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        let hovers_while_typing = matches!(input, Input::Hover(_)) && self.is_typing();
        if matches!(input, Input::Tick | Input::Release(_)) || hovers_while_typing {
            return Ok(Go::Stay);
        }
        if let Some((setting, typed)) = self.editing.take() {
            return self.edit(setting, typed, input, session);
        }
        if let Purpose::Settings { page } = &mut self.purpose
            && let Some(turned) = input.tab(*page, pages(session).len())
        {
            (*page, self.chooser.focus) = (turned, 0);
            session.cx.cues.push(Cue::Scene);
            return Ok(Go::Stay);
        }
        let entries = self.entries(session);
        match (self.chooser.handle(&input, &entries), &input, entries[self.chooser.focus].choice) {
            (Some((row, step)), ..) => return self.choose(row, step, session),
            (_, &Input::Typed(Key::Char(digit)), Row::Setting(setting))
                if setting.is_figure() && narrow(digit).is_ascii_digit() =>
            {
                self.editing = Some((setting, digit.into()));
            }
            _ => {}
        }
        if let (Purpose::NewGame(game), Input::Action(Action::Back)) = (self.purpose, &input) {
            session.cx.preferences.remember_choice(game, &mut session.cx.library);
        }
        input.by_default()
    }

    fn is_typing(&self) -> bool {
        self.editing.is_some()
    }
}
