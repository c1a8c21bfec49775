//! Matches a diner's words with a venue's name, cuisine and tags. All of them are folded.

use maitre_places::fold;
use maitre_store::VenueListing;
use strsim::{damerau_levenshtein, normalized_damerau_levenshtein};

const FILLERS: &str = "a an the in at near for with and food cuisine restaurant restaurants city";
/// How alike two whole names must be, from 0 to 1, for one to be a slip for the other.
const ALIKE: f64 = 0.8;
/// And by how many bytes their lengths may differ.
const MOST_LENGTH_GAP: usize = 3;
/// Each cuisine, and the narrower ones that count as it.
const KINDS: [(&str, &[&str]); 5] = [
    ("japanese", &["sushi", "ramen", "izakaya"]),
    ("italian", &["pizza", "pizzeria"]),
    ("steak", &["steakhouse"]),
    ("mediterranean", &["greek", "lebanese", "turkish", "spanish"]),
    ("asian", &["chinese", "japanese", "sushi", "korean", "thai", "vietnamese", "malaysian"]),
];

/// Drops filler words such as "restaurant", since every word of a search must match. Text with
/// nothing else is kept whole.
pub(crate) fn without_fillers(text: &str) -> String {
    let folded = fold(text);
    let words = folded.split(' ').filter(|word| !FILLERS.split(' ').any(|filler| filler == *word));
    let words: Vec<_> = words.collect();
    if words.is_empty() { folded } else { words.join(" ") }
}

/// A cuisine, and the narrower ones that count as it.
pub(crate) fn kinds_of(cuisine: &str) -> impl Iterator<Item = &str> {
    let kinds = KINDS.iter().filter(move |(kind, _)| *kind == cuisine);
    kinds.flat_map(|(_, kinds)| kinds.iter().copied()).chain([cuisine])
}

/// Whether `words` contain `wish` as whole words. They must have a space before each.
pub fn mentions(words: &str, wish: &str) -> bool {
    let wish = wish.replace(['_', '-'], " ");
    words.match_indices(&wish).any(|(at, _)| {
        words[..at].ends_with(' ')
            && words[at + wish.len()..].chars().next().is_none_or(|next| next == ' ')
    })
}

pub fn serves(words: &str, cuisine: &str) -> bool {
    kinds_of(cuisine).any(|kind| mentions(words, kind))
}

/// How well a name that a diner typed was matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameMatch {
    Exact,
    NearMiss,
}

/// Keeps the listings that have every word of `name`, or failing those, the ones that it misses
/// least. If it is near none, they are all kept, and the result is None.
pub fn keep_named(listings: &mut Vec<VenueListing>, name: &str) -> Option<NameMatch> {
    let name = without_fillers(name);
    let has_every_word = |it: &VenueListing| name.split(' ').all(|word| mentions(&it.name, word));
    if listings.iter().any(has_every_word) {
        listings.retain(has_every_word);
        return Some(NameMatch::Exact);
    }
    let slips: Vec<_> = listings.iter().map(|listing| slips(&name, listing)).collect();
    let fewest = slips.iter().flatten().min().copied()?;
    let mut slips = slips.into_iter();
    listings.retain(|_| slips.next() == Some(Some(fewest)));
    Some(NameMatch::NearMiss)
}

/// How many letters of `typed` are wrong, if it is a near miss of the listing's name or cuisine.
fn slips(typed: &str, listing: &VenueListing) -> Option<usize> {
    let own = || listing.name.split_whitespace().chain(listing.cuisine.split_whitespace());
    let of_word = |word: &str| own().filter_map(|own| slips_in_word(word, own)).min();
    let as_one_word = || {
        let longest = (typed.len() + MOST_LENGTH_GAP) as f64;
        let best_likeness = 1.0 - letters_missing(typed, &listing.name) as f64 / longest;
        if best_likeness < ALIKE {
            return None;
        }
        let [typed, own] = [typed, &without_fillers(&listing.name)].map(|it| it.replace(' ', ""));
        let is_alike = typed.len().abs_diff(own.len()) <= MOST_LENGTH_GAP
            && normalized_damerau_levenshtein(&typed, &own) >= ALIKE;
        is_alike.then(|| damerau_levenshtein(&typed, &own))
    };
    typed.split(' ').map(of_word).sum::<Option<usize>>().or_else(as_one_word)
}

/// How many letters of one word are wrong, if they are few enough. The longer spelling decides
/// whether two may be, since a slip often drops letters.
fn slips_in_word(typed: &str, own: &str) -> Option<usize> {
    let allowed = if typed.len().max(own.len()) >= 8 { 2 } else { usize::from(typed.len() >= 4) };
    let may_be_near =
        own.len().abs_diff(typed.len()) <= allowed && letters_missing(typed, own) <= allowed;
    may_be_near.then(|| damerau_levenshtein(own, typed)).filter(|&slips| slips <= allowed)
}

/// How many different letters of `typed` are not in `own`. Each is at least one slip, and this is
/// much quicker to count.
fn letters_missing(typed: &str, own: &str) -> usize {
    let letters = |text: &str| text.chars().fold(0_u64, |set, it| set | 1 << (u32::from(it) % 64));
    (letters(typed) & !letters(own) & !letters(" ")).count_ones() as usize
}
