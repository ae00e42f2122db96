//! The command line's help, in the player's language, from `cli.toml` in the catalogues.
//!
//! | Of | The key is |
//! |---|---|
//! | `deal mines` | `command.deal-mines` |
//! | its `--time-limit` | `flag.mines-time-limit`, which `mines` and `frame mines` share |
//! | the `FILE` of `odds` | `argument.odds-file` |
//! | `--lang`, or any global flag | `flag.lang` |

use std::env;
use std::ffi::OsString;

use clap::{Arg, Command, CommandFactory};
use lianlian_controller::{Language, Phrase, say};

use super::Globals;

/// The whole command line with its help. It reads the config, so a start that needs no help
/// goes without.
pub fn described<Arguments: CommandFactory>() -> Command {
    let mut command = Arguments::command();
    // This adds clap's own flags and `help` command, which need words too.
    command.build();
    let name = command.get_name().to_owned();
    describe(command, &name, "", asked_language())
}

/// Clap stops reading at `--help`, and `--lang` may come after it.
fn asked_language() -> Language {
    let config = value_of("--config").map(Into::into);
    let lang = value_of("--lang").map(|language| language.to_string_lossy().into());
    Globals { config, data_dir: None, lang }.likely_language()
}

fn value_of(flag: &str) -> Option<OsString> {
    let mut words = env::args_os();
    while let Some(word) = words.next() {
        match word.to_str().and_then(|word| word.strip_prefix(flag)) {
            Some("") => return words.next(),
            Some(rest) if rest.starts_with('=') => return Some(rest[1..].into()),
            _ => {}
        }
    }
    None
}

/// `key` names this command's entry, and `prefix` begins those of its subcommands.
fn describe(command: Command, key: &str, prefix: &str, language: Language) -> Command {
    let text = |phrase: Phrase| phrase.in_language(language);
    let (name, usage) = (command.get_name().to_owned(), text(say!("cli.usage")));
    let style = *command.get_styles().get_usage();
    command
        .about(text(Phrase::keyed(format!("command.{key}"))))
        .help_template(format!("{{about}}\n\n{style}{usage}:{style:#} {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(heading(say!("cli.commands"), language))
        .mut_args(|arg| describe_arg(arg, &name, language))
        .mut_subcommands(|inner| match inner.get_name() {
            // Clap lists the other commands again under its own.
            "help" => describe(inner, "help", prefix, language),
            name => {
                // Under `frame`, a command means what it means alone.
                let key = format!("{}{name}", prefix.trim_start_matches("frame-"));
                describe(inner, &key, &format!("{key}-"), language)
            }
        })
}

/// Clap wants a `&'static str`. The leak is harmless, as the program ends after the help.
fn heading(words: Phrase, language: Language) -> &'static str {
    words.in_language(language).leak()
}

fn describe_arg(arg: Arg, command: &str, language: Language) -> Arg {
    let id = arg.get_id().as_str().replace('_', "-");
    let (key, section) = match id.as_str() {
        "help" | "version" => (format!("flag.{id}"), say!("cli.options")),
        _ if arg.is_global_set() => (format!("flag.{id}"), say!("cli.global-options")),
        _ if arg.is_positional() => (format!("argument.{command}-{id}"), say!("cli.arguments")),
        _ => (format!("flag.{command}-{id}"), say!("cli.options")),
    };
    let mut help = Phrase::keyed(key);
    let takes_value = arg.get_action().takes_values();
    if takes_value {
        let choices = arg.get_possible_values();
        let values = Vec::from_iter(choices.iter().map(|choice| choice.get_name())).join(", ");
        if !values.is_empty() {
            help = say!("cli.with-values", help, values);
        }
        if let Some(value) = arg.get_default_values().first().filter(|value| !value.is_empty()) {
            help = say!("cli.with-default", help, value = &*value.to_string_lossy());
        }
        if let Some(name) = arg.get_env() {
            help = say!("cli.with-variable", help, name = &*name.to_string_lossy());
        }
    }
    // Clap's own notes are in English only.
    arg.help(help.in_language(language))
        .long_help(None)
        .help_heading(heading(section, language))
        .hide_possible_values(takes_value)
        .hide_default_value(takes_value)
        .hide_env(true)
}
