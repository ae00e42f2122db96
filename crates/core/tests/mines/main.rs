//! Minesweeper through its public interface, against naive references and an independent engine.

mod advice;
mod checker;
mod dealing;
mod drills;
mod files;
mod grades;
mod guesses;
mod odds;
mod outside;
mod proofs;
mod puzzles;
mod reasoner;
mod reference;
mod replays;
mod reviews;
mod rules;
