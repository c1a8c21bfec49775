//! What the diner asks to have done.

use crate::{
    Request,
    text::{Kind, Lexicon, Phrases, Sentence},
    words::common::is_common,
};

static REQUESTS: Lexicon<Request> = Lexicon::new(&[
    (
        Request::MoreOptions,
        "more options, more choices, more places, more restaurants, more results, \
         more suggestions, other options, other option, other choices, other places, \
         other restaurants, other suggestions, other ideas, other ones, another option, \
         another place, another restaurant, another one, another suggestion, different place, \
         different restaurant, show more, show me more, see more, any more, some more, load more, \
         a few more, what else, anything else, something else, somewhere else, anywhere else, \
         any others, the others, the rest, alternatives, next page, keep looking, none of these, \
         none of those, none of them",
    ),
    (
        Request::Photos,
        "photo, photos, picture, pictures, pic, pics, image, images, look like, looks like inside",
    ),
    (
        Request::Details,
        "details, detail, more info, info, information, more about, tell me about, tell me more, \
         the menu, their menu, a menu, the address, their address, description, describe, \
         where is it, where are they, how much, how expensive",
    ),
    (
        Request::OtherTimes,
        "other times, other time, another time, different time, different times, more times, \
         what times, which times, available times, times available, other slots, more slots, \
         another slot, when else",
    ),
    (Request::Earlier, "earlier, sooner, too late"),
    (Request::Later, "later, too early"),
    (
        Request::Waitlist,
        "waitlist, wait list, waiting list, waitlisted, standby, notify me, opens up, frees up, \
         if someone cancels, if anyone cancels, if there is a cancellation, \
         if theres a cancellation",
    ),
    (
        Request::Cancel,
        "cancel, cancle, cancell, call it off, call off, be cancelled, be canceled, it cancelled, \
         it canceled, delete my reservation, delete my booking, delete the reservation, \
         delete the booking",
    ),
]);
static NEGATIONS: Phrases =
    Phrases::new("dont, not, never, no need, wont, didnt, without, cant, nothing, shouldnt");
static NEGATION_FILLERS: Phrases = Phrases::new(
    "want, wanna, need, to, be, on, the, a, any, you, me, us, put, join, for, mean, ask, say, \
     going, please, trying, do, see, it",
);
/// Before "cancel", these ask about the rules or speak of someone else.
static HYPOTHETICALS: Phrases = Phrases::new(
    "if, if i, if we, if you, when i, when we, case i, case we, might, may, free, how do i, \
     how can i, how, did you, why did you, they, fee, cost, charge, able, late can i, when can i, \
     had",
);
static HYPOTHETICAL_FILLERS: Phrases = Phrases::new("to, need, have, want, ever, later");
static NOT_CANCELLING: Phrases = Phrases::new(
    "later, it later, policy, fee, free, for free, it for free, if, it if, anytime, any time",
);
/// Before "later" or "earlier", these speak of some other time than the table's.
static NOT_OF_THE_TABLE: Phrases =
    Phrases::new("or, you, it, confirm, decide, back, said, know, cancel, maybe");
static DECLINES: Phrases = Phrases::new(
    "no, nope, nah, n, not now, not yet, never mind, nevermind, forget it, dont book, \
     do not book, dont reserve, do not reserve, stop, not that, id rather not, i dont want it, \
     i dont want that, thats wrong, that is wrong, wrong, incorrect, thats not, that is not",
);

pub(crate) fn find(s: &Sentence) -> Vec<Request> {
    let mut requests = Vec::new();
    if declines(s) {
        requests.push(Request::Decline);
    }
    let is_padding = |at| s.kind(at) == Some(Kind::Mark) || s.word(at) == "please";
    if s.is(0, &["more", "next", "others"]) && (1..s.len()).all(is_padding) {
        requests.push(Request::MoreOptions);
    }
    for at in 0..s.len() {
        if let Some((request, end)) = REQUESTS.at(s, at)
            && is_meant(s, request, at, end)
            && !requests.contains(&request)
        {
            requests.push(request);
        }
    }
    requests
}

/// "No, Friday" declines, but "no sushi" and "no later than 8" do not.
fn declines(s: &Sentence) -> bool {
    let is_idiom = s.is(1, &["problem", "worries", "need", "later", "earlier", "more"]);
    let is_answer = s.word(0) != "no" || s.is_break(1) || is_common(s, 1);
    DECLINES.starts(s, 0) && is_answer && !is_idiom
}

fn is_meant(s: &Sentence, request: Request, at: usize, end: usize) -> bool {
    if NEGATIONS.precedes(s, NEGATION_FILLERS.skip_back(s, at)) {
        return false;
    }
    match request {
        // "Show me more photos" and "any more times" ask for something else.
        Request::MoreOptions => [end - 1, end]
            .into_iter()
            .filter_map(|at| REQUESTS.at(s, at))
            .all(|(other, _)| other == request),
        Request::Earlier | Request::Later => {
            let is_moved = s.follows(at, &["it"]) && s.follows(at - 1, &["make", "move", "push"]);
            is_moved
                || !(s.is(end, &["than", "today", "tonight", "this", "in", "on"])
                    || NOT_OF_THE_TABLE.precedes(s, at))
        }
        Request::Cancel => {
            let is_hypothetical = HYPOTHETICALS.precedes(s, HYPOTHETICAL_FILLERS.skip_back(s, at));
            !is_hypothetical && !NOT_CANCELLING.starts(s, end) && !takes_back_words(s, end)
        }
        _ => !s.follows(at, &["no", "my"]),
    }
}

/// Whether "cancel" takes back the diner's last words and not a booking: "cancel that, make it 8".
fn takes_back_words(s: &Sentence, end: usize) -> bool {
    let next = s.past(end + 1, &[",", ".", "-"]);
    s.word(end) == "that" && s.is(next, &["make", "lets", "change", "actually", "i"])
}
