//! Whether a message asks to cancel, or for a table elsewhere or besides.

use super::{
    act::Cancelling,
    called_off::{calling_off, plan_is_off},
};
use crate::{
    consent::is_approval,
    requests::other_place,
    text::{Phrases, Sentence},
};

/// A denial shortly before one of `COMING` says that the party will not.
static DENIALS: Phrases = Phrases::new(
    "cant, cannot, wont, shant, not, arent, isnt, aint, unable, no longer, nobody, none of us, dont think",
);
static DENIAL_FILLERS: Phrases = Phrases::new(
    "be, able, to, going to, gonna, even, actually, now, well, we, i, can, will, is, longer, really",
);
static COMING: Phrases = Phrases::new(
    "make it, make the, make our, make dinner, make that, come, coming, attend, attending, go, \
     be there, happening, show up, turn up, be in town, be around, be needing, be joining, be dining, \
     be making it, making it, make tonight, make tomorrow, be using the table, use the table",
);
static NOT_COMING: Phrases = Phrases::new(
    "can no longer, withdraw our booking, withdraw my booking, withdraw the booking, bin it, \
     ditch it, off the books, got cancelled, got canceled, been cancelled, been canceled, called off, \
     no longer need the table, no longer need it, \
     no longer need the reservation, no longer need the booking, dont need the table, \
     dont need the reservation, dont need the booking, do not need the table, dont need it anymore, \
     wont need the table, dont want the table, dont want the reservation, dont want the booking, \
     give up the table, give up our table, give the table, give our table, give away, \
     release the table, release our table, release my table, free up the table, let the table go, \
     scrap the booking, scrap the reservation, scrap it, scrap the table, drop the booking, \
     drop the reservation, drop the table, remove the booking, remove the reservation, \
     remove my booking, remove my reservation, get rid of the, scratch the reservation, \
     scratch the booking, kill the, nix the, nix it, \
     is cancelled, is canceled, have to bail, have to pull out, \
     have to back out, need to back out, need to pull out, fell through, count us out, \
     count me out, rain check, raincheck, staying home, staying in, not going anymore, \
     not going after all, unbook, forget the booking, forget the reservation, forget the table, \
     have to skip, have to miss, have to pass, give it a miss, sit this one out, fallen through, \
     falling through, falls through, have to drop out, need to drop out, were pulling out, \
     we are pulling out, were backing out, we are backing out, were dropping out, were bailing, \
     need to bail, having to pull out, having to bail, cry off, stay home, stay at home, \
     staying at home, forget the whole thing, scrap the whole thing, drop the whole thing, \
     forget about the booking, forget about the reservation, forget about the table, \
     forget about dinner, forget dinner, scrap dinner, scrap our, scrap my, skip dinner, \
     wont need the booking, wont need the reservation, wont need our table, wont need it after all, \
     dont need it after all, dont need our table, no need for the table, no need for the booking, \
     no need for the reservation, no longer want the table, no longer want the booking, \
     no longer want the reservation, no longer need our, table is no longer needed, free the table, \
     free up our table, let our table go, have the table back, must withdraw, have to withdraw, \
     dont need it any more",
);
/// After "can't make it", these name a time that would do.
static OTHER_TIME: Phrases = Phrases::new(
    "until, before, by, on time, in time, that early, so early, wrong, near, up, over, above, with, without",
);
static SUPPOSING: Phrases = Phrases::new(
    "if, case, suppose, supposing, might, may, when, whether, dont let, do not let, dont give, do not give",
);
/// A message of only these and words of agreement is firm about cancelling.
static FIRM_WORDS: Phrases = Phrases::new(
    "cancel, it, that, the, my, our, booking, reservation, table, please, thanks, thank you, i, we, \
     want, to, do, go, ahead, and, just, anyway, id, like, would, accept, fee, pay, ill, well, will, \
     thats, is, im, afraid, sorry, sadly, unfortunately, so, need, have, confirm, cancellation, you, \
     can, now, then, with, understand, for, me, us, cant make it, cant come, ., !, -, ¡",
);
static REGRETS: Phrases = Phrases::new(
    "im afraid so, i am afraid so, afraid so, im afraid, unfortunately, sadly, alas, regrettably, \
     sorry, im sorry, pity, a pity, too bad, shame, what a shame, oh well, we have to, i have to, \
     no choice, we must, i must",
);
static BESIDES: Phrases = Phrases::new(
    "second table, another table, additional table, extra table, second booking, another booking, \
     second reservation, another reservation, also book, also like to book, also want to book, \
     also reserve, separate booking, separate reservation, one more table, one more reservation",
);
static ELSEWHERE: Phrases = Phrases::new(
    "somewhere else, elsewhere, anywhere else, someplace else, somewhere different, \
     switch restaurants, change restaurants, change restaurant, change the restaurant",
);

/// `is_requested` says that the message has the verb "cancel", and means it.
pub(super) fn cancelling(s: &Sentence, is_requested: bool) -> Option<Cancelling> {
    let not_coming = |at| {
        let denied = DENIALS.at(s, at).and_then(|end| {
            let mut starts =
                std::iter::successors(Some(end), |at| DENIAL_FILLERS.at(s, *at)).take(5);
            starts.find_map(|at| COMING.at(s, at))
        });
        denied
            .or(NOT_COMING.at(s, at))
            .or_else(|| plan_is_off(s, at))
            .or_else(|| calling_off(s, at))
    };
    let is_implied = (0..s.len()).any(|at| {
        not_coming(at).is_some_and(|end| !OTHER_TIME.starts(s, end))
            && !SUPPOSING.is_in(s, at.saturating_sub(3)..at)
    });
    is_requested.then_some(Cancelling::Asked).or(is_implied.then_some(Cancelling::Implied))
}

/// Whether the whole message is a yes with words of regret.
pub(super) fn is_regretful_yes(s: &Sentence) -> bool {
    let (mut at, mut has_regret) = (0, false);
    while at < s.len() {
        let regret = REGRETS.at(s, at);
        has_regret |= regret.is_some();
        let is_filler = s.is(at, &["yes", "yeah", "yep", "yup", "please", "thanks", ",", ".", "!"]);
        let Some(end) = regret.or(is_filler.then_some(at + 1)) else { return false };
        at = end;
    }
    has_regret && (0..s.len()).any(|at| s.is(at, &["yes", "yeah", "yep", "yup", "afraid"]))
}

/// Whether the whole message says to cancel, with no question, condition or other matter.
pub(super) fn is_firm(s: &Sentence) -> bool {
    let mut at = 0;
    while at < s.len() {
        match FIRM_WORDS.at(s, at) {
            Some(end) => at = end,
            None if s.word(at) == "," || is_approval(s, at) => at += 1,
            None => return false,
        }
    }
    let asks = |at| {
        s.word(at) == "can" && s.is(at + 1, &["i", "we"])
            || s.word(at) == "do" && s.is(at + 1, &["i", "we"])
            || s.word(at) == "will" && s.is(at + 1, &["i", "we"])
    };
    let agrees = (0..s.len()).any(|at| s.is(at, &["cancel", "cancellation"])) || s.word(0) == "yes";
    let speaks_of_cancelling =
        (0..s.len()).any(|at| s.is(at, &["cancel", "cancellation", "fee", "cant"]));
    agrees && speaks_of_cancelling && !(0..s.len()).any(asks)
}

/// "Another table", or "book Thai on Saturday as well".
pub(super) fn adds_table(s: &Sentence) -> bool {
    let books = (0..s.len()).position(|at| s.is(at, &["book", "reserve"]));
    let as_well = |from| (from..s.len()).any(|at| s.word(at) == "as" && s.word(at + 1) == "well");
    BESIDES.is_in(s, 0..s.len()) || books.is_some_and(as_well)
}

pub(super) fn goes_elsewhere(s: &Sentence) -> bool {
    ELSEWHERE.is_in(s, 0..s.len()) || (0..s.len()).any(|at| other_place(s, at).is_some())
}
