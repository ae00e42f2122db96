//! Fills in `index.html` from the catalogues and the default theme.

use anyhow::Context;
use toml::Table;

use super::fill;

/// Each language's tag and catalogue.
pub(super) const LANGUAGES: [(&str, &str); 2] =
    [("en", lianlian_assets::ENGLISH), ("zh", lianlian_assets::CHINESE)];

/// The sentences that the page may need before the game runs, or because it does not.
const SENTENCES: [&str; 9] = [
    "menu.title",
    "browser.loading",
    "browser.no-script",
    "browser.no-webgl",
    "browser.no-graphics",
    "browser.too-old",
    "browser.not-loaded",
    "browser.stopped",
    "browser.reload",
];

/// The text at a dotted `key` of some TOML.
pub(super) fn look_up(toml: &str, key: &str) -> anyhow::Result<String> {
    let root = toml::Value::Table(toml.parse::<Table>()?);
    let found = key.split('.').try_fold(&root, |table, name| table.get(name));
    found
        .and_then(|value| value.as_str())
        .map(Into::into)
        .with_context(|| format!("no text at {key}"))
}

pub(super) fn colour(role: &str) -> anyhow::Result<String> {
    look_up(lianlian_assets::THEMES[0].1, role)
}

/// Fills in the words and the colours.
pub(super) fn fill_in(template: &str) -> anyhow::Result<String> {
    let escaped = |catalogue, key| {
        anyhow::Ok(
            look_up(catalogue, key)?
                .replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('"', "&quot;"),
        )
    };
    let mut blanks = Vec::new();
    for (blank, key) in [("name", "menu.title"), ("description", "browser.description")] {
        let [english, chinese] = LANGUAGES.map(|(_, catalogue)| escaped(catalogue, key));
        blanks.push((blank, format!("{} {}", english?, chinese?)));
    }
    for role in ["background", "text", "accent"] {
        blanks.push((role, colour(role)?));
    }
    for (blank, role) in [("light-background", "background"), ("light-text", "text")] {
        blanks.push((blank, look_up(lianlian_assets::THEMES[1].1, role)?));
    }
    for key in SENTENCES {
        let span = |(tag, catalogue)| {
            Ok(format!(r#"<span lang="{tag}">{}</span>"#, escaped(catalogue, key)?))
        };
        blanks.push((key, LANGUAGES.map(span).into_iter().collect::<anyhow::Result<_>>()?));
    }
    Ok(fill(template, &blanks))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_has_no_blank_left_but_those_for_its_files() {
        let template = include_str!("../../../crates/gui/web/index.html");
        let page = fill_in(template).unwrap();
        let files = ["version", "page.css", "boot.js", "download.js"].map(|it| (it, String::new()));
        assert!(!fill(&page, &files).contains("{{"), "{page}");
        assert!(page.contains(r#"<span lang="zh">连连</span>"#));
    }
}
