//! Scores the reader on files of labelled sentences, one JSON case a line.
//!
//! `cargo bench -p maitre-language --bench sentences -- [--misses] FILE...`

use std::{error::Error, hint::black_box, time::Instant};

use jiff::civil::DateTime;
use maitre_language::{Asked, Context, Reading, read};
use serde::Deserialize;
use serde_json::{Map, Value};

const TIMED_PASSES: usize = 21;

#[derive(Deserialize)]
struct Case {
    text: String,
    now: DateTime,
    asked: Vec<Asked>,
    expect: Map<String, Value>,
    /// Only the party size is labelled.
    #[serde(default)]
    partial: bool,
    /// A yes that also asks something, which is not scored.
    #[serde(default)]
    question: bool,
}

impl Case {
    fn read(&self) -> Reading {
        read(&self.text, &Context { asked: &self.asked, ..Context::at(self.now) })
    }

    fn consent(&self) -> Option<bool> {
        self.expect.get("consent").and_then(Value::as_bool)
    }

    /// Every expected value is read and none is invented.
    fn is_met_by(&self, reading: &Value) -> bool {
        let fields: &[&str] = match self.consent() {
            Some(_) => &["consent"],
            None if self.partial => &["party_size"],
            None => &["date", "time", "party_size"],
        };
        fields.iter().all(|field| reading.get(field) == self.expect.get(*field))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let show_misses = std::env::args().any(|argument| argument == "--misses");
    for path in std::env::args().skip(1).filter(|argument| !argument.starts_with('-')) {
        let file = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        let cases = file.lines().map(serde_json::from_str).collect::<Result<Vec<Case>, _>>()?;
        println!("{path}");
        print_accuracy(&cases, show_misses)?;
        println!("  {:.1} µs a sentence", median_micros(&cases));
    }
    Ok(())
}

fn print_accuracy(cases: &[Case], show_misses: bool) -> serde_json::Result<()> {
    let mut outcomes = Vec::new();
    for case in cases.iter().filter(|case| !case.question) {
        let reading = serde_json::to_value(case.read())?;
        let right = case.is_met_by(&reading);
        if show_misses && !right {
            let expected = serde_json::to_string(&case.expect)?;
            println!("  {} {:?}\n    want {expected} got {reading}", case.text, case.asked);
        }
        outcomes.push((case.consent(), right));
    }
    for (kind, label) in
        [(None, "slots right"), (Some(true), "yeses heard"), (Some(false), "others refused")]
    {
        let total = outcomes.iter().filter(|outcome| outcome.0 == kind).count();
        let right = outcomes.iter().filter(|outcome| **outcome == (kind, true)).count();
        if total > 0 {
            println!("  {label}: {right} of {total} ({:.1}%)", 100.0 * right as f64 / total as f64);
        }
    }
    Ok(())
}

/// The mean time a sentence in the median pass over the file.
fn median_micros(cases: &[Case]) -> f64 {
    let time_pass = |_| {
        let start = Instant::now();
        cases.iter().for_each(|case| drop(black_box(case.read())));
        start.elapsed()
    };
    let mut passes: Vec<_> = (0..TIMED_PASSES).map(time_pass).collect();
    passes.sort();
    passes[TIMED_PASSES / 2].as_secs_f64() * 1e6 / cases.len().max(1) as f64
}
