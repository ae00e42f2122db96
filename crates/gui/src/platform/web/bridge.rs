//! All that the game asks of its JavaScript. A call goes as JSON, beside any bytes that it carries.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

#[link(wasm_import_module = "lianlian")]
unsafe extern "C" {
    /// Gives the length of the reply. If the call threw, that is inverted, and the reply is the
    /// exception's name.
    fn call(json: *const u8, json_length: usize, bytes: *const u8, bytes_length: usize) -> isize;
    fn take_reply(place: *mut u8);
}

/// Each has a function of the same name in `web/`.
#[derive(Serialize)]
#[serde(tag = "call", rename_all = "camelCase")]
pub(crate) enum Call<'a> {
    // game.js
    Surroundings,
    News,
    Schedule {
        draws: bool,
        timeout: Option<f64>,
        has_unsaved: bool,
        /// Whether a frame has just been shown whole.
        is_shown: bool,
    },
    Panic {
        text: &'a str,
    },
    // screen.js
    Screen,
    Fullscreen,
    Buzz,
    StayAwake {
        wanted: bool,
    },
    // storage.js
    Keys {
        prefix: &'a str,
    },
    Get {
        key: &'a str,
        longest: Option<usize>,
    },
    Set {
        key: &'a str,
    },
    Remove {
        key: &'a str,
    },
    Sync,
    // keeping.js
    Storage,
    Install,
    // jobs.js and worker.js
    StartJob {
        id: u32,
    },
    StopJob {
        id: u32,
    },
    Request,
    Finding,
    // socket.js
    Connect {
        id: u32,
        url: String,
        first: String,
    },
    Transmit {
        text: String,
    },
    HangUp,
    // letters.js
    HasChinese,
    Measure {
        text: &'a str,
        size: u16,
        bold: bool,
    },
    DrawLetter {
        text: &'a str,
        size: u16,
        bold: bool,
        origin: [f32; 2],
        extent: [u32; 2],
    },
    // sheet.js
    DrawPicture {
        extent: [u32; 2],
        covers: bool,
    },
    CopySheet {
        texture: u32,
        corner: [i32; 2],
    },
    // art.js
    ArtFile {
        name: &'a str,
    },
    // bridge.js
    Decode {
        is_gbk: bool,
    },
    // files.js
    ChooseFile,
    FileContent,
    SaveFile {
        name: &'a str,
    },
    // history.js
    Secret,
    Depth {
        depth: usize,
        address: Option<String>,
    },
    // Each of the rest has a file of its own.
    Copy {
        text: &'a str,
    },
    Field {
        field: Value,
    },
    Outline(Value),
    Grid(Value),
    #[cfg(feature = "sound")]
    Play(Value),
}

/// The name of an exception, such as `QuotaExceededError`.
pub(crate) struct Thrown(pub(crate) String);

impl Call<'_> {
    pub(crate) fn send(&self, bytes: &[u8]) -> Result<Vec<u8>, Thrown> {
        let json = serde_json::to_vec(self).unwrap_or_default();
        // SAFETY: both slices outlive the call, which only reads them.
        let outcome = unsafe { call(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
        let mut reply = vec![0; outcome.max(!outcome).unsigned_abs()];
        // SAFETY: it writes as many bytes as the call announced.
        unsafe { take_reply(reply.as_mut_ptr()) };
        if outcome < 0 { Err(Thrown(String::from_utf8_lossy(&reply).into())) } else { Ok(reply) }
    }

    /// For a service that the game can do without.
    pub(crate) fn tell(&self) {
        self.send(&[]).ok();
    }

    pub(crate) fn ask<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&self.send(&[]).ok()?).ok()
    }

    pub(crate) fn ask_text(&self) -> Option<String> {
        String::from_utf8(self.send(&[]).ok()?).ok()
    }
}
