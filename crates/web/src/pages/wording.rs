//! Errors and labels, in words for a person.

use maitre_runtime::Error;

use crate::LOCALE;

/// A refusal in words for a person: "Tables 3, max must be a number."
pub(super) fn explain(error: &Error) -> String {
    let details = &error.details;
    let text = match (&details.field, &details.problem, details.no_table) {
        (Some(field), Some(problem), _) => format!("{} {problem}.", field_in_words(field)),
        // The message would begin by repeating what was asked for.
        (.., Some(reason)) => LOCALE.reason_and_opening(reason, details.opens_at),
        _ => error.message.clone(),
    };
    capitalised(&text)
}

/// `file.tables[2].max` is "tables 3, max".
fn field_in_words(field: &str) -> String {
    let word =
        |step: &str| step.parse::<usize>().map_or(format!(", {step}"), |n| format!(" {}", n + 1));
    let steps = field.trim_start_matches("file.").split(['.', '[', ']']);
    let words: String = steps.filter(|step| !step.is_empty()).map(word).collect();
    words.trim_start_matches(", ").replace('_', " ")
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
