//! Points at a restaurant other than by its place in the list: by name, or as "the cheaper one".

use super::act::{Change, Criterion, Pick};
use crate::{
    Context, Stage,
    mentions::{Mention, is_refused, resolve},
    text::{Kind, Lexicon, Phrases, Sentence},
    translation::is_same_name,
    words::wishes::wish_end,
};

/// These follow "the".
static QUALITIES: Lexicon<&Pick> = Lexicon::new(&[
    (
        &Pick::Best(Criterion::Cheapest),
        "cheaper, cheapest, cheap, less expensive, least expensive, more affordable, most affordable, \
         affordable, less pricey, least pricey, lower priced, lowest priced, budget, \
         inexpensive, costs less, costs the least, costs least, is cheaper, is cheapest, \
         easier on the wallet, easiest on the wallet, budget friendly, more economical, \
         most economical, less costly, least costly",
    ),
    (
        &Pick::Best(Criterion::Dearest),
        "more expensive, most expensive, expensive, pricier, priciest, pricey, fancier, fanciest, \
         fancy, posh, posher, upscale, dearer",
    ),
    (&Pick::Best(Criterion::Nearest), "nearest, closest, nearer, closer"),
    (&Pick::Best(Criterion::Recommended), "best, better"),
    (&Pick::EarliestTime, "earlier, earliest, early"),
    (&Pick::LatestTime, "later, latest, late"),
    (&Pick::Other, "other"),
]);
static NOUNS: Phrases =
    Phrases::new("one, option, place, restaurant, spot, choice, time, slot, of");
static AFTER_WISH: Phrases =
    Phrases::new("sounds, looks, please, then, is, will, would, at, works");
static POINTERS: Lexicon<&Pick> = Lexicon::new(&[
    (
        &Pick::That,
        "that one, this one, that onell, that ones, thatll do, that place, this place, \
         that restaurant, this restaurant, go there, take it, book it, book that, try that, \
         try it, with that",
    ),
    (
        &Pick::Best(Criterion::Recommended),
        "you choose, you pick, you decide, surprise me, any of them, any of those, any of these, \
         either one, either is, either works, either of, whichever, your choice, up to you, \
         any will do, whatever you recommend, your recommendation, one you recommend",
    ),
]);

/// Claims the names of restaurants that are not among the options shown, and those that are refused.
pub(super) fn restaurants(s: &mut Sentence, context: &Context) -> Vec<Change> {
    let names: Vec<usize> = (0..s.len()).filter(|at| s.kind(*at) == Some(Kind::Name)).collect();
    let is_out = |at: usize| {
        is_refused(s, &(at..at + 1))
            || s.follows(at, &["forget", "ditch", "drop", "skip", "scrap"])
            || s.follows(at, &["but", "besides"])
                && s.follows(at - 1, &["anywhere", "anything", "else"])
    };
    let (refused, wanted): (Vec<usize>, Vec<usize>) = names.into_iter().partition(|at| is_out(*at));
    let words = |places: &[usize]| {
        places
            .iter()
            .map(|at| Mention::new(s.word(*at).to_owned(), *at..at + 1))
            .collect::<Vec<_>>()
    };
    let unwanted: Vec<String> =
        words(&refused).into_iter().map(|name| name.value).take(8).collect();
    let names = resolve(s, words(&wanted));
    let is_one_shown =
        matches!(&names[..], [name] if context.names.iter().any(|shown| is_same_name(name, shown)));
    let claimed = refused.iter().chain(wanted.iter().filter(|_| !is_one_shown));
    claimed.for_each(|at| s.claim(*at..at + 1));
    let wanted = (!names.is_empty() && !is_one_shown).then_some(Change::Restaurants(names));
    wanted
        .into_iter()
        .chain((!unwanted.is_empty()).then_some(Change::NotRestaurants(unwanted)))
        .collect()
}

/// "That one", "the cheaper one", "the Indian place". It claims no wish, so that is read too.
pub(super) fn pointer(s: &mut Sentence, context: &Context) -> Option<Pick> {
    if context.stage == Stage::Searching {
        return None;
    }
    let quality = (0..s.len()).find_map(|at| {
        let (pick, end) = QUALITIES.at(s, at)?;
        let opens = s.is_break(at.wrapping_sub(1)) && context.stage == Stage::Choosing;
        let is_superlative = s.word(at).ends_with("est") || s.is(at, &["least", "most"]);
        let is_led = s.follows(at, &["the", "whichever", "whichevers"])
            || s.follows(at, &["is"])
                && s.follows(at - 1, &["whichever", "whatever", "one", "that"])
            || s.follows(at, &["one", "that", "is"])
                && (is_superlative || s.is(at, &["costs", "is"]))
            || opens && is_superlative;
        let closes =
            NOUNS.starts(s, end) || s.is_break(end) || s.is(end, &["please", "at", "then", "for"]);
        (is_led && closes && !is_refused(s, &(at..end))).then_some((pick, at..end))
    });
    if let Some((pick, span)) = quality {
        s.claim(span);
        return Some(pick.clone());
    }
    let by_wish = (0..s.len()).any(|at| {
        s.follows(at, &["the"])
            && !is_refused(s, &(at..at + 1))
            && wish_end(s, at).is_some_and(|end| {
                NOUNS.starts(s, end) || s.is_break(end) || AFTER_WISH.starts(s, end)
            })
            && context.stage == Stage::Choosing
    });
    let pointed = POINTERS.within(s, 0..s.len()).find(|(_, span)| !is_refused(s, span));
    pointed.map(|(pick, _)| pick.clone()).or(by_wish.then_some(Pick::That))
}
