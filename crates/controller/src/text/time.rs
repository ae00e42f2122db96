//! Times, as players read them.

/// Time on a game's own clock.
pub(crate) type Millis = u64;

/// A time as `m:ss`, or `h:mm:ss` from an hour.
pub(crate) fn clock_face(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A time as `m:ss.cc`, for results.
pub(crate) fn stopwatch_face(millis: Millis) -> String {
    format!("{}.{:02}", clock_face(millis / 1000), millis % 1000 / 10)
}
