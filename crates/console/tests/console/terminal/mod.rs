//! The full screen in a pseudo-terminal, with real key codes, mouse reports and signals.

mod abilities;
mod pointer;

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use lianlian_core::{Cell, mines};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use vt100::{MouseProtocolMode, Screen};

use crate::home::{BINARY, Home};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A row and a column of the terminal, from 0.
type Place = (u16, u16);
type Pty = Box<dyn MasterPty + Send>;

struct Terminal {
    pty: Pty,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    cursor: (usize, usize),
}

/// Starts the binary in a new terminal of this size.
/// Arguments such as `TERM=dumb` set the environment.
fn spawn(home: &Home, arguments: &str, (rows, cols): Place) -> (Pty, Box<dyn Child + Send + Sync>) {
    let size = PtySize { rows, cols, ..PtySize::default() };
    let pair = portable_pty::native_pty_system().openpty(size).unwrap();
    let mut command = CommandBuilder::new(BINARY);
    command.cwd(home.path(""));
    command.env_clear();
    command.env("TERM", "xterm-256color");
    home.environment().iter().for_each(|(name, value)| command.env(name, value));
    for argument in arguments.split_whitespace() {
        match argument.split_once('=') {
            Some((name, value)) => command.env(name, value),
            None => command.arg(argument),
        }
    }
    (pair.master, pair.slave.spawn_command(command).unwrap())
}

/// What a terminal sends for a press and a release of the left button.
fn click_codes(place: Place) -> String {
    report(0, place, 'M') + &report(0, place, 'm')
}

/// A mouse report, which ends in `m` for a release. In `code`, 1 is the middle button, 4 Shift,
/// 8 Alt, 16 Ctrl and 32 a move.
fn report(code: u8, (row, column): Place, end: char) -> String {
    format!("\x1b[<{code};{};{}{end}", column + 1, row + 1)
}

impl Terminal {
    fn open(home: &Home, arguments: &str) -> Self {
        Self::sized(home, arguments, (24, 80))
    }

    fn sized(home: &Home, arguments: &str, size: Place) -> Self {
        let mut terminal = Self::start(home, arguments, size);
        terminal.until(|screen| {
            ["Pause", "More", "Menu"].into_iter().find(|it| screen.contents().contains(it))
        });
        terminal
    }

    fn start(home: &Home, arguments: &str, size: Place) -> Self {
        let (pty, child) = spawn(home, arguments, size);
        let (sender, output) = mpsc::channel();
        let mut reader = pty.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self {
            child,
            keyboard: pty.take_writer().unwrap(),
            pty,
            output,
            parser: vt100::Parser::new(size.0, size.1, 0),
            cursor: (1, 1),
        }
    }

    #[track_caller]
    fn until<T>(&mut self, found: impl Fn(&Screen) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(found) = found(self.parser.screen()) {
                return found;
            }
            let bytes =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            assert!(bytes.is_ok(), "it never showed:\n{}", self.parser.screen().contents());
            self.parser.process(&bytes.unwrap());
        }
    }

    /// Waits for `text`, and gives where it starts.
    #[track_caller]
    fn see(&mut self, text: &str) -> Place {
        self.until(|screen| {
            let (rows, columns) = screen.size();
            let row =
                (0..rows).zip(screen.rows(0, columns)).find(|(_, line)| line.contains(text))?.0;
            let starts = |&column: &u16| {
                screen.contents_between(row, column, row, columns).starts_with(text)
            };
            Some((row, (0..columns).find(starts)?))
        })
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn click(&mut self, place: Place) -> &mut Self {
        self.types(&click_codes(place))
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let place = self.see(text);
        self.click(place)
    }

    fn signal(&mut self, name: &str) {
        let script = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(Command::new("/bin/sh").args(["-c", &script]).status().unwrap().success());
    }

    fn is_restored(&mut self) {
        self.until(|screen| {
            let has_mouse = screen.mouse_protocol_mode() != MouseProtocolMode::None;
            (!screen.alternate_screen() && !screen.hide_cursor() && !has_mouse).then_some(())
        });
        let fresh = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap().master;
        let modes = |pty: &dyn MasterPty| pty.get_termios().unwrap().local_flags;
        let deadline = Instant::now() + PATIENCE;
        while modes(&*self.pty) != modes(&*fresh) {
            assert!(Instant::now() < deadline, "the terminal is still raw");
            std::thread::yield_now();
        }
    }

    fn resize(&mut self, (rows, cols): Place) {
        self.parser.screen_mut().set_size(rows, cols);
        self.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// Takes the cursor to the top left corner.
    fn home_cursor(&mut self) -> &mut Self {
        self.cursor = (1, 1);
        self.types("\x1b[H\x1b[5~\x1b[5~\x1b[5~")
    }

    /// Walks the cursor to a cell, and picks it.
    fn pick(&mut self, row: usize, column: usize) -> &mut Self {
        let (from_row, from_column) = std::mem::replace(&mut self.cursor, (row, column));
        let walk = |key: &str, to: usize, from| key.repeat(to.saturating_sub(from));
        let rows = walk("\x1b[B", row, from_row) + &walk("\x1b[A", from_row, row);
        let columns = walk("l", column, from_column) + &walk("h", from_column, column);
        self.types(&format!("{rows}{columns}\r"))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

/// The pair of hint `number`, from 0, once the game has saved it.
fn hinted(home: &Home, number: usize) -> Option<[usize; 4]> {
    let journal = std::fs::read_to_string(home.files("unfinished").first()?).ok()?;
    let line = journal.lines().filter(|line| line.contains(r#""do":"hint""#)).nth(number)?;
    serde_json::from_value(serde_json::from_str::<serde_json::Value>(line).ok()?["pair"].take())
        .ok()
}

/// Asks for hints and follows them, from the menu to a win.
fn win_link(
    ask: fn(&mut Terminal),
    pick: impl Fn(&mut Terminal, usize, usize),
    start: fn(&mut Terminal),
) {
    let home = Home::new();
    home.write("more.toml", "link.hints = 'unlimited'\nlink.shift = 'down'");
    let mut terminal = Terminal::open(&home, "--config more.toml");
    start(&mut terminal);
    for pairs in (1..=50).rev() {
        terminal.see(&format!("Pairs {pairs} "));
        terminal.until(|screen| (!screen.contents().contains("from there")).then_some(()));
        ask(&mut terminal);
        terminal.see("from there");
        let hint = hinted(&home, 50 - pairs).unwrap();
        pick(&mut terminal, hint[0], hint[1]);
        pick(&mut terminal, hint[2], hint[3]);
    }
    terminal.see("You win!");
    assert_eq!(home.json("scores", "")[0]["won"], true);
}

#[test]
fn link_from_the_menu_to_a_win_by_keyboard() {
    win_link(
        |terminal| _ = terminal.types("t"),
        |terminal, row, column| _ = terminal.home_cursor().pick(row, column),
        |terminal| _ = terminal.types("\r\r"),
    );
}

#[test]
fn link_from_the_menu_to_a_win_by_mouse() {
    win_link(
        |terminal| _ = terminal.click_on("t Hint"),
        |terminal, row, column| {
            // At this size a tile is four columns wide, inside a frame and a margin.
            let (top, left) = terminal.see("╭");
            terminal.click((top + 1 + row as u16, left + 4 * column as u16));
        },
        |terminal| _ = terminal.click_on("Lianliankan").click_on("Small"),
    );
}

#[test]
fn every_mines_preset_to_a_win_and_a_loss_by_mouse_and_by_keyboard() {
    let home = Home::new();
    for preset in ["beginner", "intermediate", "expert", "evil"] {
        let game = format!("mines --preset {preset} --seed 1");
        let layout = home.json(&format!("deal {game} --first 1,1"), "")[0]["board"].clone();
        let rows: Vec<String> = serde_json::from_value(layout).unwrap();
        let cells = |sort| {
            let all = (1..).zip(&rows).flat_map(|(row, text)| {
                (1..).zip(text.chars()).map(move |(column, cell)| (row, column, cell))
            });
            Vec::from_iter(
                all.filter(|&(.., cell)| cell == sort).map(|(row, column, _)| (row, column)),
            )
        };
        let loss = [(1, 1), cells('*')[0]];
        // A pick after the win would meet the result's card.
        let layout = mines::BoardFile::parse(&rows.join("\n")).unwrap().layout;
        let mut field = mines::Field::new(layout.size(), layout.mines(), false);
        field.lay(layout).unwrap();
        let mut win = cells('.');
        win.retain(|&(row, column)| field.open(Cell::numbered(row, column).unwrap()).is_ok());
        for (picks, end) in [(&win[..], "You win!"), (&loss, "Boom!")] {
            for by_mouse in [false, true] {
                // At this size every preset has a frame, and cells of four columns by two rows.
                let size = (rows.len() as u16 * 2 + 8, rows[0].len() as u16 * 4 + 50);
                let mut terminal = Terminal::sized(&home, &game, size);
                let corner = terminal.see("╭");
                if !by_mouse {
                    terminal.home_cursor();
                }
                for &(row, column) in picks {
                    match by_mouse {
                        true => terminal
                            .click((corner.0 + 2 * row as u16, corner.1 + 4 * column as u16 - 1)),
                        false => terminal.pick(row, column),
                    };
                }
                terminal.see(end);
            }
        }
    }
}

#[test]
fn a_click_cut_after_its_first_byte_is_a_click_and_a_lone_esc_is_a_key() {
    let home = Home::new();
    let mut terminal = Terminal::open(home.write("b.txt", "AABB"), "link --board b.txt");
    let click = click_codes(terminal.see("t Hint"));
    // crossterm reads a doubled Esc byte as it does one that ends a read, and this needs no race.
    terminal.types(&click.replace('\x1b', "\x1b\x1b")).see("from there");
    terminal.types("\x1b").see("More");
}

#[test]
fn every_way_out_saves_the_game_and_restores_the_terminal() {
    let ways: [fn(&mut Terminal); 4] = [
        |terminal| _ = terminal.types("q"),
        |terminal| _ = terminal.types("\x03"),
        |terminal| terminal.signal("TERM"),
        |terminal| terminal.signal("HUP"),
    ];
    for leave in ways {
        let home = Home::new();
        let mut terminal = Terminal::open(home.write("b.txt", "AABB"), "link --board b.txt");
        terminal.home_cursor().pick(1, 1).pick(1, 2).see("Pairs 1");
        leave(&mut terminal);
        terminal.is_restored();
        assert!(terminal.child.wait().unwrap().success());
        assert_eq!(home.bot("resume").last["score"], 10);
    }
}

#[test]
fn a_hang_up_ends_the_process() {
    let home = Home::new();
    let (pty, mut child) = spawn(&home, "link", (24, 80));
    pty.try_clone_reader().unwrap().read_exact(&mut [0; 1000]).unwrap();
    drop(pty);
    let deadline = Instant::now() + PATIENCE;
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(10));
    }
    let status = child.try_wait().unwrap().ok_or_else(|| child.kill()).expect("it lives on");
    assert!(status.signal().is_none() && status.exit_code() <= 1, "{status}");
    assert_eq!(home.bot("resume").last["state"], "playing");
}

#[test]
fn suspending_restores_the_terminal_and_pauses() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "link");
    terminal.types("\x1a").is_restored();
    // The process may not have stopped yet, and then would miss a single signal.
    let deadline = Instant::now() + PATIENCE;
    while !terminal.parser.screen().alternate_screen() && Instant::now() < deadline {
        match terminal.output.recv_timeout(Duration::from_millis(50)) {
            Ok(bytes) => terminal.parser.process(&bytes),
            Err(_) => terminal.signal("CONT"),
        }
    }
    terminal.see("Paused");
    assert!(terminal.parser.screen().alternate_screen());
}

#[test]
fn the_screen_recovers_from_any_resize() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "mines");
    let before = terminal.see("Pause");
    terminal.resize((5, 22));
    terminal.see("Enlarge the terminal");
    terminal.resize((24, 80));
    assert_eq!(terminal.see("Pause"), before);
}

#[test]
fn the_settings_screen_keeps_the_users_comments() {
    let home = Home::empty();
    let config = "# 我的设置\n[ui]\nlanguage = \"en\"\ntheme = \"dark\" # for the night\n";
    let mut terminal = Terminal::open(home.write(home.config_file(), config), "");
    terminal.click_on("More").click_on("Settings").click_on("Theme").see("Light");
    let saved = std::fs::read_to_string(home.config_file()).unwrap();
    assert_eq!(saved, config.replace("dark", "light"));
}
