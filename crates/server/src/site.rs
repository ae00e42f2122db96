//! The site's files. They are read once, so no request's path ever reaches the disk.

use std::collections::HashMap;
use std::path::Path;
use std::{env, fs, io};

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::response::{IntoResponse, Response};
use walkdir::{DirEntry, WalkDir};

const INDEX: &str = "index.html";
/// In MiB. The real site is a tenth of this, so a larger folder was named by mistake.
const LARGEST: u64 = 64;

#[derive(Default)]
pub struct Site(HashMap<String, Bytes>);

impl Site {
    /// Links and hidden files are left out.
    pub fn read(folder: &Path) -> io::Result<Self> {
        if !folder.join(INDEX).is_file() {
            return Err(io::Error::other(format!("it has no {INDEX}")));
        }
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        let (mut files, mut size) = (HashMap::new(), 0);
        for entry in WalkDir::new(folder).into_iter().filter_entry(is_shown) {
            let entry = entry?;
            if entry.file_type().is_file() {
                size += entry.metadata()?.len();
                if size > LARGEST << 20 {
                    return Err(io::Error::other(format!("it holds more than {LARGEST} MiB")));
                }
                let name = entry.path().strip_prefix(folder).map_err(io::Error::other)?;
                let name = name.to_string_lossy().replace('\\', "/");
                files.insert(name, fs::read(entry.path())?.into());
            }
        }
        Ok(Self(files))
    }

    /// The site that came with this program: in either archive, or from `cargo xtask web`.
    pub fn bundled() -> Option<Self> {
        let program = env::current_exe().ok()?;
        let folders =
            ["../share/lianlian/web", "web", "../web"].map(|it| program.with_file_name(it));
        // Any other site that happens to lie there must not be given out.
        let is_ours = |folder: &&std::path::PathBuf| {
            fs::read_to_string(folder.join(INDEX)).is_ok_and(|page| page.contains("Lianlian"))
        };
        folders.iter().filter(is_ours).find_map(|folder| Self::read(folder).ok())
    }

    pub(crate) fn file(&self, path: &str) -> Option<Response> {
        let name = Some(path.strip_prefix('/')?).filter(|name| !name.is_empty()).unwrap_or(INDEX);
        let kind = mime_guess::from_path(name).first_or_octet_stream();
        // A subfolder's name changes with its content, so its files can be cached for good.
        let cache = if name.contains('/') { "max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (CONTENT_TYPE, kind.as_ref()),
            (CACHE_CONTROL, cache),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        Some((headers, self.0.get(name)?.clone()).into_response())
    }
}
