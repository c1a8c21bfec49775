//! The grammar of allergies: "allergic to eggs and kiwi", "a nut allergy", "coeliac".

use std::ops::Range;

use super::negation::{Stance, stated};
use crate::{
    Asked, Context, Reading,
    preferences::add,
    text::{Phrases, Sentence},
    words::{
        common::is_common,
        preferences::{ALLERGENS, AVOIDED, CONDITIONS},
        wishes::is_wish,
    },
};

const MAX_LISTED: usize = 16;
/// Uncommon allergens come from the diner's own words, so their number needs a bound.
const MAX_ALLERGIES: usize = 40;

pub(crate) static ALLERGY_WORDS: Phrases = Phrases::new(
    "allergic, allergy, allergies, intolerant, intolerance, intolerances, sensitive, sensitivity, \
     anaphylactic, anaphylaxis, epipen, reaction, reactions, reacts",
);
static LINKS: Phrases = Phrases::new(
    "and, or, /, +, nor, plus, as well as, also, to, all, any, both, raw, most, everything with, \
     anything with, anything containing, food with, foods with, kinds of, types of, for, the, at",
);
/// Words that stand beside "allergy" without naming an allergen.
static QUALIFIERS: Phrases = Phrases::new(
    "severe, severely, serious, seriously, bad, badly, mild, mildly, slight, slightly, strong, \
     major, minor, deadly, deathly, highly, extremely, extreme, threatening, known, multiple, \
     several, dietary, terrible, airborne, kids, kid, child, childs, son, sons, daughter, \
     daughters, wife, wifes, husband, husbands, partner, friend, friends, guest, guests, mom, \
     mum, dad, everyone, nobody, hes, shes, whos, handle, handles, accommodate, accommodates, \
     note, regarding, mention, forgot, things, stuff, foods, bit, little, quite, super, cater, \
     caters, takes, understands, sister, brother, mother, father, girlfriend, boyfriend, real, \
     actual, true, main",
);

/// Records the allergies that the message names. Returns true if it hints at an allergy whose
/// allergen could not be read.
pub(crate) fn find(s: &mut Sentence, context: &Context, reading: &mut Reading) -> bool {
    let mut is_unnamed = false;
    if context.asks(Asked::Allergy) && !ALLERGY_WORDS.is_in(s, 0..s.len()) {
        for item in listed_after(s, s.past(0, &["its", "just"]), true) {
            record(s, &item, true, reading);
            s.claim(item);
        }
    }
    for at in 0..s.len() {
        if CONDITIONS.starts(s, at) && !is_denied(s, at) {
            add(&mut reading.preferences.allergies, "gluten");
            add(&mut reading.preferences.dietary, "gluten_free");
        }
        // Any mention of nuts hints at an allergy, even in a phrase that no rule matches.
        is_unnamed |=
            s.is(at, &["peanut", "peanuts", "nut", "nuts"]) && !ALLERGY_WORDS.starts(s, at + 1);
        // "She is allergic to fish, and he to peanuts".
        if s.is(at, &["to"])
            && !reading.preferences.allergies.is_empty()
            && !ALLERGY_WORDS.starts(s, at.saturating_sub(1))
            && !is_denied(s, at)
        {
            listed_after(s, at, false).into_iter().for_each(|item| {
                record(s, &item, true, reading);
                s.claim(item);
            });
        }
        if !ALLERGY_WORDS.starts(s, at) {
            continue;
        }
        let is_allergy = ["allerg", "anaph"].iter().any(|stem| s.word(at).starts_with(stem))
            || s.word(at).starts_with("react") && s.is(at + 1, &["to"]);
        let mut items = listed_before(s, at, s.is(at, &["allergy", "allergies", "intolerance"]));
        let start = items.last().map_or(at, |item| item.start);
        if s.is(at + 1, &["to", ":", "-", "("]) || items.is_empty() {
            let is_open = is_allergy || s.word(at).starts_with("intol");
            items.extend(listed_after(s, at + 1, is_open && s.is(at + 1, &["to", ":"])));
        }
        let is_denied = is_denied(s, start);
        is_unnamed |= items.is_empty() && !is_denied && (is_allergy || s.word(at) == "epipen");
        for item in items {
            if !is_denied {
                record(s, &item, is_allergy, reading);
            }
            s.claim(item);
        }
    }
    is_unnamed
}

/// "No allergies", "not allergic to fish". A bare "no" before an allergen is more likely an answer
/// that lacks its comma, and to miss an allergy is the worse mistake.
fn is_denied(s: &Sentence, start: usize) -> bool {
    let start = start - usize::from(s.follows(start, &["food", "known", "dietary"]));
    let is_answer = s.follows(start, &["no"]) && ALLERGENS.at(s, start).is_some() && start == 1;
    stated(s, &(start..start)).is_some_and(|stance| stance == Stance::Refused)
        && !is_answer
        && !(start.saturating_sub(3)..start).any(|at| s.is(at, &["too", "had"]))
}

pub(crate) fn record(s: &Sentence, item: &Range<usize>, is_allergy: bool, reading: &mut Reading) {
    let preferences = &mut reading.preferences;
    match (AVOIDED.at(s, item.start), ALLERGENS.at(s, item.start)) {
        (Some((diet, _)), _) if !is_allergy => add(&mut preferences.dietary, diet),
        (_, Some((allergens, _))) => {
            allergens.iter().for_each(|allergen| add(&mut preferences.allergies, allergen));
        }
        _ if preferences.allergies.len() < MAX_ALLERGIES => {
            let words: Vec<_> = item.clone().map(|at| s.word(at)).collect();
            add(&mut preferences.allergies, &words.join("_"));
        }
        _ => {}
    }
}

pub(crate) fn may_be_allergen(s: &Sentence, at: usize) -> bool {
    s.is_word(at)
        && s.word(at).len() > 2
        && !is_common(s, at)
        && !QUALIFIERS.starts(s, at)
        && !ALLERGY_WORDS.starts(s, at)
        && !is_wish(s, at)
}

/// The list after "allergic to". It holds words that no table knows only if `is_open`.
fn listed_after(s: &Sentence, from: usize, is_open: bool) -> Vec<Range<usize>> {
    let mut items = Vec::new();
    let mut at = s.past(from, &[":", "-", "(", ",", "is", "are"]);
    while items.len() < MAX_LISTED {
        let is_bare_comma = !items.is_empty() && s.follows(at, &[","]) && !LINKS.starts(s, at);
        at = LINKS.skip(s, at);
        // In "allergic to eggs at Chez Paul" the list has ended.
        if !items.is_empty() && s.follows(at, &["at", "the"]) && ALLERGENS.at(s, at).is_none() {
            break;
        }
        let end = match ALLERGENS.at(s, at) {
            Some((_, end)) => end,
            None if is_open && may_be_allergen(s, at) && !(is_bare_comma && s.is_capital(at)) => {
                let goes_on = may_be_allergen(s, at + 1) && ALLERGENS.at(s, at + 1).is_none();
                at + 1 + usize::from(goes_on)
            }
            None => break,
        };
        items.push(at..end);
        at = s.past(end, &[","]);
    }
    items
}

/// The list before "allergy", the nearest item first.
fn listed_before(s: &Sentence, head: usize, is_open: bool) -> Vec<Range<usize>> {
    let mut items: Vec<Range<usize>> = Vec::new();
    let mut end = head;
    while items.len() < MAX_LISTED && end > 0 {
        let is_joined = items.is_empty() || s.is(end, &["and", "or", "/"]);
        let start = match ALLERGENS.before(s, end) {
            Some((_, start)) => start,
            None if is_open && is_joined && may_be_allergen(s, end - 1) => end - 1,
            None => break,
        };
        items.push(start..end);
        end = start - usize::from(s.follows(start, &["and", "or", "/"]));
        end -= usize::from(s.follows(end, &[","]));
    }
    items
}
