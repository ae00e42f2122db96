//! A scratch home folder, and ways to run the binary in it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use lianlian_controller::Config;
use serde_json::Value;
use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_lianlian-console");

/// Linking the two `A`s on the right loses, with one move still to make.
pub(crate) const TRAP: &str = "
    A B . A . C
    B A . A . C";

/// The first cell opens the left of the board. It can be finished without a guess.
pub(crate) const FIELD: &str = "
    first: 1,1
    ...*..
    ......
    ......
    ....*.
    *.....";

/// Like [`FIELD`], but nothing is known of the three columns on the right.
pub(crate) const WIDE: &str = "
    first: 1,1
    ...*...*
    ........
    .......*
    ....*...
    *.......";

pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The user's config sets every key, so that editing `config/config.toml` breaks no test.
    pub(crate) fn new() -> Self {
        let home = Self::empty();
        home.write(home.config_file(), Config::default().to_toml());
        home
    }

    pub(crate) fn config_file(&self) -> PathBuf {
        self.text("config path", "").trim_end().into()
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// The files in one folder of the data folder.
    pub(crate) fn files(&self, shelf: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path("data").join(shelf)).into_iter().flatten();
        entries.map(|entry| entry.unwrap().path()).collect()
    }

    pub(crate) fn environment(&self) -> Vec<(&str, PathBuf)> {
        vec![
            ("HOME", self.0.path().into()),
            ("APPDATA", self.0.path().into()),
            ("LIANLIAN_DATA_DIR", self.path("data")),
            ("USER", "tester".into()),
            ("LANG", "en_US.UTF-8".into()),
        ]
    }

    pub(crate) fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env_clear().envs(self.environment());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `arguments` are split at spaces.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(arguments.split_whitespace());
        command
    }

    #[track_caller]
    pub(crate) fn text(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        succeed(&mut self.command(arguments), input)
    }

    #[track_caller]
    pub(crate) fn json(&self, arguments: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
        let text = self.text(&format!("--json {arguments}"), input);
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// What a command that must be refused as bad input says.
    #[track_caller]
    pub(crate) fn refusal(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let output = run(&mut self.command(arguments), input);
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}: {complaint}");
        assert!(!complaint.contains(|c: char| c.is_control() && c != '\n'), "{complaint:?}");
        complaint
    }

    pub(crate) fn bot(&self, arguments: &str) -> Bot {
        Bot::new(&mut self.command(&format!("--json {arguments}")))
    }
}

pub(crate) fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let (mut child, input) = (command.spawn().unwrap(), input.as_ref());
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The program may end without reading it all.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

#[track_caller]
pub(crate) fn succeed(command: &mut Command, input: impl AsRef<[u8]>) -> String {
    let Output { status, stdout, stderr } = run(command, input);
    assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// A JSON cell or pair as line mode reads it.
pub(crate) fn typed(numbers: &Value) -> String {
    numbers.to_string().replace(['[', ']'], "")
}

/// A conversation with line mode. Dropping it kills the process outright.
pub(crate) struct Bot {
    child: Child,
    answers: BufReader<ChildStdout>,
    pub last: Value,
}

impl Bot {
    pub(crate) fn new(command: &mut Command) -> Self {
        let mut child = command.stderr(Stdio::inherit()).spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        let mut bot = Self { child, answers, last: Value::Null };
        bot.listen();
        bot
    }

    fn listen(&mut self) -> &Value {
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        self.last = serde_json::from_str(&line).unwrap();
        &self.last
    }

    pub(crate) fn tell(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    pub(crate) fn ask(&mut self, line: &str) -> &Value {
        self.tell(line);
        self.listen()
    }

    pub(crate) fn follow_hints(&mut self) -> &Value {
        while self.last["state"] == "playing" {
            let hint = typed(&self.ask("hint")["hint"]);
            assert_eq!(self.ask(&hint)["ok"], true);
        }
        &self.last
    }

    /// Plays so many pairs of the solver's solution, with no hint.
    pub(crate) fn link(&mut self, home: &Home, pairs: usize) -> &Value {
        let rows: Vec<Vec<i64>> = serde_json::from_value(self.last["board"].clone()).unwrap();
        let text = String::from_iter(rows.iter().map(|row| typed(&row.clone().into()) + "\n"));
        let solved = home
            .json(&format!("solve link - --shift {}", self.last["shift"].as_str().unwrap()), text);
        for pair in solved[0]["solution"].as_array().unwrap().iter().take(pairs) {
            assert_eq!(self.ask(&typed(pair))["ok"], true);
        }
        &self.last
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
