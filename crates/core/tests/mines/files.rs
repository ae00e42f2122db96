//! Text boards, game IDs and MBF files.

use lianlian_core::TextError;
use lianlian_core::mines::*;
use rand::RngExt;

use crate::reference::*;

fn any_file(random: &mut Random) -> BoardFile {
    let size = size(random.random_range(1..=9), random.random_range(1..=9));
    let first = any_cell(size, random);
    let layout = any_layout(size, random.random_range(0..size.area()), first, random);
    BoardFile::new(layout, random.random::<bool>().then_some(first)).unwrap()
}

#[test]
fn every_format_reads_back_what_it_can_hold() {
    let mut random = random(10);
    for _ in 0..300 {
        let mut file = any_file(&mut random);
        assert_eq!(BoardFile::parse(&file.to_tatham()).as_ref(), Ok(&file));
        assert_eq!(BoardFile::from_mbf(&file.to_mbf()), BoardFile::new(file.layout.clone(), None));
        file.title = Some("扫雷: one, two".into());
        assert_eq!(BoardFile::parse(&file.to_string()), Ok(file));
    }
}

#[test]
fn a_layout_reads_alike_however_it_was_saved() {
    let clean = BoardFile::parse("first: 2,3\n*..\n.*.\n").unwrap();
    assert_eq!(
        (clean.layout.rows(), clean.first),
        (vec!["*..".into(), ".*.".into()], Some(at(2, 3)))
    );
    for text in [
        "\u{feff}First: 2 3\r\n\r\n* 0 0 \r\n0 * 0\r\n",
        "first: 2,3,\n*,.,.\n.,*,.",
        "first：2，3\n*\t0\t0\n0\t*\t0",
        "\u{feff} 3x2n2a:2,1,u88\r\n",
        "3x2:2,1,88",
    ] {
        assert_eq!(BoardFile::parse(text).as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn a_masked_game_id_from_the_real_program_is_read() {
    let file = BoardFile::parse("9x9:2,2,mcffe589eb5ed2eda528c0").unwrap();
    assert_eq!(file.to_tatham(), "9x9:2,2,u810041100210000600010");
    assert_eq!(file.layout.mines(), 10);
    assert_eq!(is_guess_free(&file.layout, file.first.unwrap(), &mut budget()), Some(true));
}

#[test]
fn faults_in_text_are_named() {
    use Error::*;
    for (text, error) in [
        ("**", NoSafeCell),
        ("..\n\n.x", BadLayoutCell { line: 3, column: 2, token: "x".into() }),
        ("..\n.", Text(TextError::RaggedRow { line: 2, found: 1, expected: 2 })),
        ("first: 0,1\n..", BadFirst { line: 1, value: "0,1".into() }),
        ("first: 1,3\n..", FirstOffBoard { cell: "1,3".into(), size: "2x1".into() }),
        ("first: 1,2\n.*", FirstIsMine { cell: "1,2".into() }),
        ("9x9n10#12345", GameIdWithoutLayout),
        ("9x9:r10,u,abcdef", GameIdWithoutLayout),
        ("300x2:u0", BadBoardSize { size: "300x2".into(), max: 255 }),
        ("3x3:u00", GameIdLength { found: 2, expected: 3 }),
        ("3x3:u0g0", BadGameId { value: "g0".into() }),
        ("3x3:1,-1,u000", BadGameId { value: "-1".into() }),
    ] {
        assert_eq!(BoardFile::parse(text), Err(error), "{text:?}");
    }
    let fault = BadPositionCell { line: 1, column: 2, token: "9".into() };
    assert_eq!(Position::parse("?9", 1), Err(fault));
}

#[test]
fn faults_in_mbf_are_named() {
    use Error::*;
    for (bytes, error) in [
        (&[2, 2][..], MbfLength { found: 2, expected: 4 }),
        (&[2, 2, 1, 0, 0, 0], MbfLength { found: 6, expected: 516 }),
        (&[0, 2, 0, 0], BadBoardSize { size: "0x2".into(), max: 255 }),
        (&[2, 2, 0, 1, 2, 0], MbfMineOffBoard { cell: "1,3".into(), size: "2x2".into() }),
        (&[2, 2, 0, 2, 1, 0, 1, 0], MbfRepeatedMine { cell: "1,2".into() }),
    ] {
        assert_eq!(BoardFile::from_mbf(bytes), Err(error));
    }
}

/// `bytes` with a few replaced, added or dropped.
fn damaged(mut bytes: Vec<u8>, random: &mut Random) -> Vec<u8> {
    let likely = b"0123456789*.?F,:;xnum#\" \t\n\r\x1b";
    for _ in 0..random.random_range(1..4) {
        let byte = if random.random_ratio(1, 5) {
            random.random()
        } else {
            likely[random.random_range(0..likely.len())]
        };
        let start = random.random_range(0..=bytes.len());
        let end = (start + random.random_range(0..2)).min(bytes.len());
        bytes.splice(start..end, random.random_ratio(3, 4).then_some(byte));
    }
    bytes
}

fn quotes_no_control_character(error: &Error) -> bool {
    !["\\u{1b}", "\\n", "\\r"].iter().any(|escape| error.to_string().contains(escape))
}

#[test]
fn a_damaged_file_is_a_sound_board_or_an_error() {
    let mut random = random(11);
    let mut accepted = 0;
    for _ in 0..3000 {
        let file = any_file(&mut random);
        let texts = [file.to_string(), file.to_tatham(), file.to_tatham().replace('u', "m")];
        let texts = texts.map(|text| {
            BoardFile::parse(&String::from_utf8_lossy(&damaged(text.into(), &mut random)))
        });
        for result in
            texts.into_iter().chain([BoardFile::from_mbf(&damaged(file.to_mbf(), &mut random))])
        {
            match result {
                Ok(read) => {
                    assert_eq!(BoardFile::parse(&read.to_string()), Ok(read));
                    accepted += 1;
                }
                Err(error) => assert!(quotes_no_control_character(&error), "{error}"),
            }
        }
    }
    assert!(accepted > 300);
}

#[test]
fn a_damaged_position_gets_odds_and_advice_or_an_error() {
    let mut random = random(12);
    let mut solved = 0;
    for _ in 0..5000 {
        let field = small_game(&mut random);
        let text =
            String::from_utf8_lossy(&damaged(picture(&field).into(), &mut random)).into_owned();
        let mines = field.mines() + random.random_range(0..2);
        let Ok(position) = Position::parse(&text, mines) else { continue };
        let advice = advise(&position, &mut budget());
        if let Ok(odds) = odds(&position, &mut budget()) {
            let sum: f64 = odds.grid().iter().map(|(_, risk)| risk).sum();
            assert!((sum - mines as f64).abs() < 1e-9, "{text}");
            assert!(matches!(advice, Ok(_) | Err(Error::OnlyMinesLeft)), "{text}");
            solved += 1;
        }
    }
    assert!(solved > 100);
}
