//! What all screens share, and the ways in which a game begins.

use lianlian_core::Seed;
use lianlian_core::link::BoardFile;

use crate::config::schema::Setting;
use crate::game::{Note, Standing};
use crate::job::Jobs;
use crate::journal::{Header, Opening, Origin, VERSION};
use crate::play::Play;
use crate::rules::Rules;
use crate::view::Tone;
use crate::{
    Config, Cue, GameKind, Language, Look, Moment, Pack, Phrase, Records, Setup, Shelf, Store,
    Theme, TileSet, say,
};

/// The world, as a game in play sees it.
pub(crate) struct Context {
    pub config: Config,
    pub store: Box<dyn Store>,
    pub now: Moment,
    pub cues: Vec<Cue>,
    pub jobs: Jobs,
    user: String,
}

impl Context {
    pub(crate) fn player_name(&self) -> String {
        let mut names = [&*self.config.ui.player_name, &self.user, "?"].into_iter();
        names.find(|name| !name.is_empty()).unwrap_or_default().into()
    }
}

pub(crate) struct App {
    pub cx: Context,
    pub look: Look,
    pub play: Option<Play>,
    /// An answer to the last input, shown in place of the screen's own message.
    pub notice: Option<Note>,
    /// Whether the frontend has no font for Chinese.
    pub english_only: bool,
    pack: Option<Pack>,
    own_theme: Option<Theme>,
    locale: String,
    seed: String,
    run: u32,
    games_begun: u32,
}

impl App {
    pub(crate) fn new(setup: Setup, now: Moment) -> Self {
        let Setup { config, seed, store, run, locale, user, theme, pack } = setup;
        Self {
            look: look(&config, theme.as_ref(), config.language(&locale)),
            cx: Context { config, store, now, cues: Vec::new(), jobs: Jobs::default(), user },
            play: None,
            notice: None,
            english_only: false,
            pack,
            own_theme: theme,
            locale,
            seed,
            run,
            games_begun: 0,
        }
    }

    pub(crate) fn text(&self, phrase: impl Into<Phrase>) -> String {
        phrase.into().in_language(self.look.language)
    }

    pub(crate) fn tell(&mut self, tone: Tone, text: Phrase) {
        self.notice = Some(Note { tone, text });
    }

    pub(crate) fn configure(&mut self, config: Config) {
        let language =
            if self.english_only { Language::English } else { config.language(&self.locale) };
        self.look = look(&config, self.own_theme.as_ref(), language);
        self.cx.config = config;
    }

    /// Writes these keys, as they now stand, to the player's config file.
    pub(crate) fn save_settings(&self, keys: &[&str]) -> Result<(), Phrase> {
        let mut config = self.cx.config.clone();
        config.link.kinds = config.link_rules().kinds;
        let value = |&key| Ok((key, Setting::find(key)?.read(&config).to_string()));
        let settings: Vec<_> = keys.iter().map(value).collect::<Result<_, Phrase>>()?;
        self.cx
            .store
            .save_settings(&settings)
            .map_err(|problem| say!("settings.not-saved", problem))
    }

    pub(crate) fn pack(&mut self) -> Result<&Pack, Phrase> {
        let pack = self.pack.take().map_or_else(Pack::campaign, Ok)?;
        Ok(self.pack.insert(pack))
    }

    pub(crate) fn can_continue(&self) -> bool {
        self.play.as_ref().is_some_and(|play| !play.standing().is_over())
            || !self.cx.store.is_empty(Shelf::Unfinished)
    }

    pub(crate) fn deal(&mut self, rules: Rules) -> Result<(), Phrase> {
        let opening = Opening::deal(rules, Seed::new(&self.next_seed()))?;
        self.begin(Origin::Dealt, opening, false, None)
    }

    pub(crate) fn begin_link_board(&mut self, file: BoardFile) -> Result<(), Phrase> {
        self.begin_given(
            Opening::given_link(self.cx.config.link_rules(), file.squares, None),
            file.title,
        )
    }

    pub(crate) fn begin_given(
        &mut self,
        opening: Opening,
        title: Option<String>,
    ) -> Result<(), Phrase> {
        self.begin(opening.given_origin(title), opening, false, None)
    }

    pub(crate) fn begin_daily(&mut self, game: GameKind) -> Result<(), Phrase> {
        let today = self.cx.now.date_time().date();
        let origin = Origin::Daily { date: today.to_string() };
        let records = Records::read(&*self.cx.store);
        let is_in_play = self.play.as_ref().is_some_and(|play| {
            play.header.origin == origin && play.header.start.rules().game() == game
        });
        let retry = is_in_play
            || records.iter().any(|record| record.game == game && record.origin == origin);
        let streak = Some(records.daily_streak(game, today)).filter(|&days| days > 0);
        let intro = say!("daily.intro", date = today.to_string())
            .then(streak.map(|days| say!("daily.streak", days)));
        self.begin(origin, Opening::daily(game, today)?, retry, Some(intro))
    }

    pub(crate) fn begin_level(&mut self, number: usize) -> Result<(), Phrase> {
        let seed = Seed::new(&self.next_seed());
        let (level, origin) = self.pack()?.level(number)?;
        let (opening, intro) = (level.open(seed)?, level.intro.as_ref().map(Phrase::from));
        self.begin(origin, opening, false, intro)
    }

    /// The number of the level that follows from the game in play: the next once it is won.
    pub(crate) fn following_level(&self) -> Option<usize> {
        let play = self.play.as_ref()?;
        let Origin::Level { pack, number, .. } = &play.header.origin else { return None };
        let loaded = self.pack.as_ref().filter(|loaded| loaded.id == *pack)?;
        Some(
            number
                .saturating_add((play.standing() == Standing::Won).into())
                .clamp(1, loaded.levels.len()),
        )
    }

    /// Another game like the one in play.
    pub(crate) fn begin_another(&mut self) -> Result<(), Phrase> {
        let Some(header) = self.play.as_ref().map(|play| &play.header) else { return Ok(()) };
        let rules = header.start.rules();
        match (&header.origin, self.following_level()) {
            (_, Some(number)) => self.begin_level(number),
            (Origin::Dealt | Origin::Daily { .. }, _) => self.deal(rules),
            _ => self.deal(self.cx.config.rules(rules.game())),
        }
    }

    /// The board in play, from its start.
    pub(crate) fn restart(&mut self) -> Result<(), Phrase> {
        let Some(play) = &self.play else { return Ok(()) };
        let origin = play.header.origin.clone();
        match play.progress.game.opening() {
            Some(opening) => self.begin(origin, opening, true, None),
            None => self.begin(origin, play.header.start.clone(), play.header.retry, None),
        }
    }

    fn next_seed(&self) -> String {
        match self.games_begun {
            0 => self.seed.clone(),
            later => format!("{}/{later}", self.seed),
        }
    }

    fn begin(
        &mut self,
        origin: Origin,
        start: Opening,
        retry: bool,
        intro: Option<Phrase>,
    ) -> Result<(), Phrase> {
        let (time, game) =
            (self.cx.now.date_time().format("%Y%m%d-%H%M%S"), start.rules().game().name());
        let name = format!("{time}-{game}-{:08x}-{}", self.run, self.games_begun);
        let header = Header {
            version: VERSION,
            date: self.cx.now.stamp(),
            seed: self.next_seed(),
            origin,
            retry,
            start,
        };
        // The old game's last entry comes first, so that the new game is the newest file.
        self.step_away();
        let mut play = Play::begin(header, name, &mut self.cx)?;
        play.note = play.note.or(intro.map(|text| Note { tone: Tone::Plain, text }));
        self.games_begun += 1;
        self.switch_to(play)
    }

    /// Goes on with the newest unfinished game that can be opened.
    pub(crate) fn resume_newest(&mut self) -> Result<(), Phrase> {
        if let Some(play) = self.play.as_mut().filter(|play| !play.standing().is_over()) {
            play.set_paused(false, &mut self.cx);
            return Ok(());
        }
        let mut first_problem = None;
        for name in self.cx.store.list(Shelf::Unfinished) {
            match self.resume(Shelf::Unfinished, &name) {
                Ok(()) => {
                    self.notice = first_problem.map(|text| Note { tone: Tone::Bad, text });
                    return Ok(());
                }
                Err(problem) => first_problem = first_problem.or(Some(problem)),
            }
        }
        Err(first_problem.unwrap_or(say!("history.nothing-to-resume")))
    }

    pub(crate) fn resume(&mut self, shelf: Shelf, name: &str) -> Result<(), Phrase> {
        if self.in_play(name).is_some() {
            return Ok(());
        }
        let play = Play::resume(shelf, name, &mut self.cx)?;
        self.switch_to(play)
    }

    pub(crate) fn delete(&mut self, shelf: Shelf, name: &str) -> Result<(), Phrase> {
        match self.play.take_if(|play| play.saved.name == name) {
            Some(play) => play.delete(),
            None => self.cx.store.claim(shelf, name)?.0.delete(),
        }
    }

    /// The file of the game in play may be locked or behind, so that one comes from memory.
    pub(crate) fn read_game(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Phrase> {
        self.in_play(name).map_or_else(
            || self.cx.store.read(shelf, name),
            |play| Ok(play.saved.content().to_vec()),
        )
    }

    fn in_play(&self, name: &str) -> Option<&Play> {
        self.play.as_ref().filter(|play| play.saved.name == name)
    }

    fn switch_to(&mut self, play: Play) -> Result<(), Phrase> {
        let is_level = matches!(play.header.origin, Origin::Level { .. });
        if let Some(old) = self.play.replace(play) {
            old.close(&mut self.cx);
        }
        if is_level { self.pack().map(drop) } else { Ok(()) }
    }

    pub(crate) fn step_away(&mut self) {
        if let Some(play) = &mut self.play {
            play.step_away(&mut self.cx);
        }
    }

    pub(crate) fn share_code(&self) -> Result<String, Phrase> {
        let opening = self.play.as_ref().and_then(|play| play.progress.game.opening());
        opening.as_ref().and_then(crate::share::encode).ok_or(say!("code.not-dealt"))
    }
}

fn look(config: &Config, own_theme: Option<&Theme>, language: Language) -> Look {
    let ui = &config.ui;
    let theme = Theme::built_in(&ui.theme)
        .or_else(|| own_theme.cloned())
        .or_else(|| Theme::built_in("dark"));
    Look {
        language,
        theme: theme.expect("a test reads the embedded themes"),
        tiles: TileSet::built_in(&ui.tiles).unwrap_or(TileSet::PICTURES),
        tile_folder: config.tile_folder(),
        animation: ui.animation,
        volume: if ui.sound { ui.volume as f32 / 100.0 } else { 0.0 },
        ascii: ui.ascii,
    }
}
