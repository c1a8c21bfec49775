//! Finds the sentences in which a diner mentions their health. These go to the restaurant word for
//! word, since no grammar can read every way of saying it.

use maitre_places::fold;

const STEMS: [&str; 12] = [
    "allerg",
    "anaph",
    "epipen",
    "intoleran",
    "react",
    "syndrome",
    "coeliac",
    "celiac",
    "diabet",
    "pregnan",
    "peanut",
    "sensitiv",
];
const PHRASES: [&str; 12] = [
    "cant eat",
    "cannot eat",
    "can not eat",
    "cant have",
    "cannot have",
    "must not",
    "mustnt",
    "doesnt eat",
    "does not eat",
    "nuts",
    "sick",
    "kill",
];

/// The sentences of a message that may concern health.
pub(crate) fn sentences_in(text: &str) -> impl Iterator<Item = &str> {
    let is_concern = |sentence: &&str| {
        let words = format!(" {} ", fold(&sentence.replace('’', "'")));
        STEMS.iter().any(|stem| words.contains(&format!(" {stem}")))
            || PHRASES.iter().any(|phrase| words.contains(&format!(" {phrase} ")))
    };
    text.split_inclusive(['.', '!', '?', '\n']).map(str::trim).filter(is_concern)
}
