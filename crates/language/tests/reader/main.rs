//! The reader's tests. Their sentences are model-written.
#![cfg(test)]

mod choices;
mod consent;
mod line;
mod names;
mod party;
mod robustness;
mod when;
mod wishes;

use jiff::civil::{DateTime, date};
use maitre_language::{Asked, Context, read};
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
    let mut wrong = Vec::new();
    for row in table.lines().map(str::trim).filter(|row| !row.is_empty()) {
        let (text, expected) = row.split_once(" =>").unwrap();
        let reading = summary(&serde_json::to_value(read(text, context)).unwrap());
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
