//! Errors and labels, in words for a person.

mod field_labels;
mod problems;
mod refusals;

use maitre_engine::Weekday;
use maitre_runtime::Error;
use maitre_text::{Locale, english};
pub(super) use refusals::{explain_to_staff, labelled, what_is_wrong};

/// A refusal in English that may name a field, for a link that a program made: "Redirect uri is required."
pub(super) fn explain(error: &Error) -> String {
    let details = &error.details;
    let text = match (&details.field, &details.problem, details.no_table) {
        (Some(field), Some(problem), _) => format!("{} {problem}.", field_in_words(field)),
        // The message would begin by repeating what was asked for.
        (.., Some(reason)) => english::reason(reason, details.opens_at),
        _ => error.message.clone(),
    };
    capitalised(&text)
}

/// A refusal in a guest's language. It never names a field or an action of the API.
pub(super) fn explain_to_guest(error: &Error, locale: Locale) -> String {
    let details = &error.details;
    if let Some(reason) = details.no_table {
        return locale.why_no_table(reason, details.opens_at);
    } else if let Some(fee) = &details.fee {
        return locale.say_sum("error-fee_due", fee).into();
    }
    let (key, general) = match details.field.as_deref().filter(|_| details.problem.is_some()) {
        Some(field) => {
            (format!("wrong-{}", field.split(['.', '[']).next().unwrap_or(field)), "wrong")
        }
        None => (format!("error-{}", error.code.name()), "error"),
    };
    locale.say(key).found().unwrap_or_else(|| locale.say(general).into())
}

/// `file.tables[2].max` is "tables 3, max".
fn field_in_words(field: &str) -> String {
    let word =
        |step: &str| step.parse::<usize>().map_or(format!(", {step}"), |n| format!(" {}", n + 1));
    let steps = field.trim_start_matches("file.").split(['.', '[', ']']);
    let words: String = steps.filter(|step| !step.is_empty()).map(word).collect();
    words.trim_start_matches(", ").replace('_', " ")
}

/// Each day of the week with its short name.
pub(super) fn weekdays(locale: &Locale) -> Vec<(Weekday, String)> {
    let keys = [
        "settings-mon",
        "settings-tue",
        "settings-wed",
        "settings-thu",
        "settings-fri",
        "settings-sat",
        "settings-sun",
    ];
    Weekday::all().zip(keys.map(|key| locale.say(key).into())).collect()
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
