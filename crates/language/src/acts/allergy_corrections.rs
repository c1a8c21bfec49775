//! Reads a correction of an allergy, which often lacks the word: "not shellfish, I meant sesame".
//!
//! To miss an allergy is the worse mistake. So a denied allergen is left out only if the denial is
//! plain, and one that an earlier message gave is never taken back.

use std::ops::Range;

use super::{
    clauses::Clause,
    food_lists::{FoodList, PARTICLES, speaks_of_allergy},
    openers::{Opener, opener, skip_lead_ins},
};
use crate::{
    text::{Phrases, Sentence},
    wishes::allergies::ALLERGY_WORDS,
    words::{
        common::is_common,
        wishes::{Wish, wish_at},
    },
};

/// The allergens come from the diner's own words, so their number needs a bound.
const MAX_CORRECTED: usize = 16;

/// A message with one of these puts something right, or adds to it.
static CUES: Phrases = Phrases::new(
    "meant, mean, sorry, actually, correction, correct, wrong, mistake, typo, oops, misspoke, no, \
     instead, rather, change, replace, swap, switch, update, make that, make it, should, its, it is, \
     but, also, too, as well, plus, and, add, forgot, not only, not just, scratch that",
);
/// Besides the cues, the right allergen may stand after these.
static LEAD_INS: Phrases = Phrases::new(
    "only, just, say, said, be, put, write, read, thats, it was, allergy is, allergy was, allergen is, \
     problem is, issue is, one is, allergic, allergy, allergies",
);
static FILLERS: Phrases = Phrases::new("is, was, it, that, in fact, really, definitely");
/// After a food, these show that it is no allergen.
static HARMLESS: Phrases = Phrases::new(
    "is fine, are fine, is ok, are ok, is good, are good, is great, is no problem, are no problem, \
     is not a problem, fine, ok, free, would, sounds, place, restaurant, dishes, for dinner, \
     for lunch, for dessert, was wrong, was a mistake, is wrong, i can eat, we can eat, intolerant, \
     intolerance",
);
static FORMS: Phrases = Phrases::new("oil, seed, seeds, sauce, products, beans, protein, flour");
/// These may stand between the wrong allergen and the right one.
static CONTRASTS: Phrases = Phrases::new(
    "but, meant, mean, meant to say, its, it is, it was, is, actually, rather, sorry, i, allergy, \
     allergic, im, i am, shes, hes, only, just, and, -, :, ;, ., !",
);

#[derive(Default)]
pub(super) struct Correction {
    /// The allergens that are named as the right ones.
    pub right: Vec<Range<usize>>,
    /// The lists of those that they plainly replace.
    pub wrong: Vec<Range<usize>>,
    /// The lists of right ones. One beside "allergy" is left to that grammar, which may find more.
    hidden: Vec<Range<usize>>,
}

impl Correction {
    pub(super) fn touches(&self, span: &Range<usize>) -> bool {
        self.right.iter().chain(&self.wrong).any(|food| span.contains(&food.start))
    }

    /// Hides its foods, so that "not sesame" is no wish and "is soy" no question.
    pub(super) fn claim(&self, s: &mut Sentence) {
        self.hidden.iter().chain(&self.wrong).for_each(|list| s.claim(list.clone()));
    }
}

pub(super) fn find(
    s: &Sentence,
    clauses: &[Clause],
    lists: &[FoodList],
    recorded: &[String],
) -> Correction {
    let has_denial = lists.iter().any(|list| list.denial.is_some());
    let says_meant = (0..s.len()).any(|at| s.word(at) == "meant");
    let has_allergy = speaks_of_allergy(s, recorded);
    let denies_non_cuisine = lists.iter().any(|list| list.denial.is_some() && !is_cuisine(s, list));
    let is_firm = has_denial || says_meant;
    let mut correction = Correction::default();
    if !(is_firm || has_allergy && CUES.is_in(s, 0..s.len())) {
        return correction;
    }
    for (n, list) in lists.iter().enumerate() {
        let before = n.checked_sub(1).map(|n| &lists[n]);
        // "Actually, seafood" may only change the cuisine.
        let may_be_cuisine = is_cuisine(s, list) && !(is_firm && has_allergy || denies_non_cuisine);
        // With nothing to correct, "allergic to soy" is a statement and "and milk for the baby" an order.
        let is_plain = is_beside_allergy_word(s, list);
        let is_other_matter =
            !is_firm && (is_plain || s.is(list.span.end, &["for", "on", "in", "with", "at"]));
        if !is_named(s, list, before)
            || is_asked_about(s, clauses, list)
            || may_be_cuisine
            || is_other_matter
        {
            continue;
        }
        correction.right.extend(list.items.iter().cloned());
        correction.hidden.extend((!is_plain).then(|| list.span.clone()));
        let earlier =
            before.filter(|it| it.denial.is_some() && contrasts(s, it.span.end..list.span.start));
        let later = lists.get(n + 1).filter(|it| is_denied_after(s, list, it));
        correction.wrong.extend(earlier.into_iter().chain(later).map(|it| it.span.clone()));
        if correction.right.len() >= MAX_CORRECTED {
            break;
        }
    }
    correction
}

/// Whether a list is given by itself, and not as part of "she loves fish" or "a cheese board".
fn is_named(s: &Sentence, list: &FoodList, before: Option<&FoodList>) -> bool {
    let start = PARTICLES.skip_back(s, list.span.start);
    let is_led = |at: usize| {
        s.is_break(at.wrapping_sub(1))
            || before.is_some_and(|before| before.span.end == at)
            || CUES.precedes(s, at) && !s.follows(at, &["no"])
            || LEAD_INS.precedes(s, at)
    };
    let end = FORMS.skip(s, list.span.end);
    let closes = s.is_break(end)
        || is_common(s, end)
        || s.is(end, &["shes", "hes"])
        || ALLERGY_WORDS.starts(s, end);
    list.denial.is_none()
        && (is_led(start) || is_led(FILLERS.skip_back(s, start)))
        && closes
        && !HARMLESS.starts(s, end)
}

fn is_beside_allergy_word(s: &Sentence, list: &FoodList) -> bool {
    let start = PARTICLES.skip_back(s, list.span.start);
    ALLERGY_WORDS.precedes(s, start) && s.word(start) == "to"
        || ALLERGY_WORDS.starts(s, list.span.end)
}

fn is_cuisine(s: &Sentence, list: &FoodList) -> bool {
    matches!(wish_at(s, list.span.start), Some((Wish::Cuisine(_), _)))
}

/// "Is it sesame or soy?".
fn is_asked_about(s: &Sentence, clauses: &[Clause], list: &FoodList) -> bool {
    let clause = clauses.get(clauses.partition_point(|it| it.span.end <= list.span.start));
    clause.is_some_and(|clause| {
        let opener = opener(s, skip_lead_ins(s, clause.span.start));
        clause.has_question_mark && opener == Some(Opener::Inquiry)
    })
}

/// Whether these words set two foods against each other. A comma alone may only list them.
fn contrasts(s: &Sentence, between: Range<usize>) -> bool {
    only_links(s, between.clone())
        && between.into_iter().any(|at| s.is_word(at) && s.word(at) != "and")
}

/// "Sesame, not shellfish", but not "sesame, and not shellfish either".
fn is_denied_after(s: &Sentence, right: &FoodList, next: &FoodList) -> bool {
    next.denial.is_some_and(|denial| only_links(s, right.span.end..denial))
        && !s.is(next.span.end, &["either", "too", "also"])
}

fn only_links(s: &Sentence, between: Range<usize>) -> bool {
    let link = |at: &usize| {
        let comma = (s.word(*at) == ",").then_some(at + 1);
        CONTRASTS.at(s, *at).or(PARTICLES.at(s, *at)).or(comma)
    };
    std::iter::successors(Some(between.start), link).take(10).any(|at| at == between.end)
}
