//! Minesweeper through its public interface, against naive references and an independent engine.

mod advice;
mod dealing;
mod files;
mod guesses;
mod odds;
mod outside;
mod reference;
mod rules;
