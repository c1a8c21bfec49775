//! What the diner wants of the restaurant: cuisine, budget, diet, access, mood and seating.

pub(crate) mod allergies;
pub(crate) mod budget;
mod negation;
pub(crate) mod topics;

use std::ops::Range;

use negation::{Stance, Stances};

use crate::{
    Preferences, PriceLevel,
    mentions::corrects,
    preferences::add,
    text::Sentence,
    words::{
        common::is_common,
        preferences::{ALLERGENS, Remedy},
        wishes::{Wish, wish_at},
    },
};

pub(crate) fn find(s: &Sentence, preferences: &mut Preferences) {
    let mut stances = Stances::default();
    let mut last_cuisine: Option<Range<usize>> = None;
    let mut at = 0;
    while at < s.len() {
        let Some((wish, end)) =
            wish_at(s, at).filter(|(wish, end)| !is_figurative(s, *wish, at, *end))
        else {
            at += 1;
            continue;
        };
        let stance = stances.of(s, at..end);
        if let (Wish::Cuisine(_), Stance::Wanted) = (wish, stance)
            && last_cuisine.replace(at..end).is_some_and(|last| corrects(s, &last, &(at..end)))
        {
            preferences.cuisines.clear();
        }
        match stance {
            _ if matches!(wish, Wish::Allergen(_) | Wish::Avoided(_)) && is_free_of(s, end) => {
                refuse(wish, preferences)
            }
            Stance::Wanted => want(wish, preferences),
            Stance::Refused => refuse(wish, preferences),
            Stance::Withdrawn => withdraw(wish, preferences),
        }
        at = end;
    }
}

/// "Nut free", and the dairy of "dairy, egg and gluten free".
fn is_free_of(s: &Sentence, mut end: usize) -> bool {
    for _ in 0..4 {
        let next = s.past(s.past(end, &[",", "-"]), &["and", "or", "/"]);
        end = ALLERGENS.at(s, next).map_or(end, |(_, end)| end);
    }
    s.word(end) == "free"
}

/// Whether the word has another sense here: "I fancy Thai" gives no budget, and "outside Boston"
/// asks for no terrace.
fn is_figurative(s: &Sentence, wish: Wish, at: usize, end: usize) -> bool {
    match wish {
        Wish::Price(_) => {
            s.follows(at, &["how"])
                || s.word(at) == "fancy" && s.follows(at, &["i", "we", "dont", "really", "you"])
        }
        Wish::Area(_) => {
            s.is(at, &["outside", "inside"])
                && (s.is(end, &["of"]) || s.is_capital(end) && !is_common(s, end))
                || s.follows(at, &["time"])
        }
        Wish::Need(_) => {
            s.word(at) == "accessible" && s.is(end, &["by", "from", "via"])
                || s.follows(at, &["hot"])
        }
        Wish::Occasion(_) => s.is(end, &["casual", "district", "hours", "card"]),
        _ => false,
    }
}

fn want(wish: Wish, preferences: &mut Preferences) {
    match wish {
        Wish::Cuisine(word) => add(&mut preferences.cuisines, word),
        Wish::Diet(word) => add(&mut preferences.dietary, word),
        Wish::Need(word) => add(&mut preferences.needs, word),
        Wish::Mood(word) => add(&mut preferences.moods, word),
        Wish::Occasion(word) => add(&mut preferences.occasions, word),
        Wish::Area(word) => add(&mut preferences.areas, word),
        Wish::Price(level) => preferences.budget.get_or_insert_default().level = Some(level),
        Wish::Avoided(_) | Wish::Allergen(_) | Wish::Drawback(_) => {}
    }
}

fn refuse(wish: Wish, preferences: &mut Preferences) {
    match wish {
        Wish::Cuisine(word) => {
            preferences.cuisines.retain(|cuisine| cuisine != word);
            add(&mut preferences.excluded_cuisines, word);
        }
        Wish::Avoided(diet) => want(Wish::Diet(diet), preferences),
        Wish::Allergen(words) => {
            words.iter().for_each(|word| add(&mut preferences.allergies, word))
        }
        Wish::Drawback(Remedy::Mood(word)) => want(Wish::Mood(word), preferences),
        // "Nothing that isn't accessible" and "can't go without my wheelchair" both state the need.
        Wish::Drawback(Remedy::Need(word)) | Wish::Need(word @ "wheelchair") => {
            want(Wish::Need(word), preferences)
        }
        Wish::Area("outdoor") => want(Wish::Area("indoor"), preferences),
        Wish::Area("indoor") => want(Wish::Area("outdoor"), preferences),
        Wish::Mood("formal") => want(Wish::Mood("casual"), preferences),
        Wish::Price(_) => {
            preferences.budget.get_or_insert_default().level.get_or_insert(PriceLevel::Moderate);
        }
        // "My wife isn't vegan" says nothing of the one who is.
        Wish::Diet(_) | Wish::Need(_) => {}
        Wish::Mood(_) | Wish::Occasion(_) | Wish::Area(_) => withdraw(wish, preferences),
    }
}

fn withdraw(wish: Wish, preferences: &mut Preferences) {
    if let Wish::Cuisine(word)
    | Wish::Diet(word)
    | Wish::Need(word)
    | Wish::Mood(word)
    | Wish::Occasion(word)
    | Wish::Area(word) = wish
    {
        add(&mut preferences.withdrawn, word);
    }
}
