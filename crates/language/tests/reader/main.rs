//! The reader's tests. Their sentences are model-written.
#![cfg(test)]

mod acts;
mod agent;
mod allergies;
mod cancelling;
mod choices;
mod consent;
mod fees;
mod headcount;
mod languages;
mod line;
mod names;
mod party;
mod robustness;
mod when;
mod wishes;

use jiff::civil::{DateTime, date};
use maitre_language::{Asked, Context, Language, Stage, read, understand};
use serde_json::Value;

/// A Wednesday.
const NOW: DateTime = date(2027, 1, 6).at(12, 0, 0, 0);

fn asking(asked: &[Asked]) -> Context<'_> {
    Context { asked, ..Context::at(NOW) }
}

/// Checks a table of `sentence => reading` lines. The reading is whole, so that a row also shows
/// that nothing else was read.
#[track_caller]
fn check_in(context: &Context, table: &str) {
    check_with(table, |text| summary(&serde_json::to_value(read(text, context)).unwrap()));
}

#[track_caller]
fn check_with(table: &str, read: impl Fn(&str) -> String) {
    let mut wrong = Vec::new();
    for row in table.lines().map(str::trim).filter(|row| !row.is_empty()) {
        let (text, expected) = row.split_once(" =>").unwrap();
        let reading = read(text);
        if reading != expected.trim() {
            wrong.push(format!("{text} => {reading}"));
        }
    }
    assert!(wrong.is_empty(), "read otherwise:\n{}", wrong.join("\n"));
}

#[track_caller]
fn check(table: &str) {
    check_in(&Context::at(NOW), table);
}

/// Checks a table of `message => acts` lines, at a stage of a conversation in which the first two
/// restaurants have been shown.
#[track_caller]
fn check_acts(stage: Stage, language: Language, table: &str) {
    let nearby = ["Marlow", "Osteria Fico", "Cardamom House"];
    let (asked, names): (&[Asked], &[&str]) = match stage {
        Stage::Searching => (&[], &[]),
        Stage::Choosing => (&[Asked::Choice], &nearby[..2]),
        Stage::Settled => (&[Asked::Confirmation], &nearby[..1]),
    };
    let context = Context { names, nearby: &nearby, language, stage, ..asking(asked) };
    check_with(table, |text| {
        let acts = serde_json::to_value(understand(text, &context).acts).unwrap();
        acts.as_array().unwrap().iter().map(act_summary).collect::<Vec<_>>().join(", ")
    });
}

/// A note is given by its kind and its text.
fn act_summary(act: &Value) -> String {
    match (act.get("note"), act.get("ask")) {
        (Some(note), _) => format!("{}: {}", summary(&note["kind"]), summary(&note["text"])),
        (_, Some(question)) => match question["topic"].get("other") {
            Some(subject) => format!("topic={}", summary(&subject["typed"])),
            None => summary(question),
        },
        _ => summary(act),
    }
}

/// A reading in short: `date=01-08 party_size=2 cuisines=thai|korean`.
fn summary(value: &Value) -> String {
    let field = |(name, value): (&String, &Value)| match value {
        Value::Object(_) => summary(value),
        _ if name == "about" => format!("{}?", summary(value)),
        _ if name == "doubts" || name == "candidates" => summary(value),
        _ => format!("{name}={}", summary(value)),
    };
    match value {
        Value::Object(fields) => {
            fields.iter().map(field).collect::<Vec<_>>().join(" ").trim().into()
        }
        Value::Array(items) => items.iter().map(summary).collect::<Vec<_>>().join("|"),
        Value::String(text) => text.trim_start_matches("2027-").into(),
        _ => value.to_string(),
    }
}
