//! No input panics.

use jiff::civil::DateTime;
use maitre_language::{Asked, Context, Language, Stage, agent, read, understand};

use crate::NOW;

/// The other tests' sentences reach every grammar, so their words make telling random input.
const SOURCES: &[&str] = &[
    include_str!("when.rs"),
    include_str!("party.rs"),
    include_str!("names.rs"),
    include_str!("wishes.rs"),
    include_str!("choices.rs"),
    include_str!("acts.rs"),
    include_str!("agent.rs"),
    include_str!("languages.rs"),
    include_str!("allergies.rs"),
    include_str!("cancelling.rs"),
    include_str!("fees.rs"),
    include_str!("headcount.rs"),
];
const ODDITIES: &str = "0 00 0th 4294967295 99999999999999999999 9999 hundred dozen \
    İ ß ’ ' 中 \u{301} a.m p.m. - / : . , $ @ opt_ :// → | ( ) ? ~~ couples weeks months hours";
const ASKED: [Asked; 6] =
    [Asked::Date, Asked::Time, Asked::PartySize, Asked::Confirmation, Asked::Choice, Asked::Place];

#[test]
fn random_input_never_panics() {
    let rows = SOURCES.iter().flat_map(|source| source.lines());
    let sentences = rows.filter_map(|row| Some(row.split_once(" =>")?.0));
    let words: Vec<_> = sentences.flat_map(str::split_whitespace).collect();
    let oddities: Vec<_> = ODDITIES.split(' ').collect();
    let rounds = std::env::var("READER_ROUNDS").map_or(5_000, |rounds| rounds.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..rounds {
        let mut text = String::new();
        for _ in 0..random.usize(..8) {
            let start = random.usize(..words.len() - 4);
            match random.u8(..10) {
                0 => text.push(random.char(..)),
                1..=3 => text.push_str(random.choice(&oddities).unwrap()),
                _ => text.push_str(&words[start..start + random.usize(1..4)].join(" ")),
            }
            text.push_str(if random.u8(..4) == 0 { "" } else { " " });
        }
        let asked: Vec<_> = ASKED.into_iter().filter(|_| random.u8(..4) == 0).collect();
        let context = Context {
            now: random.choice([NOW, NOW, DateTime::MIN, DateTime::MAX]).unwrap(),
            asked: &asked,
            day_first: random.choice([None, Some(true), Some(false)]).unwrap(),
            nearby: &["kuroshio counter", "the table"],
            allergies: &["sesame".into(), String::new()],
            language: random.choice(Language::ALL).unwrap(),
            stage: random.choice([Stage::Searching, Stage::Choosing, Stage::Settled]).unwrap(),
            names: &["The Golden Dragon", "", "7", "the"][..random.usize(..=4)],
        };
        let outcome = std::panic::catch_unwind(|| {
            drop((agent::statements(&text, &context), agent::message(&text, &context)));
            serde_json::to_string(&(read(&text, &context), understand(&text, &context)))
        });
        assert!(matches!(outcome, Ok(Ok(_))), "{text:?} in {context:?}");
    }
}

#[test]
fn the_longest_message_gives_a_short_reading() {
    for unit in ["1 or 2 ", "me and ", "in Oslo, ", "friday 7pm or ", "allergic to kiwi ", "9", "a"]
    {
        let text = unit.repeat(12_000 / unit.len());
        let reading = serde_json::to_string(&read(&text, &Context::at(NOW))).unwrap();
        assert!(reading.len() < 1_000, "{unit}: {reading}");
    }
}
