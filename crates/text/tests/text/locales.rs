//! Locales, and that every language has every message.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use maitre_engine::{Colour, Money, read_venue};
use maitre_text::{Locale, languages};
use regex::Regex;

fn locale(more: &str, language: &str) -> Locale {
    let rest = "key: v\nname: V\ntimezone: UTC\ntables: [{ id: 1, max: 2 }]\n\
                shifts: [{ first_seating: '19:00', last_seating: '20:00' }]";
    Locale::of(&read_venue(&format!("{rest}\n{more}")).unwrap(), language.parse().ok())
}

fn money(amount_minor: i64, currency: &str) -> Money {
    Money { amount_minor, currency: currency.parse().unwrap() }
}

#[test]
fn the_clock_and_money_are_the_venues_and_the_words_are_the_guests() {
    let at = "2026-11-14T19:15".parse().unwrap();
    for (venue, guest, currency, expected) in [
        (
            "address: { country: US }",
            "",
            "USD",
            "Saturday, November 14, 2026 at 7:15 PM, $1,670.00",
        ),
        (
            "address: { country: US }",
            "de",
            "USD",
            "Samstag, 14. November 2026 um 7:15 PM, $1,670.00",
        ),
        ("address: { country: FR }", "ja", "EUR", "samedi 14 novembre 2026 à 19:15, 1 670,00 €"),
        (
            "address: { country: FR }",
            "en",
            "EUR",
            "Saturday, 14 November 2026 at 19:15, 1 670,00 €",
        ),
        ("address: { country: GB }", "", "GBP", "Saturday, 14 November 2026 at 19:15, £1,670.00"),
        ("address: { country: JP }", "", "JPY", "Saturday, November 14, 2026 at 19:15, ¥167,000"),
        ("address: { country: BR }", "", "BRL", "Saturday, November 14, 2026 at 19:15, R$1,670.00"),
        ("locale: de_de", "", "EUR", "Samstag, 14. November 2026 um 19:15, 1.670,00 €"),
        ("", "", "USD", "Saturday 14 November 2026 at 19:15, 1670.00 USD"),
    ] {
        let locale = locale(venue, guest);
        let written =
            format!("{}, {}", locale.date_time(&at), locale.money(&money(167_000, currency)));
        assert_eq!(written.replace(['\u{a0}', '\u{202f}'], " "), expected);
    }
}

#[test]
fn a_sum_is_never_rounded() {
    let us = locale("locale: en-US", "");
    assert_eq!(us.money(&money(167_055, "HUF")), "1670.55 HUF");
    let short = [6000, 6050, 100_000].map(|cents| us.short_money(&money(cents, "USD")));
    assert_eq!(short, ["$60", "$60.50", "$1,000"]);
}

#[test]
fn any_colour_is_made_readable_and_a_readable_one_is_kept() {
    for colour in
        ["#ffe066", "#fff", "000", "#777777", "#00f"].map(|hex| hex.parse::<Colour>().unwrap())
    {
        for paper in [Colour::WHITE, Colour([0x21, 0x1e, 0x1b])] {
            assert!(colour.readable_on(paper).contrast(paper) >= 4.5, "{colour} on {paper}");
        }
    }
    assert_eq!(Colour([0x8a, 0x2f, 0x2b]).readable_on(Colour::WHITE).to_string(), "#8a2f2b");
    assert_eq!(Colour::BLACK.contrast(Colour::WHITE).round(), 21.0);
}

/// Each message's key, with its variables.
fn messages(code: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (mut all, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
    let variable = Regex::new(r"\$[a-z]+").unwrap();
    let source = source_under(Path::new("locales"), &format!("/{code}.ftl"));
    for line in source.lines().filter(|it| !it.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split(' ').next().unwrap().into();
            assert!(!all.contains_key(&key), "{code} has {key} twice");
        }
        all.entry(key.clone())
            .or_default()
            .extend(variable.find_iter(line).map(|it| it.as_str().to_owned()));
    }
    all.remove("");
    all
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    assert!(languages().count() >= 5);
    for language in languages() {
        assert_eq!(messages(&language.to_string()), messages("en"), "{language}");
        for key in messages("en").into_keys() {
            assert!(
                Locale::without_venue(Some(language)).say(key.clone()).found().is_some(),
                "{language}: {key}"
            );
        }
    }
}

fn source_under(folder: &Path, ending: &str) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => source_under(path, ending),
        false if path.to_string_lossy().ends_with(ending) => fs::read_to_string(path).unwrap(),
        false => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_that_is_used_exists_and_every_one_is_used() {
    let folders = "app/src text/src booking/src identity/src notify/src notify/templates web/src web/templates";
    let source: String =
        folders.split(' ').map(|folder| source_under(&Path::new("..").join(folder), "")).collect();
    let known = messages("en");
    for used in Regex::new(r#"\.say(?:_sum)?\("([a-z0-9_-]+)""#).unwrap().captures_iter(&source) {
        assert!(known.contains_key(&used[1]), "{} is missing", &used[1]);
    }
    // These are looked up by a word, a field or an error's code.
    let is_built = |key: &str| {
        ["word-", "wrong-", "error-", "refusal-"].iter().any(|start| key.starts_with(start))
    };
    let unused: Vec<_> = known
        .keys()
        .filter(|key| !is_built(key) && !source.contains(&format!("\"{key}\"")))
        .collect();
    assert_eq!(unused, [""; 0]);
}
