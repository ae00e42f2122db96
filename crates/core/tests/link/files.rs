//! Board files: what tokens and headers mean, writing and reading back, and arbitrary text.

use lianlian_core::TextError;
use lianlian_core::link::Error;

use super::*;

fn codes(text: &str) -> Vec<i64> {
    BoardFile::parse(text).unwrap().squares.iter().map(|(_, square)| square.code()).collect()
}

#[test]
fn numbers_are_kept_and_names_take_the_unused_ones() {
    assert_eq!(codes("B1A\n.#0\n3AB"), [2, 1, 4, 0, -1, 0, 3, 4, 2]);
    assert_eq!(codes("猫,,-1\n4000000000,猫,99999999999"), [1, 0, -1, 4_000_000_000, 1, 2]);
}

#[test]
fn headers_are_read_or_refused_by_name() {
    let file = BoardFile::parse("title: 连, a: b\nShift: Inward\nborder: FALSE\nAA").unwrap();
    assert_eq!(file.title.as_deref(), Some("连, a: b"));
    assert_eq!((file.shift, file.border), (Some(Shift::Inward), Some(false)));

    let [key, value, allowed] = ["border", "maybe", "true, false"].map(String::from);
    let refused = BoardFile::parse("\nborder: maybe\nAA");
    assert_eq!(refused, Err(Error::BadHeader { line: 2, key, value, allowed }));
    let refused = BoardFile::parse(&"A".repeat(61));
    assert_eq!(refused, Err(TextError::TooManyColumns { line: 1, max: 60 }.into()));
}

#[test]
fn a_printed_board_reads_back() {
    let random = &mut random(3);
    let narrow = ["\"12\"/\".\"/\"#\"/\"12\"", "\"10\"", ".", "1/1"].map(board);
    for original in (0..500).map(|_| random_board(random, 8, 32)).chain(narrow) {
        assert_eq!(board(&original.to_string()), original);
    }
}

#[test]
fn specials_are_read_and_written() {
    let text = "shift: none\nborder: true\nice: 1,1 2,2\ncrates: 1,3\nlocks: 2,1\nkeys: 1,2\n\
                bombs: 2,3=5\n1 2 #\n1 2 3\n";
    assert_eq!(board(text).to_string(), text);
    let loose =
        "Bombs：2，3＝5/keys: 1,2,,/ice: 2,2; 1,1/\"locks: 2,1\",,/crates: 1,3/1,2,-1/1,2,3";
    assert_eq!(board(loose), board(text));
    assert_eq!(board("ice: / AA"), board("AA"));

    let random = &mut random(12);
    for _ in 0..500 {
        let original = with_random_specials(random_board(random, 8, 32), random);
        assert_eq!(board(&original.to_string()), original);
    }
}

#[test]
fn a_bad_special_is_refused_by_its_cause() {
    let bad_cell =
        |key: &str, value: &str| Error::BadCell { line: 1, key: key.into(), value: value.into() };
    let bad_fuse = |value: &str| Error::BadFuse { line: 1, value: value.into(), max: 65535 };
    for (headers, error) in [
        ("ice: 1,1 2", bad_cell("ice", "2")),
        ("keys: 0,1", bad_cell("keys", "0,1")),
        ("ice: 1,1=3", bad_cell("ice", "1,1=3")),
        ("bombs: x=3", bad_cell("bombs", "x=3")),
        ("bombs: 1,1", bad_fuse("1,1")),
        ("bombs: 1,1=0", bad_fuse("1,1=0")),
        ("bombs: 1,1=65536", bad_fuse("1,1=65536")),
        ("ice: 2,1", Error::SpecialOffBoard { cell: "2,1".into() }),
        ("ice: 1,3", Error::SpecialWithoutTile { cell: "1,3".into() }),
        ("keys: 1,4", Error::SpecialWithoutTile { cell: "1,4".into() }),
        ("crates: 1,1", Error::CrateWithoutWall { cell: "1,1".into() }),
        ("ice: 1,2\nkeys: 1,2", Error::TwoSpecials { cell: "1,2".into() }),
        ("locks: 1,1", Error::LocksWithoutKey),
    ] {
        assert_eq!(BoardFile::parse(&format!("{headers}\nAA.#")), Err(error));
    }
}

#[test]
fn specials_have_one_spelling_in_json() {
    let specials = board("ice: 1,1 / bombs: 1,2=5 / AA").specials();
    let json = r#"[{"cell":[1,1],"is":"ice"},{"cell":[1,2],"is":"bomb","fuse":5}]"#;
    assert_eq!(serde_json::to_string(&specials).unwrap(), json);
    assert_eq!(serde_json::from_str::<Vec<SpecialCell>>(json).unwrap(), specials);
    for wrong in [r#""bomb""#, r#""ice","fuse":1"#, r#""mud""#] {
        let json = format!(r#"{{"cell":[1,1],"is":{wrong}}}"#);
        assert!(serde_json::from_str::<SpecialCell>(&json).is_err(), "{json}");
    }
}

#[test]
fn any_text_is_read_or_refused() {
    fuzz(10_000);
}

#[test]
#[ignore = "slow"]
fn full_size_a_million_texts_are_read_or_refused() {
    fuzz(1_000_000);
}

fn fuzz(texts: usize) {
    let pieces = "A|B|7|12|-1|0|.|#|连|❤️|\u{301}|\u{feff}|\u{1b}| | |\t|,|,|;|\"|\"|\n|\n|\r\n|:|：|\
                  title:|ice: 1,1|bombs: 1,2|=|shift: down\n|border:|true|99999999999999999999";
    let pieces: Vec<_> = pieces.split('|').collect();
    let (random, mut read) = (&mut random(4), 0);
    for _ in 0..texts {
        let length = random.random_range(0..16);
        let text: String = (0..length).map(|_| *pieces.choose(random).unwrap()).collect();
        let Ok(file) = BoardFile::parse(&text) else { continue };
        assert!(!file.title.unwrap_or_default().contains(char::is_control), "{text:?}");
        let original = Board::new(file.squares, Rules::default()).unwrap();
        let original = original.with_specials(&file.specials).unwrap();
        assert_eq!(board(&original.to_string()), original, "{text:?}");
        read += 1;
    }
    assert!((texts / 10..texts * 9 / 10).contains(&read), "{read} texts were boards");
}
