//! What a diner says of health goes to the restaurant in their own words, since no grammar reads all of it.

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

/// The sentences of a message that touch on it.
pub(crate) fn in_words(text: &str) -> impl Iterator<Item = &str> {
    let is_concern = |sentence: &&str| {
        let words = format!(" {} ", fold(&sentence.replace('’', "'")));
        STEMS.iter().any(|stem| words.contains(&format!(" {stem}")))
            || PHRASES.iter().any(|phrase| words.contains(&format!(" {phrase} ")))
    };
    text.split_inclusive(['.', '!', '?', '\n']).map(str::trim).filter(is_concern)
}
