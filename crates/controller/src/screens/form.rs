//! Forms over the config: the settings, which are saved, and a new game's options, which are not.

use toml::Value;

use super::chooser::{Chooser, Entry};
use super::{Go, Input, Screen, buttons, cycle, remark};
use crate::app::App;
use crate::config::Keymap;
use crate::config::schema::{Allowed, Setting};
use crate::game::Offer;
use crate::view::{Icon, ItemValue, MenuStyle, Tone, View};
use crate::words::is_unsafe;
use crate::{Action, Config, GameKind, Key, Phrase, say};

const PAGES: [&str; 5] = ["ui", "link", "link.scoring", "mines", "keys"];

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

pub(crate) fn toggle_sound(app: &mut App) -> Result<(), Phrase> {
    let mut config = app.cx.config.clone();
    config.ui.sound ^= true;
    app.tell(
        Tone::Plain,
        if config.ui.sound { say!("settings.sound-on") } else { say!("settings.sound-off") },
    );
    app.configure(config);
    app.save_settings(&["ui.sound"])
}

impl Form {
    pub(super) fn new_game(game: GameKind) -> Self {
        Self { purpose: Purpose::NewGame(game), chooser: Chooser::default(), editing: None }
    }

    pub(super) fn settings() -> Self {
        Self { purpose: Purpose::Settings { page: 0 }, chooser: Chooser::default(), editing: None }
    }

    fn entries(&self, app: &App) -> Vec<Entry<Row>> {
        let config = app.cx.config.in_force();
        let choice = |row, label, value| Entry {
            value: ItemValue::Choice(app.text(value)),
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
                let value = say!(
                    "join.tab",
                    name = Phrase::named("page", PAGES[page]),
                    page = page + 1,
                    pages = PAGES.len()
                );
                (
                    vec![Entry {
                        about: Some(say!("settings.about")),
                        ..choice(Row::Page, say!("settings.page"), value)
                    }],
                    PAGES[page],
                )
            }
        };
        entries.extend(
            Setting::in_table(table).map(|setting| self.setting_entry(setting, &config, app)),
        );
        entries.extend(
            (table == "keys").then(|| {
                Entry::command(Row::ResetKeys, Icon::Restart, say!("settings.reset-keys"))
            }),
        );
        entries
    }

    fn setting_entry(&self, setting: &'static Setting, config: &Config, app: &App) -> Entry<Row> {
        let shown = app.text(setting.shown(config));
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

    fn choose(&mut self, row: Row, step: i32, app: &mut App) -> Result<Go, Phrase> {
        let by = if step == 0 { 1 } else { step };
        let mut config = app.cx.config.clone();
        match row {
            Row::Start(game) => return app.deal(config.rules(game)).map(|()| Go::Play),
            Row::Preset(game) => {
                config.step_preset(game, by)?;
                app.configure(config);
            }
            Row::Page => self.turn(by),
            Row::ResetKeys => {
                config.keys = Keymap::default();
                app.configure(config);
                app.save_settings(
                    &Setting::in_table("keys").map(|setting| &*setting.key).collect::<Vec<_>>(),
                )?;
            }
            Row::Setting(setting) => match setting.stepped(&config.in_force(), by) {
                Some(value) if step != 0 || !setting.is_figure() => {
                    self.change(setting, &value, app)?
                }
                _ if matches!(setting.allowed, Allowed::Text { .. }) => {
                    self.editing = Some((setting, setting.typed(&config)))
                }
                _ => self.editing = Some((setting, String::new())),
            },
        }
        Ok(Go::Stay)
    }

    fn turn(&mut self, by: i32) {
        if let Purpose::Settings { page } = &mut self.purpose {
            *page = cycle(*page, by, PAGES.len());
            self.chooser.focus = 0;
        }
    }

    fn change(&self, setting: &Setting, value: &Value, app: &mut App) -> Result<(), Phrase> {
        let mut config = app.cx.config.clone();
        config.assign(&setting.key, value)?;
        if matches!(setting.name(), "width" | "height" | "fill" | "no_guess" | "first_click") {
            config.fit_boards();
        }
        if let Some((_, problem)) = config.disagreement() {
            return Err(problem);
        }
        app.configure(config);
        match self.purpose {
            Purpose::Settings { .. } => app.save_settings(&Config::saved_with(&setting.key)),
            Purpose::NewGame(_) => Ok(()),
        }
    }

    /// Takes input while a value is being typed. Enter or a click elsewhere ends that.
    fn edit(
        &mut self,
        setting: &'static Setting,
        mut typed: String,
        input: Input,
        app: &mut App,
    ) -> Result<Go, Phrase> {
        let is_key = matches!(setting.allowed, Allowed::Keys(_));
        match input {
            Input::Typed(Key::Esc) | Input::Action(Action::Back) => return Ok(Go::Stay),
            Input::Typed(key) if is_key => {
                return self.change(setting, &key.to_string().into(), app).map(|()| Go::Stay);
            }
            Input::Typed(Key::Enter) | Input::Action(Action::Pick) | Input::Choose(..) => {
                if !typed.is_empty() || matches!(setting.allowed, Allowed::Text { .. }) {
                    self.change(setting, &setting.allowed.read(typed.trim()), app)?;
                }
                let is_elsewhere = matches!(input, Input::Choose(index, step) if index != self.chooser.focus || step != 0);
                return if is_elsewhere { self.handle(input, app) } else { Ok(Go::Stay) };
            }
            _ if is_key => {}
            _ => type_into(&mut typed, &input, 400),
        }
        self.editing = Some((setting, typed));
        Ok(Go::Stay)
    }
}

/// Lets `input` change text of at most `longest` characters.
pub(super) fn type_into(text: &mut String, input: &Input, longest: usize) {
    let room = longest.saturating_sub(text.chars().count());
    let mut add = |added: &str| text.extend(added.chars().filter(|&c| !is_unsafe(c)).take(room));
    match input {
        Input::Typed(Key::Char(character)) => add(&character.to_string()),
        Input::Paste(pasted) => add(pasted),
        Input::Typed(Key::Backspace) => drop(text.pop()),
        Input::Typed(Key::Ctrl('u')) => text.clear(),
        _ => {}
    }
}

impl Screen for Form {
    fn view<'a>(&'a self, app: &'a App) -> View<'a> {
        let title = match self.purpose {
            Purpose::NewGame(game) => game.title(),
            Purpose::Settings { .. } => say!("menu.settings"),
        };
        let view = self.chooser.view(app, title, MenuStyle::List, self.entries(app));
        let Some((setting, _)) = self.editing else {
            return View {
                buttons: buttons(app, [Action::Pick, Action::Help, Action::Back].map(Offer::new)),
                ..view
            };
        };
        let prompt = if let Allowed::Keys(_) = setting.allowed {
            say!("settings.press-key")
        } else {
            say!("settings.typing")
        };
        View {
            message: Some(remark(app, prompt)),
            buttons: super::typing_buttons(app, None),
            ..view
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Result<Go, Phrase> {
        let hovers_while_typing = matches!(input, Input::Hover(_)) && self.is_typing();
        if matches!(input, Input::Tick | Input::Release(_)) || hovers_while_typing {
            return Ok(Go::Stay);
        }
        if let Some((setting, typed)) = self.editing.take() {
            return self.edit(setting, typed, input, app);
        }
        let entries = self.entries(app);
        match (self.chooser.handle(&input, &entries), &input, entries[self.chooser.focus].choice) {
            (Some((row, step)), ..) => return self.choose(row, step, app),
            (_, Input::Typed(Key::Tab), _) => self.turn(1),
            (_, &Input::Typed(Key::Char(digit @ '0'..='9')), Row::Setting(setting))
                if setting.is_figure() =>
            {
                self.editing = Some((setting, digit.into()));
            }
            _ => {}
        }
        input.by_default(app)
    }

    fn is_typing(&self) -> bool {
        self.editing.is_some()
    }
}
