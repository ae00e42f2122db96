//! Speed players' replays, on files that the tests make themselves.

mod damage;
mod export;
mod figures;
mod files;
mod formats;
mod playback;
mod toollib;
