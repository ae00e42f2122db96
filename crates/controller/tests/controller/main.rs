//! The controller through its public API, on a fake clock and with jobs run inline.

#![expect(clippy::disallowed_methods, reason = "the library reads no files, but its tests may")]

mod arcade;
mod battles;
mod boards;
mod calendar;
mod calm;
mod campaign;
mod clock;
mod coach;
mod config;
mod disk;
mod fuzz;
mod hints;
mod history;
mod input;
mod jobs;
mod journey;
mod keeping;
mod layers;
mod lessons;
mod link;
mod merging;
mod mines;
mod modes;
mod network;
mod player;
mod proofs;
mod puzzles;
mod race;
mod reader;
mod records;
mod results;
mod returning;
mod review;
mod rooms;
mod saving;
mod screens;
mod share;
mod specials;
mod speed;
mod teletype;
mod thumbs;
mod travel;
mod words;
