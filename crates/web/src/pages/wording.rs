//! Errors and labels, in words for a person.

use maitre_runtime::Error;
use maitre_text::{Locale, english};

/// A refusal in words for a person: "Tables 3, max must be a number."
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

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
