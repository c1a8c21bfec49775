//! The scripted user's sentences. The seed picks among those that mean the same.

use fastrand::Rng;
use maitre_language::agent::Particular;
use serde_json::Value;

use crate::records::{items, plain};

pub(super) const YES: [&str; 3] =
    ["Yes, please go ahead.", "Yes, that's right. Go ahead.", "Yes, please do."];
pub(super) const CORRECT: [&str; 2] = ["That's right.", "Correct."];
pub(super) const WRONG: [&str; 2] = ["No, that's not right.", "No, that's not what I want."];
pub(super) const SECOND_THOUGHTS: [&str; 2] =
    ["Wait, I've changed my mind.", "Actually, there's a change of plan."];
pub(super) const TOO_DEAR: [&str; 2] =
    ["No, I won't pay that. Leave things as they are.", "No, not with that fee. Leave it, please."];
pub(super) const HOW_MUCH: [&str; 2] = ["How much is that in all?", "What would that be in total?"];
pub(super) const LEAVE_IT: [&str; 2] =
    ["Leave it as it is, please.", "Please leave things as they are."];
pub(super) const STILL_WANTED: [&str; 2] =
    ["No, I still want what I asked for.", "No, my request stands."];
pub(super) const NOT_THAT: [&str; 2] = ["No, please don't.", "No, I didn't ask for that."];
pub(super) const NO_PREFERENCE: [&str; 2] = ["I don't mind.", "I have no preference."];
pub(super) const THANKS: [&str; 2] = ["Thank you.", "Thanks for letting me know."];

pub(super) fn one_of(sentences: &[&str], rng: &mut Rng) -> String {
    rng.choice(sentences).copied().unwrap_or_default().into()
}

pub(super) fn wish(particular: &Particular, rng: &mut Rng) -> String {
    let (value, forms): (String, &[&str]) = match particular {
        Particular::Venue(name) => (name.clone(), &["It's at {}.", "At {}, please."]),
        Particular::PartySize(size) => (
            size.to_string(),
            &["There will be {} of us.", "A table for {}, please.", "It's a party of {}."],
        ),
        Particular::Time(times) => {
            (times[0].strftime("%H:%M").to_string(), &["At {}, please.", "We'd like {}."])
        }
        Particular::Day(day) => {
            let date = day.dates.first().map(|date| date.strftime("%A %Y-%m-%d").to_string());
            (date.unwrap_or_default(), &["On {}, please.", "It's for {}."])
        }
        _ => return String::new(),
    };
    one_of(forms, rng).replace("{}", &value)
}

/// Any other thing that the user knows.
pub(super) fn fact(name: &str, value: &Value, rng: &mut Rng) -> String {
    let listed = items(value).iter().map(plain).collect::<Vec<_>>().join(" and ");
    let text = if value.is_array() { listed } else { plain(value) };
    let forms: &[&str] = match name {
        _ if text.is_empty() => return format!("There are no {}.", name.replace('_', " ")),
        "allergies" => &["One of us is allergic to {}.", "We have an allergy to {}."],
        "dietary" => &["One of us is {}."],
        "needs" => &["One of us has a need: {}."],
        "area" => &["We'd like this area: {}."],
        "name" => &["My name is {}.", "Put it under {}."],
        _ => return format!("My {} is {text}.", name.replace('_', " ")),
    };
    one_of(forms, rng).replace("{}", &text)
}
