//! Finds a nearby restaurant's name in a message. Grammar alone cannot, if no "at" comes before it.

use maitre_language::Reading;
use maitre_places::fold;

const DENIALS: [&str; 6] = ["not", "no", "except", "but", "than", "avoid"];

/// A name as it was typed, and the message without it.
pub(crate) struct Named {
    pub name: String,
    pub rest: String,
}

/// Finds the longest of `names`, which are folded, that the message uses as a name.
pub(crate) fn find_name(
    text: &str,
    names: &[String],
    read: impl Fn(&str) -> Reading,
) -> Option<Named> {
    let typed: Vec<&str> = text.split_whitespace().collect();
    let folded: Vec<String> = typed.iter().map(|word| fold(word)).collect();
    let names: std::collections::HashSet<&str> =
        names.iter().map(|name| name.trim().trim_start_matches("the ")).collect();
    let spans =
        (1..=6).rev().flat_map(|count| (count..=typed.len()).map(move |end| end - count..end));
    spans.filter(|span| names.contains(&*fold(&folded[span.clone()].join(" ")))).find_map(|span| {
        let (before, after) = (&typed[..span.start], &typed[span.end..]);
        let name =
            typed[span.clone()].join(" ").trim_matches(|c: char| !c.is_alphanumeric()).to_owned();
        let is_denied =
            folded[..span.start].iter().rev().take(3).any(|word| DENIALS.contains(&&**word));
        let opens_sentence = before.last().is_none_or(|word| word.ends_with(['.', '!', '?']));
        // "Table" may be a restaurant, but not in "Table for two".
        let has_capital = typed[span.end - 1].starts_with(char::is_uppercase)
            && (span.len() > 1 || !opens_sentence);
        let stands_out = span.len() > 1 || span.len() == typed.len();
        let alone = read(&name);
        let is_name = match has_capital {
            true => {
                alone.date.is_none()
                    && alone.party_size.is_none()
                    && (span.len() > 1 || alone.preferences.is_empty())
            }
            false => stands_out && alone == Reading::default(),
        };
        (is_name && !is_denied)
            .then(|| Named { name, rest: [before, &[","], after].concat().join(" ") })
    })
}
