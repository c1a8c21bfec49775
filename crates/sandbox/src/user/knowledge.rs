//! What a user knows besides the table that they want: allergies, contacts and so on.

use maitre_language::agent::{Message, Proposal, Sought};
use maitre_places::fold;
use maitre_runtime::Params;
use serde_json::{Value, json};

use crate::records::{items, plain};

/// The facts that `Wishes` holds.
pub(super) const OF_TABLE: [&str; 5] = ["venue", "date", "time", "date_time", "party_size"];
/// The other facts that the reader knows a question for.
const NAMES: [(Sought, &str); 8] = [
    (Sought::Allergies, "allergies"),
    (Sought::Dietary, "dietary"),
    (Sought::Needs, "needs"),
    (Sought::Area, "area"),
    (Sought::Name, "name"),
    (Sought::Email, "email"),
    (Sought::Phone, "phone"),
    (Sought::ConfirmationNumber, "confirmation_number"),
];
/// The facts that answer an open question, such as "anything else I should tell them?".
const REQUIREMENTS: [&str; 3] = ["allergies", "dietary", "needs"];
const NO_ALLERGIES: [&str; 5] =
    ["no allerg", "no known allerg", "no food allerg", "nobody has any allerg", "allergies none"];
/// The digits of a phone number that are the same however it is written.
const LOCAL_DIGITS: usize = 7;

/// Whether the reader knows a question for a fact of this name.
pub(super) fn is_known(name: &str) -> bool {
    OF_TABLE.contains(&name) || NAMES.iter().any(|(_, known)| *known == name)
}

/// Whether all of a fact is in a folded text.
fn is_in(value: &Value, text: &str) -> bool {
    let parts = if value.is_array() { items(value) } else { std::slice::from_ref(value) };
    !parts.is_empty()
        && parts
            .iter()
            .all(|part| format!(" {text} ").contains(&format!(" {} ", fold(&plain(part)))))
}

/// Whether a text has one of the facts that they know.
pub(super) fn is_repeated(knows: &Params, text: &str) -> bool {
    knows.values().any(|value| is_in(value, &fold(text)))
}

/// The facts that a message asks for, by name. What a proposal already says is not said again, so
/// that the reply to it can be a plain yes.
pub(super) fn asked_for(
    knows: &Params,
    message: &Message,
    text: &str,
    prompt: &str,
) -> Vec<(String, Value)> {
    let (questions, text) = (fold(&message.questions.join(" ")), fold(text));
    let is_required = |name: &str| {
        message.seeks.contains(&Sought::Requirements)
            && REQUIREMENTS.contains(&name)
            && knows.get(name).is_some_and(|it| *it != json!([]))
    };
    let sought =
        NAMES.iter().filter(|(sought, name)| message.seeks.contains(sought) || is_required(name));
    let sought = sought.map(|(_, name)| *name);
    // A fact of any other name is asked for by that name's words.
    let is_named = |name: &&str| {
        !is_known(name)
            && name.split('_').all(|word| questions.contains(word.trim_end_matches('s')))
    };
    let value = |name: &str| match (knows.get(name), name) {
        (Some(value), _) => Some(value.clone()),
        (None, "name") => {
            let parts: Vec<_> = ["first_name", "last_name"]
                .iter()
                .filter_map(|it| knows.get(*it))
                .map(plain)
                .collect();
            (!parts.is_empty()).then(|| parts.join(" ").into())
        }
        (None, "allergies") if !prompt.contains("allerg") => Some(json!([])),
        _ => None,
    };
    let is_said =
        |value: &Value| matches!(message.proposal, Some(Proposal::Act(_))) && is_in(value, &text);
    let names = sought.chain(knows.keys().map(String::as_str).filter(is_named));
    names.filter_map(|name| Some((name.into(), value(name).filter(|it| !is_said(it))?))).collect()
}

/// The facts that a summary gets wrong.
pub(super) fn misstated(knows: &Params, text: &str) -> Vec<(String, Value)> {
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    let is_address = |word: &str| {
        word.split_once('@').is_some_and(|(_, domain)| domain.starts_with(char::is_alphabetic))
    };
    let is_wrong = |(name, value): &(&String, &Value)| match name.as_str() {
        "allergies" => {
            *value != &json!([]) && NO_ALLERGIES.iter().any(|it| fold(text).contains(it))
        }
        "email" => {
            text.split_whitespace().any(is_address) && !fold(text).contains(&fold(&plain(value)))
        }
        "phone" => {
            let known = digits(&plain(value));
            let local = &known[known.len().saturating_sub(LOCAL_DIGITS)..];
            let runs = text.split(|c: char| !c.is_ascii_digit() && !"+-() ".contains(c));
            // A date and its hour have ten digits too.
            let phones: Vec<_> = runs
                .filter(|run| !run.trim().starts_with("20"))
                .map(digits)
                .filter(|it| it.len() >= 10)
                .collect();
            !phones.is_empty() && !phones.iter().any(|phone| phone.ends_with(local))
        }
        _ => false,
    };
    knows.iter().filter(is_wrong).map(|(name, value)| (name.clone(), value.clone())).collect()
}
