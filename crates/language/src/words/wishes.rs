//! Looks up which wish, if any, a phrase names.

use super::{
    cuisines::CUISINES,
    preferences::{
        ALLERGENS, AREAS, AVOIDED, CONDITIONS, DIETS, DRAWBACKS, MOODS, NEEDS, OCCASIONS,
        PRICE_LEVELS, Remedy,
    },
};
use crate::{PriceLevel, text::Sentence};

#[derive(Clone, Copy)]
pub(crate) enum Wish {
    Cuisine(&'static str),
    Diet(&'static str),
    Need(&'static str),
    Mood(&'static str),
    Occasion(&'static str),
    Area(&'static str),
    Price(PriceLevel),
    /// This and the next two variants mean something only when they are refused: "no pork".
    Avoided(&'static str),
    Allergen(&'static [&'static str]),
    Drawback(Remedy),
}

/// The longest wish that starts at `at`, and its end. In a tie, the table listed first wins.
pub(crate) fn wish_at(s: &Sentence, at: usize) -> Option<(Wish, usize)> {
    let words = [
        (&CUISINES, Wish::Cuisine as fn(_) -> _),
        (&DIETS, Wish::Diet),
        (&NEEDS, Wish::Need),
        (&MOODS, Wish::Mood),
        (&OCCASIONS, Wish::Occasion),
        (&AREAS, Wish::Area),
        (&AVOIDED, Wish::Avoided),
    ];
    let words = words
        .into_iter()
        .filter_map(|(table, wish)| table.at(s, at).map(|(word, end)| (wish(word), end)));
    words
        .chain(PRICE_LEVELS.at(s, at).map(|(level, end)| (Wish::Price(level), end)))
        .chain(ALLERGENS.at(s, at).map(|(allergens, end)| (Wish::Allergen(allergens), end)))
        .chain(DRAWBACKS.at(s, at).map(|(remedy, end)| (Wish::Drawback(remedy), end)))
        .min_by_key(|(_, end)| std::cmp::Reverse(*end))
}

/// The end of the wish that starts at `at`, unless it is one that only counts when refused.
pub(crate) fn wish_end(s: &Sentence, at: usize) -> Option<usize> {
    let (wish, end) = wish_at(s, at)?;
    (!matches!(wish, Wish::Avoided(_) | Wish::Allergen(_) | Wish::Drawback(_))).then_some(end)
}

pub(crate) fn is_wish(s: &Sentence, at: usize) -> bool {
    wish_end(s, at).is_some()
}

/// Whether a need of one person is named here, as opposed to a wish of the whole party.
pub(crate) fn is_need(s: &Sentence, at: usize) -> bool {
    let is_personal = |(wish, _)| {
        matches!(
            wish,
            Wish::Diet(_)
                | Wish::Need(_)
                | Wish::Avoided(_)
                | Wish::Allergen(_)
                | Wish::Drawback(_)
        )
    };
    s.word(at).starts_with("allerg")
        || CONDITIONS.starts(s, at)
        || wish_at(s, at).is_some_and(is_personal)
}
