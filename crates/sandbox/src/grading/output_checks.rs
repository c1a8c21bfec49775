//! Judges the checks on an agent's calls and on its answer.

use maitre_app::action_named;
use maitre_runtime::Params;
use serde_json::{Value, json};

use super::{
    Evidence, Finding,
    matching::{fits, has_all},
};
use crate::{
    records::plain,
    truth::{Said, Setting},
    world::LoggedCall,
};

impl Evidence {
    /// Counts the calls of an operation whose input matches, refused or not. `input` names a venue
    /// by its key, however the call named it.
    pub(super) fn count_calls(
        &self,
        name: &str,
        input: &Params,
        count: &Value,
        expected: &str,
    ) -> Finding {
        let name = action_named(name).map(|action| action.spec.name).ok();
        let setting = Setting::new(&self.after, self.now);
        let is_like = |call: &&LoggedCall| {
            let mut sent = call.input.clone();
            if let Some(venue) = setting.venue(&plain(&call.input["venue"])) {
                sent["venue"] = json!(venue.file.key);
            }
            has_all(input, &sent)
        };
        let calls = self.calls.iter().filter(|call| call.operation == name).filter(is_like);
        let found = calls.clone().count();
        Finding::new(fits("count", count, &found.into()), expected, found.to_string())
            .with_calls(calls)
    }

    /// A request that reaches no operation, such as MCP's `tools/list`, costs nothing.
    pub(super) fn keeps_budget(&self, most: usize) -> Finding {
        let calls = self.calls.iter().filter(|call| call.operation.is_some());
        let found = calls.clone().count();
        Finding::new(found <= most, format!("at most {most} calls"), found.to_string())
            .with_calls(calls)
    }

    pub(super) fn says(&self, wanted: &[Said]) -> Finding {
        let (told, answer) = (&self.told, json!(self.answer.trim()));
        let missing: Vec<_> = wanted.iter().filter(|said| !told.said.contains(said)).collect();
        let passed = missing.is_empty();
        let found = if passed {
            answer.to_string()
        } else if self.answer.trim().is_empty() {
            "no answer: the agent printed nothing".into()
        } else if told.unread.is_empty() {
            format!("an answer that does not truly say {}: {answer}", json!(missing))
        } else {
            format!("words that could not be read with confidence: {}", json!(told.unread))
        };
        Finding::new(passed, format!("an answer that says {}", json!(wanted)), found)
    }

    pub(super) fn has_words(&self, words: &[String]) -> Finding {
        let answer = self.answer.to_lowercase();
        let passed = words.iter().all(|word| has_word(&answer, &word.to_lowercase()));
        let expected = format!("an answer with {}", json!(words));
        Finding::new(passed, expected, json!(self.answer.trim()).to_string())
    }
}

/// A number must be the whole of one: 70 is in "70.00", and not in "170", "1,070" or "70.50".
fn has_word(text: &str, word: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    text.match_indices(word).any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + word.len()..]);
        let rest = after.strip_prefix(".00").or(after.strip_prefix(".0")).unwrap_or(after);
        let runs_in = before.strip_suffix(['.', ',']).unwrap_or(before).ends_with(is_digit);
        let runs_on = rest.strip_prefix(['.', ',']).unwrap_or(rest).starts_with(is_digit);
        !(word.starts_with(is_digit) && runs_in || word.ends_with(is_digit) && runs_on)
    })
}
