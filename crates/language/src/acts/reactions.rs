//! Finds the allergens in sentences that tell of a reaction: "my son swells up near sesame".

use std::ops::Range;

use super::{allergy_corrections::Correction, clauses::Clause, food_lists::FoodList};
use crate::{
    text::{Phrases, Sentence},
    words::preferences::ALLERGENS,
};

/// With an allergen in the same sentence, these make it an allergy.
pub(super) static REACTIONS: Phrases = Phrases::new(
    "swell, swells, swelling, swollen, rash, hives, throat, sick, ill with, makes me ill, hospital, \
     kill, kills, die, deadly, fatal, breathe, breathing, dangerous, must not, mustnt, cant eat, \
     cannot eat, can not eat, of us can eat, nobody can eat, cant have, cannot have, cant go near, cant touch, cant tolerate, \
     cant be near, cant be around, epipen, epi pen, reacts, react, reaction, breaks out, vomit, \
     vomits, throws up, itchy, shock, away from, contamination, not safe, unsafe",
);
/// These may point back at a food that was denied: "I'm not allergic to nuts, but they make me sick".
static PRONOUNS: Phrases =
    Phrases::new("them, they, those, these, eat it, have it, it makes, near it");
static TOLERATING: Phrases = Phrases::new(
    "im fine with, am fine with, is fine with, are fine with, im ok with, am ok with, is ok with, are ok with, \
     no problem with, no problems with, i can eat, i can have",
);
static TOLERATED: Phrases =
    Phrases::new("is fine, are fine, is ok, are ok, is no problem, are no problem");

pub(super) fn allergens(
    s: &Sentence,
    clauses: &[Clause],
    only_asks: &[bool],
    lists: &[FoodList],
    correction: &Correction,
) -> Vec<&'static str> {
    let stated: Vec<&Clause> =
        clauses.iter().zip(only_asks).filter(|(_, asks)| !**asks).map(|(it, _)| it).collect();
    let mut allergens = Vec::new();
    for sentence in stated.chunk_by(|one, next| one.sentence == next.sentence) {
        let whole = sentence[0].span.start..sentence[sentence.len() - 1].span.end;
        let own = starting_in(lists, &whole);
        let mut foods: Vec<&FoodList> = own.iter().filter(|it| is_passed_on(s, it)).collect();
        if let Some(end) = end_of_reaction(s, whole.clone()) {
            let own = starting_in(own, &(whole.start..end));
            let is_denied = |it: &FoodList| {
                it.is_no_allergy(s) || is_tolerated(s, it) || correction.wrong.contains(&it.span)
            };
            let keeps_denied = own.iter().all(is_denied) || PRONOUNS.is_in(s, whole.start..end);
            foods.extend(own.iter().filter(|it| keeps_denied || !is_denied(it)));
        }
        let named = foods.iter().flat_map(|list| ALLERGENS.within(s, list.span.clone()));
        allergens.extend(named.flat_map(|(allergens, _)| allergens.iter().copied()));
    }
    allergens
}

/// Where a sentence stops speaking of a reaction, if it tells of one. In "he can't eat nuts but
/// loves fish", the fish is no allergen.
fn end_of_reaction(s: &Sentence, sentence: Range<usize>) -> Option<usize> {
    let is_weary = |at| s.word(at) == "sick" && s.word(at + 1) == "of";
    let last = sentence.clone().rfind(|at| REACTIONS.starts(s, *at) && !is_weary(*at))?;
    let turn = (last..sentence.end).find(|at| s.is(*at, &["but", "though", "so"]));
    Some(turn.unwrap_or(sentence.end))
}

/// "I'm fine with nuts, but", "nuts are fine, but".
fn is_tolerated(s: &Sentence, list: &FoodList) -> bool {
    let after = TOLERATED.at(s, list.span.end);
    let end = after.or(TOLERATING.precedes(s, list.span.start).then_some(list.span.end));
    end.is_some_and(|end| s.word(s.past(end, &[","])) == "but")
}

/// Whether an allergy is denied of one person only to be given to another: "I'm not allergic to
/// nuts, but my wife is".
fn is_passed_on(s: &Sentence, list: &FoodList) -> bool {
    let ends_with_verb = |at| {
        s.is(at, &["is", "are", "am", "does", "do", "has", "yes"])
            && (s.is_break(at + 1) || s.is(at + 1, &["though", "allergic"]) && s.is_break(at + 2))
    };
    list.is_no_allergy(s) && (list.span.end..list.span.end + 8).any(ends_with_verb)
}

fn starting_in<'a>(lists: &'a [FoodList], span: &Range<usize>) -> &'a [FoodList] {
    let first_from = |at| lists.partition_point(|list| list.span.start < at);
    &lists[first_from(span.start)..first_from(span.end)]
}
