//! The real console binary, each test in a home folder of its own.

mod arcade;
mod backup;
mod bad_input;
mod board_files;
mod brief;
mod config;
mod faults;
mod first_try;
mod fixtures;
mod frames;
mod help;
mod home;
mod line_mode;
mod manual;
#[cfg(unix)]
mod misfortune;
#[cfg(unix)]
mod nginx;
mod puzzles;
mod race;
mod results;
mod teaching;
#[cfg(unix)]
mod terminal;
mod tools;
