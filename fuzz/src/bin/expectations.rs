//! A check that is written as a sentence.

#![no_main]

// It is private to the sandbox, and needs nothing else of it.
#[path = "../../../crates/sandbox/src/grading/sentence.rs"]
mod sentence;

use sentence::{Claim, Sentence, When};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let read = text.parse::<Sentence>();
    if let Ok(
        Sentence::CoversWithinLimit(When { day, time })
        | Sentence::Party { claim: Claim::At(When { day, time }), .. },
    ) = read
    {
        let today = "2026-11-12".parse().expect("a date");
        drop(maitre_engine::LocalTime::on(day.from(today), time).to_string());
    }
});
