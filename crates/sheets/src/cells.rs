//! The values in cells, other than dates.

use maitre_engine::State;

use crate::columns::squeezed;

const STATES: [(State, &str); 6] = [
    (State::Booked, "booked unconfirmed notconfirmed leftmessage noanswer wrongnumber"),
    (
        State::Confirmed,
        "confirmed reserved pending expected upcoming active accepted arrived allarrived \
         partiallyarrived late runninglate notreconciled confirme confirmee bestatigt confirmada confermata",
    ),
    (State::Seated, "seated partiallyseated assumedseated appetizer entree dessert checkdropped"),
    (
        State::Completed,
        "completed complete done finished assumedfinished assumeddone left paid departed \
         checkedout closed cleared termine terminee abgeschlossen completada",
    ),
    (
        State::Cancelled,
        "declined rejected deleted latecancel latecancellation annule annulee storniert annullata",
    ),
    (State::NoShow, "noshow noshowed didnotshow didntshow missed absent nichterschienen"),
];

/// What goes with the last name that follows it.
const PARTICLES: [&str; 14] =
    ["van", "von", "de", "der", "den", "del", "della", "di", "da", "dos", "du", "la", "le", "ter"];

pub(crate) fn state(cell: &str, mapped: &[(String, State)]) -> Option<State> {
    let word = squeezed(cell);
    let own = mapped.iter().find(|(theirs, _)| *theirs == word).map(|&(_, state)| state);
    let usual = || STATES.iter().find(|(_, words)| words.split(' ').any(|known| known == word));
    let is_cancelled = ["cancel", "guestcancel"].iter().any(|start| word.starts_with(start));
    own.or_else(|| usual().map(|&(state, _)| state)).or(is_cancelled.then_some(State::Cancelled))
}

pub(crate) fn flag(cell: &str) -> Option<bool> {
    match &*squeezed(cell) {
        "true" | "yes" | "y" | "1" | "x" | "vip" | "optedin" | "oui" | "ja" | "si" | "wahr"
        | "vrai" => Some(true),
        "false" | "no" | "n" | "0" | "optedout" | "non" | "nein" | "falsch" | "faux" => Some(false),
        _ => None,
    }
}

/// Such as `4`, `4.0` or `4 guests`.
pub(crate) fn count(cell: &str) -> Option<i64> {
    let plain = maitre_places::in_ascii(cell);
    let digits = plain.trim_end_matches(|c: char| c.is_alphabetic() || c.is_whitespace());
    // 1,000 is one in some countries, and a thousand in others.
    let is_grouped = digits.split_once(['.', ',']).is_some_and(|(_, rest)| rest.len() == 3);
    let number = digits.replace(',', ".").parse::<f64>().ok().filter(|_| !is_grouped)?;
    (number.fract() == 0.0 && (0.0..1e15).contains(&number)).then_some(number as i64)
}

/// Such as `90`, `90 min` or `1:30`.
pub(crate) fn minutes(cell: &str) -> Option<i64> {
    match cell.split(':').collect::<Vec<_>>()[..] {
        [hours, minutes] | [hours, minutes, "00"] => Some(count(hours)? * 60 + count(minutes)?),
        _ => count(cell),
    }
}

/// A list as JSON, or with one of `marks` between its items.
pub(crate) fn items(cell: &str, marks: &[char]) -> Vec<String> {
    let listed = cell.starts_with('[').then(|| serde_json::from_str(cell).ok()).flatten();
    let parts = || cell.split(marks).map(str::trim).filter(|item| !item.is_empty());
    listed.unwrap_or_else(|| parts().map(String::from).collect())
}

/// What other systems write where they have, or will give, no value.
pub(crate) fn is_placeholder(cell: &str) -> bool {
    let words = ["n/a", "null", "none", "undefined", "#n/a"];
    cell.chars().all(|c| "*-\u{2013}\u{2014}\u{2022} ".contains(c))
        || words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// The first and the last name. A name of one word is a last name.
pub(crate) fn split_name(name: &str) -> (String, String) {
    let is_suffix = |word: &str| ["jr", "sr", "ii", "iii", "iv"].contains(&&*squeezed(word));
    if let Some((last, first)) = name.split_once(',').filter(|(_, rest)| !is_suffix(rest)) {
        return (first.trim().into(), last.trim().into());
    }
    let words: Vec<&str> = name.split_whitespace().collect();
    let mut start = words.iter().rposition(|word| !is_suffix(word)).unwrap_or(0);
    while start > 1 && PARTICLES.contains(&&*words[start - 1].to_lowercase()) {
        start -= 1;
    }
    (words[..start].join(" "), words[start..].join(" "))
}
