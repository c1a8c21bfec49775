//! What a question is about when it has no usual topic, in words that a venue's facts can match.

use std::ops::Range;

use super::act::Subject;
use crate::{
    Context,
    text::{Lexicon, Sentence},
    translation::{is_plain, translate},
    words::{
        common::is_common,
        people::is_relation,
        wishes::{Wish, wish_at},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Amenity {
    /// Something that a restaurant has or allows, such as parking.
    Policy,
    /// Something that a diner may also ask for, such as a terrace.
    Wish,
    Unknown,
}

/// Each keyword, with the words that diners and venues use for it.
static POLICIES: Lexicon<&str> = Lexicon::new(&[
    ("parking", "parking, park, valet, garage, car park, my car, the car"),
    (
        "dress_code",
        "dress code, dresscode, dress, attire, wear, jacket, jackets, jeans, shorts, sneakers, \
         trainers, dress up",
    ),
    (
        "corkage",
        "corkage, byo, byob, own wine, own bottle, bring wine, bring a bottle, bring the wine",
    ),
    (
        "alcohol",
        "alcohol, alcoholic, liquor, liquors, booze, wine, wines, beer, beers, cocktail, \
         cocktails, drinks, drink, spirits, licensed, full bar, a bar, wine list, beverages",
    ),
    (
        "live_music",
        "live music, live band, live bands, music, band, bands, jazz, entertainment, musicians, dj",
    ),
    (
        "children",
        "kid friendly, child friendly, family friendly, kids menu, childrens menu, kids allowed, \
         children allowed, allow kids, allow children, for kids, for children, kids welcome, \
         children welcome",
    ),
    ("dogs", "dog, dogs, pet, pets, puppy, dog friendly, pet friendly"),
    ("diet", "diets, special diets, dietary, special diet"),
    ("wifi", "wifi, wi fi, internet"),
    (
        "payment",
        "credit card, credit cards, cards, by card, cash, amex, visa, mastercard, apple pay, \
         payment, payments, american express, split the bill",
    ),
    (
        "transit",
        "transit, subway, metro, bus, station, public transport, public transportation, tube, transport",
    ),
    ("smoking", "smoking, smoke"),
    ("tipping", "tip, tips, tipping, gratuity, service charge"),
    ("takeaway", "takeaway, take away, takeout, take out, delivery, deliver"),
    ("air_conditioning", "air conditioning, air conditioned, aircon"),
]);
/// Other words for the same things. They count in a venue's text, but alone make no question.
static SYNONYMS: Lexicon<&str> = Lexicon::new(&[
    ("children", "kids, kid, children, child, baby, babies, toddler, toddlers, families"),
    ("wheelchair", "access, disabled, disability"),
    ("payment", "pay, card"),
    ("private", "private events, events, groups"),
]);

/// The things that a clause speaks of. All of its unknown words together make one.
pub(super) fn subjects(s: &Sentence) -> Vec<(Subject, Amenity)> {
    let (mut subjects, mut unknown, mut at) = (Vec::new(), Vec::new(), 0);
    let subject = |keywords: Vec<String>, span: Range<usize>, may_be_need| Subject {
        keywords,
        typed: s.typed(span).into(),
        may_be_need,
    };
    while at < s.len() {
        at = if let Some((keyword, end)) = POLICIES.at(s, at) {
            subjects.push((subject(vec![keyword.into()], at..end, false), Amenity::Policy));
            end
        } else if let Some((wish, end)) = wish_at(s, at) {
            let (keywords, may_be_need) = keywords_of(wish);
            let wanted =
                subject(keywords.into_iter().map(Into::into).collect(), at..end, may_be_need);
            subjects.extend((!wanted.keywords.is_empty()).then_some((wanted, Amenity::Wish)));
            end
        } else {
            let is_content =
                s.is_word(at) && !is_plain(s.word(at)) && !is_common(s, at) && !is_relation(s, at);
            unknown.extend(is_content.then_some(at));
            at + 1
        };
    }
    if let (true, [first, .., last] | [first @ last]) = (subjects.is_empty(), &unknown[..]) {
        let keywords = unknown.iter().take(8).map(|at| keyword_at(s, *at)).collect();
        subjects
            .push((subject(keywords, *first..(last + 1).min(first + 8), false), Amenity::Unknown));
    }
    subjects
}

fn keywords_of(wish: Wish) -> (Vec<&'static str>, bool) {
    match wish {
        Wish::Diet(word) | Wish::Need(word) | Wish::Avoided(word) => (vec![word], true),
        Wish::Allergen(words) => ([words, &["allergy"]].concat(), true),
        Wish::Drawback(remedy) => (vec![remedy.word()], false),
        Wish::Mood(word) | Wish::Occasion(word) | Wish::Area(word) | Wish::Cuisine(word) => {
            (vec![word], false)
        }
        Wish::Price(_) => (Vec::new(), false),
    }
}

fn keyword_at(s: &Sentence, at: usize) -> String {
    let word = s.word(at);
    match SYNONYMS.at(s, at) {
        Some((keyword, _)) => keyword.into(),
        None if word.starts_with("allerg") => "allergy".into(),
        None => word.strip_suffix('s').unwrap_or(word).into(),
    }
}

/// The keywords of a venue's text, such as a tag or a fact's topic, in any of the languages. They
/// are those that a question about it would have.
pub fn keywords(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('_', " ");
    let s = &translate(&text, &Context::at(Default::default())).sentence;
    let known = subjects(s).into_iter().flat_map(|(subject, _)| subject.keywords);
    let words = (0..s.len()).filter(|at| s.is_word(*at) && !is_plain(s.word(*at)));
    let is_diet = (0..s.len()).any(|at| matches!(wish_at(s, at), Some((Wish::Diet(_), _))));
    known.chain(words.map(|at| keyword_at(s, at))).chain(is_diet.then(|| "diet".into())).collect()
}
