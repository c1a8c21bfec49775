//! Finds the lists of allergens in a message, and whether the message denies each: "not nuts or soy".

use std::ops::Range;

use crate::{
    text::{Phrases, Sentence},
    wishes::allergies::{ALLERGY_WORDS, may_be_allergen},
    words::preferences::{ALLERGENS, RARER_ALLERGENS},
};

const MAX_LISTED: usize = 16;

/// Articles and prepositions. "Around" and "on" translate the German "gegen" and "auf".
pub(super) static PARTICLES: Phrases =
    Phrases::new("the, a, an, to, at, of, from, for, with, against, around, on");
static DENIALS: Phrases = Phrases::new(
    "not, isnt, wasnt, arent, instead of, rather than, dont have, doesnt have, havent got, \
     hasnt got, didnt mean, dont mean, never said, didnt say, nobody, no one, none of us, neither of us",
);
static DENIAL_FILLERS: Phrases = Phrases::new(
    "the, a, an, to, at, of, from, against, around, on, any, is, am, are, it, actually, really, have, has, \
     allergic, allergy, meant, mean",
);
/// After these stands the right allergen, even one that no table knows.
static NAMING: Phrases =
    Phrases::new("meant, mean, meant to say, but, its, it is, actually, rather");

pub(super) struct FoodList {
    pub items: Vec<Range<usize>>,
    pub span: Range<usize>,
    /// Where the words that deny it start.
    pub denial: Option<usize>,
}

impl FoodList {
    /// Whether it is denied as an allergy in so many words: "not allergic to nuts", "it's not a nut
    /// allergy". A bare "not nuts" may also mean that nuts must be avoided.
    pub(super) fn is_no_allergy(&self, s: &Sentence) -> bool {
        self.denial.is_some_and(|start| ALLERGY_WORDS.is_in(s, start..self.span.end + 1))
    }
}

/// `recorded` has the allergies of earlier messages.
pub(super) fn find(s: &Sentence, recorded: &[String]) -> Vec<FoodList> {
    let has_allergy = speaks_of_allergy(s, recorded);
    let (mut lists, mut at) = (Vec::<FoodList>::new(), 0);
    while at < s.len() {
        let replaces_denied =
            lists.last().is_some_and(|last| last.denial.is_some() && at <= last.span.end + 6);
        let is_unlisted = has_allergy
            && replaces_denied
            && NAMING.precedes(s, PARTICLES.skip_back(s, at))
            && may_be_allergen(s, at)
            && s.is_break(at + 1);
        match food_end(s, at, recorded).or(is_unlisted.then_some(at + 1)) {
            Some(end) => {
                let list = list_from(s, at..end, recorded);
                at = list.span.end;
                lists.push(list);
            }
            None => at += 1,
        }
    }
    lists
}

/// Whether this message or an earlier one does.
pub(super) fn speaks_of_allergy(s: &Sentence, recorded: &[String]) -> bool {
    !recorded.is_empty() || ALLERGY_WORDS.is_in(s, 0..s.len())
}

fn food_end(s: &Sentence, at: usize, recorded: &[String]) -> Option<usize> {
    let is_recorded = || s.is_word(at) && recorded.iter().any(|it| it == s.word(at));
    let listed = ALLERGENS.at(s, at).map(|(_, end)| end).or(RARER_ALLERGENS.at(s, at));
    listed.or_else(|| is_recorded().then_some(at + 1))
}

fn list_from(s: &Sentence, first: Range<usize>, recorded: &[String]) -> FoodList {
    let leads = std::iter::successors(Some(first.start), |at| DENIAL_FILLERS.before(s, *at));
    let denial = leads.take(6).find_map(|at| DENIALS.before(s, at));
    let (mut items, mut sure) = (vec![first.clone()], 1);
    while let Some(end) = items.last().map(|last| last.end).filter(|_| items.len() < MAX_LISTED) {
        let link = s.past(end, &[","]);
        let after = s.past(link, &["and", "or", "nor", "/"]);
        let start = PARTICLES.skip(s, after);
        let Some(end) = food_end(s, start, recorded).filter(|_| after > end) else { break };
        // The denial covers all of "not nuts, soy or eggs", and only the nuts of "not nuts, soy".
        let is_covered =
            s.is(link, &["or", "nor"]) || sure == items.len() && !s.follows(link, &[","]);
        items.push(start..end);
        if denial.is_none() || is_covered {
            sure = items.len();
        }
    }
    items.truncate(sure);
    FoodList { span: first.start..items[sure - 1].end, items, denial }
}
