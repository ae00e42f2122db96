//! Forms over the config: the settings, which are saved, and a new game's options, which are not.

use toml::Value;

use super::chooser::{Chooser, Entry};
use super::launch;
use super::parts::{buttons, cycle, remark, type_into, typing_buttons};
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{Icon, ItemValue, MenuStyle, Tone, View};
use crate::api::{Action, Key};
use crate::games::GameKind;
use crate::games::seam::{Allowed, Offer};
use crate::say;
use crate::session::Session;
use crate::settings::{Config, Keymap, Setting, TABLES};
use crate::text::Phrase;

/// The tables of the config, with the general one first.
fn pages(session: &Session) -> Vec<&'static str> {
    let is_later = |&table: &&str| table != "ui" && (table != "keys" || session.cx.device.keyboard);
    ["ui"].into_iter().chain(TABLES.iter().map(String::as_str).filter(is_later)).collect()
}

fn save(keys: &[&str], session: &Session) -> Result<(), Phrase> {
    session.cx.preferences.save(keys, &session.cx.library)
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
    Page,
    Setting(&'static Setting),
    ResetKeys,
}

pub(crate) fn toggle_sound(session: &mut Session) -> Result<(), Phrase> {
    let mut config = session.config().clone();
    config.ui.sound ^= true;
    session.tell(
        Tone::Plain,
        if config.ui.sound { say!("settings.sound-on") } else { say!("settings.sound-off") },
    );
    session.cx.preferences.set(config);
    save(&["ui.sound"], session)
}

impl Form {
    pub(super) fn new_game(game: GameKind, session: &mut Session) -> Self {
        session.cx.preferences.recall_preset(game, &session.cx.library);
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
            Purpose::Settings { page } => {
                let (pages, page) = (pages(session), page % pages(session).len());
                let value = say!(
                    "join.tab",
                    name = Phrase::named("page", pages[page]),
                    page = page + 1,
                    pages = pages.len()
                );
                (
                    vec![Entry {
                        about: Some(say!("settings.about")),
                        ..choice(Row::Page, say!("settings.page"), value)
                    }],
                    pages[page],
                )
            }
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
        let (label, about) = match setting.allowed {
            Allowed::Keys(action) => (action.label(), say!("settings.rebind")),
            _ => (
                Phrase::named("setting", &setting.key),
                Phrase::named("setting-about", &setting.key),
            ),
        };
        Entry { value, about: Some(about), ..Entry::new(Row::Setting(setting), label) }
    }

    fn choose(&mut self, row: Row, step: i32, session: &mut Session) -> Handled {
        let by = if step == 0 { 1 } else { step };
        let mut config = session.config().clone();
        match row {
            Row::Start(game) => {
                session.cx.preferences.remember_preset(game, &mut session.cx.library);
                return launch::configured(game, None, session);
            }
            Row::Preset(game) => {
                config.step_preset(game, by)?;
                session.cx.preferences.set(config);
            }
            Row::Page => self.turn(by, session),
            Row::ResetKeys => {
                config.keys = Keymap::default();
                session.cx.preferences.set(config);
                save(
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

    fn turn(&mut self, by: i32, session: &Session) {
        if let Purpose::Settings { page } = &mut self.purpose {
            *page = cycle(*page, by, pages(session).len());
            self.chooser.focus = 0;
        }
    }

    fn change(
        &self,
        setting: &Setting,
        value: &Value,
        session: &mut Session,
    ) -> Result<(), Phrase> {
        let mut config = session.config().clone();
        config.assign(&setting.key, value)?;
        if let Some(game) = setting.game() {
            config.games.fit(game, &setting.key);
        }
        if let Some((_, problem)) = config.disagreement() {
            return Err(problem);
        }
        session.cx.preferences.set(config);
        session.dealer.last_rules.take_if(|rules| Some(rules.game()) == setting.game());
        match self.purpose {
            Purpose::Settings { .. } => save(&setting.saved_with(), session),
            Purpose::NewGame(_) => Ok(()),
        }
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
            Input::Typed(Key::Enter) | Input::Action(Action::Pick) | Input::Choose(..) => {
                if !typed.is_empty() || matches!(setting.allowed, Allowed::Text { .. }) {
                    self.change(setting, &setting.allowed.read(typed.trim()), session)?;
                }
                let is_elsewhere = matches!(input, Input::Choose(index, step) if index != self.chooser.focus || step != 0);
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
        let view = self.chooser.view(session, title, MenuStyle::List, self.entries(session));
        let Some((setting, _)) = self.editing else {
            return View {
                buttons: buttons(
                    session,
                    [Action::Pick, Action::Help, Action::Back].map(Offer::new),
                ),
                ..view
            };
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
        let entries = self.entries(session);
        match (self.chooser.handle(&input, &entries), &input, entries[self.chooser.focus].choice) {
            (Some((row, step)), ..) => return self.choose(row, step, session),
            (_, Input::Typed(Key::Tab), _) => self.turn(1, session),
            (_, &Input::Typed(Key::Char(digit @ '0'..='9')), Row::Setting(setting))
                if setting.is_figure() =>
            {
                self.editing = Some((setting, digit.into()));
            }
            _ => {}
        }
        input.by_default()
    }

    fn is_typing(&self) -> bool {
        self.editing.is_some()
    }
}
