//! What the concierge asks when something is missing or could be read in two ways.

use maitre_language::{Asked, Doubt};

use crate::conversation::Requirements;

fn either(choices: impl Iterator<Item = impl ToString>, otherwise: &str) -> String {
    let choices: Vec<String> = choices.map(|choice| choice.to_string()).collect();
    if (2..=4).contains(&choices.len()) {
        format!("Do you mean {}?", choices.join(" or "))
    } else {
        otherwise.into()
    }
}

pub(crate) fn about(doubt: &Doubt) -> (String, Vec<Asked>) {
    match doubt {
        Doubt::Date(days) => (
            either(days.iter().map(|day| day.strftime("%A %-d %B")), "Which day exactly?"),
            vec![Asked::Date],
        ),
        Doubt::PastDate(_) => {
            ("That day has passed. Which day would you like?".into(), vec![Asked::Date])
        }
        Doubt::Time(times) => (
            either(times.iter().map(|time| time.strftime("%H:%M")), "At what time?"),
            vec![Asked::Time],
        ),
        Doubt::PartySize(sizes) => (
            either(sizes.iter().map(|size| format!("{size} people")), "How many are you in all?"),
            vec![Asked::PartySize],
        ),
        Doubt::Number(n) => (
            format!("Do you mean {n} people, or at {n} o'clock?"),
            vec![Asked::Time, Asked::PartySize],
        ),
        Doubt::Choice(places) => (
            either(places.iter().map(|n| format!("number {n}")), "Which one, by its number?"),
            vec![Asked::Choice],
        ),
        Doubt::Name(_) => {
            ("You named more than one. Which should I try first?".into(), vec![Asked::Place])
        }
        Doubt::Allergy => {
            ("What is the allergy to? I will tell the restaurant.".into(), vec![Asked::Allergy])
        }
    }
}

/// One question for all that is missing.
pub(crate) fn missing(requirements: &Requirements) -> (String, Vec<Asked>) {
    let parts = [
        (requirements.date.is_none(), Asked::Date, "which day"),
        (requirements.when.is_none(), Asked::Time, "what time"),
        (requirements.party_size.is_none(), Asked::PartySize, "how many people"),
    ];
    let (asked, words): (Vec<_>, Vec<_>) =
        parts.into_iter().filter(|part| part.0).map(|part| (part.1, part.2)).unzip();
    let list = words.split_last().filter(|(_, others)| !others.is_empty());
    let list =
        list.map_or(words.concat(), |(last, others)| format!("{} and {last}", others.join(", ")));
    (format!("Please tell me {list}."), asked)
}
