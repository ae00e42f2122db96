//! No modules of any crate import each other in a circle, and the map has all of the controller's.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each module's folder or file, with the siblings that it names.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn children(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_stem().unwrap().to_string_lossy().into(), path))
}

/// All code under `path` but comments and tests, with each `super::` spelt out from the crate's root.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return children(path)
            .filter(|(name, _)| name != "tests")
            .map(|(_, child)| code(&child))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
    let module = if path.ends_with("mod.rs") { path.parent().unwrap() } else { path };
    let lines = lines.filter(|line| !line.trim_start().starts_with("//"));
    lines.collect::<String>().replace("super::", &prefix(module.parent().unwrap()))
}

fn prefix(folder: &Path) -> String {
    let root = folder.ancestors().find(|root| root.ends_with("src")).unwrap_or(folder);
    let names = folder.strip_prefix(root).unwrap().iter();
    names.fold("crate::".into(), |path, name| path + &name.to_string_lossy() + "::")
}

fn imports(folder: &Path) -> Imports {
    let named = |(own, path): (String, PathBuf)| {
        let (code, prefix) = (code(&path), prefix(folder));
        // A path names one module, and a list in braces one after each comma.
        let names = code.split(&prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
            Some(list) => list.split(';').next().unwrap().split(',').collect(),
            None => vec![rest],
        });
        let word = |rest: &str| {
            rest.trim().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
        };
        let others = names.map(word).filter(|name| *name != own).collect();
        (own, others)
    };
    children(folder)
        .filter(|(name, _)| !["mod", "lib", "main", "tests"].contains(&&**name))
        .map(named)
        .collect()
}

/// What is left once each module that needs none of those left has been taken away.
fn circle(mut imports: Imports) -> Vec<String> {
    let is_free = |imports: &Imports, name: &String| {
        imports[name].iter().all(|other| !imports.contains_key(other))
            || imports.values().all(|names| !names.contains(name))
    };
    while let Some(free) = imports.keys().find(|name| is_free(&imports, name)).cloned() {
        imports.remove(&free);
    }
    imports.into_keys().collect()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let crates = children(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap());
    let mut folders = Vec::from_iter(crates.map(|(_, path)| path.join("src")));
    assert!(folders.len() >= 6);
    let mut circles = Vec::new();
    while let Some(folder) = folders.pop() {
        circles.extend(circle(imports(&folder)).iter().map(|name| folder.join(name)));
        folders.extend(children(&folder).map(|(_, path)| path).filter(|path| path.is_dir()));
    }
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_would_be_seen() {
    let mut imports = imports(&source());
    imports.get_mut("games").unwrap().insert("session".into());
    assert!(circle(imports).contains(&"games".into()));
}

#[test]
fn the_architecture_page_maps_every_module() {
    let page = fs::read_to_string(source().join("../../../docs/architecture.md")).unwrap();
    for module in imports(&source()).keys() {
        assert!(page.contains(&format!("| `{module}")), "{module}");
    }
}
