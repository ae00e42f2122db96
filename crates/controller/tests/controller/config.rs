//! The config's layers and its errors.

use lianlian_controller::{Config, GameKind, Language, Pack, Setup, Start};

use crate::player::{Home, Player, TRAP, config};

fn complaint(toml: &str) -> String {
    let mut config = Config::default();
    let merged = config.merge(toml, "my.toml".as_ref());
    merged.and_then(|()| config.check()).expect_err(toml).to_string()
}

#[test]
fn an_error_gives_file_line_key_and_what_is_allowed() {
    for (toml, parts) in [
        ("[link]\n\nwidht = 3", ["my.toml, line 3", "link.widht", "Did you mean width?"]),
        ("[lnik]\nwidth = 3", ["line 1", "lnik", "Did you mean link?"]),
        ("[link]\nshift = 'dwon'", ["line 2", "gather-vertical", "Did you mean down?"]),
        ("link.width = 0", ["line 1", "link.width", "from 1 to 60"]),
        ("link.fill = nan", ["line 1", "link.fill", "from 0 to 1"]),
        ("link.hints = -1", ["line 1", "link.hints", "\"unlimited\""]),
        ("[link]\nwidth = 2\nheight = 2\nkinds = 3", ["line 4", "link.kinds", "2 pairs"]),
        ("[mines]\nmines = 81", ["line 2", "mines.mines", "the maximum is 72"]),
        ("ui.theme = 'drak'", ["ui.theme", "high-contrast", "Did you mean dark?"]),
        ("ui.player_name = \"\\u001b[31m\"", ["line 1", "ui.player_name", "no control character"]),
        ("[keys]\nhint = 'u'", ["line 2", r#""Hint" and "Undo""#, "conflict"]),
        ("[keys]\nhint = 'ctrl+c'", ["line 2", "keys.hint", "other than c"]),
        ("[link]\nwidth = ", ["my.toml", "line 2", "width ="]),
    ] {
        let complaint = complaint(toml);
        assert!(parts.iter().all(|part| complaint.contains(part)), "{complaint}");
        assert!(!complaint.contains(char::is_control), "{complaint:?}");
    }
}

#[test]
fn the_later_layer_wins_key_by_key() {
    let mut config = config("[link]\nwidth = 6\nheight = 4");
    config.merge("link.height = 8", "later.toml".as_ref()).unwrap();
    assert_eq!(config.link_recipe().shape.size().to_string(), "6x8");
}

#[test]
fn kinds_that_the_player_did_not_set_shrink_to_fit() {
    let mut config = Config::default();
    config.set_preset(GameKind::Link, "classic").unwrap();
    config.set("link.width", "2").unwrap();
    assert_eq!((config.check(), config.link_recipe().kinds), (Ok(()), 9));
}

#[test]
fn the_embedded_file_is_valid_and_its_template_sets_nothing() {
    assert_eq!(Config::embedded().and_then(|config| config.check()), Ok(()));
    assert_eq!(config(&Config::template()), Config::default());
}

#[test]
fn what_is_shown_reads_back() {
    let shown =
        config("link.hints = 'unlimited'\nui.player_name = '\"李\"'\nkeys.hint = []").to_toml();
    assert_eq!(config(&shown).to_toml(), shown);
    assert_ne!(shown, Config::default().to_toml());
}

#[test]
fn the_language_follows_the_locale_unless_it_is_set() {
    assert_eq!(Config::default().language("zh_CN.UTF-8"), Language::Chinese);
    assert_eq!(Config::default().language("fr-FR"), Language::English);
    assert_eq!(config("ui.language = 'en'").language("zh-Hans"), Language::English);
    assert_eq!(Player::new("ui.language = 'zh'", Start::Menu).game.view().title, "连连");
}

#[test]
fn a_new_default_key_gives_way_to_the_players_own() {
    let mut player = Player::new("keys.hint = 'f2'", Start::Link);
    assert!(player.keys("f2").json()["hint"].is_array());

    let mut player = Player::new("", Start::Link);
    assert_ne!(player.json()["board"], player.keys("f2").json()["board"]);
}

#[test]
fn a_pack_sets_any_key_of_the_link_table() {
    let text = format!(
        "id = 'p'\ntitle = 'P'\n[[level]]\nid = 'a'\ntitle = 'A'\nboard = {:?}
         scoring.pair_points = 7\nwarn_dead_end = true",
        TRAP
    );
    let mut setup = Setup::new(Config::default(), "");
    setup.pack = Some(Pack::parse(&text, "pack.toml".as_ref()).unwrap());
    let mut player = Home::new().try_start(setup, Start::Level(None)).unwrap();
    assert_eq!(player.types("1 4 2 4").is_told("position is lost").score(), 7);
}
