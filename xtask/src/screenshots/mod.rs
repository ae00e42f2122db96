//! Plays the real binaries on a virtual screen, and keeps pictures of them in `docs/images`.
//!
//! On Debian this needs xvfb, xdotool, imagemagick, xfce4-terminal, fonts-noto-cjk and
//! fonts-noto-color-emoji, and what the browser tests need.

mod scripts;

use std::path::Path;

use crate::desktop::{Desktop, Frontend};
use crate::web;

const LINK: &str = "link --preset medium --seed lantern";
const LINK_SMALL: &str = "link --preset small --kinds 20 --seed moon";
const SHISEN: &str = "link --preset shisen --seed lantern";
const MINES: &str = "mines --preset intermediate --seed lantern";
const EXPERT: &str = "mines --preset expert --seed lantern";

/// Each picture's name, its frontend, its game and the `[ui]` table of its config.
const PICTURES: [(&str, Frontend, &str, &str); 5] = [
    ("window-link", Frontend::Window, SHISEN, ""),
    ("window-mines", Frontend::Window, MINES, ""),
    ("window-link-zh", Frontend::Window, LINK_SMALL, CHINESE),
    ("terminal-link", Frontend::Terminal, LINK, ""),
    ("terminal-mines", Frontend::Terminal, EXPERT, ""),
];

const CHINESE: &str = "language = 'zh'\ntiles = 'chinese'\ntheme = 'light'";

pub(crate) fn run() -> anyhow::Result<()> {
    crate::cargo("build --package lianlian-gui --package lianlian-console")?;
    let folder = Path::new("docs/images");
    std::fs::create_dir_all(folder)?;
    for (name, frontend, game, ui) in PICTURES {
        let mut desktop = Desktop::new(ui)?;
        desktop.open(frontend, game)?;
        let play = if game.starts_with("link") { scripts::link } else { scripts::mines };
        play(&desktop, game)?.save(&folder.join(name).with_extension("png"))?;
        println!("docs/images/{name}.png");
    }
    web::npm("screenshot", &[("LIANLIAN_SITE", &web::write(&web::build()?)?)])
}
