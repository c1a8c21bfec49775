use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use super::*;

/// Each message's key, with the variables that it uses.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split_once(" =").unwrap().0;
        }
        let variables = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap());
        messages.entry(key).or_default().extend(variables);
    }
    messages
}

fn sources(folder: &Path) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => sources(&path),
        path if path.ends_with("tests.rs") => String::new(),
        path => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    for (tag, source) in LOCALES {
        assert!(FluentResource::try_new(source.into()).is_ok(), "{tag} does not parse");
        assert_eq!(messages(source), messages(LOCALES[0].1), "{tag}");
    }
}

#[test]
fn the_code_uses_every_message_and_no_other() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = messages(LOCALES[0].1);
    let is_built = |key: &str| ["word-", "weekday-", "month-"].iter().any(|it| key.starts_with(it));
    for key in english.keys().filter(|key| !is_built(key)) {
        assert!(code.contains(&format!("\"{key}\"")), "{key} is not used");
    }
    let is_key = |text: &&str| {
        text.contains('-') && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
    };
    for key in code.split('"').filter(is_key).filter(|key| *key != "x-untrusted") {
        assert!(english.contains_key(key), "{key} is not a message");
    }
}
