//! What the diner asks to have done.

use crate::{
    Request,
    text::{Kind, Lexicon, Phrases, Sentence},
    translation::is_plain,
    words::common::is_common,
};

pub(crate) static REQUESTS: Lexicon<Request> = Lexicon::new(&[
    (
        Request::MoreOptions,
        "more options, more choices, more places, more restaurants, more results, \
         more suggestions, other options, other option, other choices, other places, \
         other restaurants, other suggestions, other ideas, other ones, another option, \
         another place, another restaurant, another one, another suggestion, different place, \
         different restaurant, show more, show me more, see more, any more, some more, load more, \
         a few more, what else, anything else, something else, somewhere else, anywhere else, \
         any others, the others, the rest, alternatives, next page, keep looking, none of these, \
         none of those, none of them, elsewhere, any other, what other, alternative, neither, \
         is that all there is, is that the only, something different, anything different, \
         somewhere different, someplace different, somewhere new, \
         anyplace else, someplace else, where else, who else, next one, next option, \
         keep searching, search again, place else, next place, next restaurant, better restaurants, \
         better options, anything better, those all, anymore restaurant, more restaurant",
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
        "other times, other time, any other times, any other time, what other times, \
         another time, different time, different times, more times, \
         what times, which times, available times, times available, other slots, more slots, \
         another slot, when else, what time do they have, what times do they have",
    ),
    (
        Request::OtherDays,
        "other days, other day, any other day, any other days, any other night, any other date, \
         any other dates, what other days, what other nights, what other dates, another day, different day, other dates, other date, another date, \
         different date, other nights, other night, another night, different night, which days, \
         another evening",
    ),
    (
        Request::Earlier,
        "earlier, sooner, too late, is a bit late, is a little late, thats a bit late",
    ),
    (Request::Later, "later, too early, is a bit early, is a little early, thats a bit early"),
    (
        Request::Waitlist,
        "waitlist, wait list, waiting list, waitlisted, standby, notify me, opens up, frees up, \
         if someone cancels, if anyone cancels, if there is a cancellation, \
         if theres a cancellation, becomes available, becomes free, comes free, comes up, \
         gets free, is freed, cancellation list, cancellations list, weight list, put me on the list, put us on the list, \
         add me to the list, add us to the list, put me down, put us down, join the queue, \
         in the queue, wait for a table, wait for a cancellation, if anything opens, \
         if something opens, if a table opens, if a spot opens, if anybody cancels, \
         if somebody cancels, keep me posted, alert me, in case someone cancels, \
         in case somebody cancels, in case anyone cancels, in case anybody cancels, \
         in case of a cancellation, in case a table opens, in case something opens",
    ),
    (
        Request::LeaveWaitlist,
        "take me off, take us off, take my name off, off the waitlist, off the wait list, \
         off the waiting list, off the list, off that list, remove me, remove us, remove my name, \
         leave the waitlist, leave the wait list, leave the waiting list, leave the list, \
         leave the queue, stop waiting, from the waitlist, from the wait list, \
         from the waiting list, cancel the waitlist, cancel my waitlist, cancel the waiting list, \
         forget the waitlist, drop the waitlist, forget about the waitlist, withdraw me, \
         withdraw us, withdraw it, withdraw the request, withdraw my request, withdraw our request, \
         withdraw that, drop me, \
         drop us, cancel the request, cancel my request, cancel that request, forget the request, \
         give up my place, give up my spot",
    ),
    (
        Request::SendRequest,
        "a request, the request, that request, request it, enquiry, inquiry, enquire, \
         inquire, ask them, ask the restaurant, check with them, send it, please ask, ask anyway, \
         contact them, reach out, see if they",
    ),
    (
        Request::DropNotes,
        "remove the note, remove that note, remove the notes, remove my note, delete the note, \
         delete that note, drop the note, drop that note, forget the note, scrap the note, \
         cancel the note, without the note, no note, no notes, dont tell them, do not tell them, \
         dont pass that on, dont pass it on, no need to tell them",
    ),
    (
        Request::Repeat,
        "repeat that, repeat it, say that again, say it again, say again, come again, \
         read it back, read that back, one more time, didnt catch that, what was that",
    ),
    (
        Request::Cancel,
        "cancel, call it off, call off, be cancelled, be canceled, it cancelled, \
         it canceled, delete my reservation, delete my booking, delete the reservation, \
         delete the booking",
    ),
]);
static NEGATIONS: Phrases =
    Phrases::new("dont, not, never, no need, wont, didnt, without, cant, nothing, shouldnt");
static NEGATION_FILLERS: Phrases = Phrases::new(
    "want, wanna, need, think, i, to, be, on, the, a, any, you, me, us, put, join, for, mean, ask, say, \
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
static HESITATIONS: Phrases = Phrases::new("hmm, hm, um, uh, oh, ah, well, actually, wait, sorry");
static DECLINES: Phrases = Phrases::new(
    "no, nope, nah, n, not now, not yet, never mind, nevermind, forget it, dont book, \
     do not book, dont reserve, do not reserve, stop, not that, id rather not, i dont want it, \
     i dont want that, no thanks, not really, keep it, keep the, keep my, keep our, leave it, \
     dont cancel, do not cancel, hold on, thats wrong, that is wrong, wrong, incorrect, thats not, that is not",
);

/// With a word such as "other" shortly before them, these ask for more options.
static PLACES: Phrases = Phrases::new(
    "restaurant, restaurants, place, places, option, options, suggestion, suggestions, choice, \
     choices, recommendation, recommendations, spot, spots, venue, venues, eatery, eateries, ones, \
     idea, ideas, results, possibilities",
);
static OTHER: Phrases =
    Phrases::new("other, another, different, alternative, alternate, additional");

pub(crate) fn find(s: &Sentence) -> Vec<Request> {
    let mut requests = Vec::new();
    if declines(s) {
        requests.push(Request::Decline);
    }
    let is_padding = |at| s.kind(at) == Some(Kind::Mark) || s.word(at) == "please";
    if s.is(0, &["more", "next", "others"]) && (1..s.len()).all(is_padding) {
        requests.push(Request::MoreOptions);
    }
    let listed = REQUESTS.within(s, 0..s.len());
    let is_alone = |at: usize| {
        s.is(at, &["another", "others"])
            && s.is_break(at + 1)
            && s.number(at.wrapping_sub(1)).is_none()
    };
    let others = (0..s.len()).filter_map(|at| {
        Some((Request::MoreOptions, at..other_place(s, at).or(is_alone(at).then_some(at + 1))?))
    });
    for (request, span) in listed.chain(others) {
        if is_meant(s, request, span.start, span.end) && !requests.contains(&request) {
            requests.push(request);
        }
    }
    requests
}

/// The end of "another restaurant" or "other good Italian places".
pub(crate) fn other_place(s: &Sentence, at: usize) -> Option<usize> {
    let start = OTHER.at(s, at)?;
    let is_adjective = |at: &usize| s.is_word(*at) && !s.is(*at, &["at", "for", "in", "the", "to"]);
    (start..start + 3).take_while(is_adjective).find_map(|at| PLACES.at(s, at))
}

/// "No, Friday" declines, but "no sushi" and "no later than 8" do not.
fn declines(s: &Sentence) -> bool {
    let at = HESITATIONS.skip(s, 0);
    let next = at + 1;
    let is_idiom = s.is(next, &["problem", "worries", "need", "later", "earlier", "more"]);
    let is_answer =
        s.word(at) != "no" || s.is_break(next) || is_common(s, next) || DECLINES.starts(s, next);
    DECLINES.starts(s, at) && is_answer && !is_idiom
}

fn is_meant(s: &Sentence, request: Request, at: usize, end: usize) -> bool {
    if NEGATIONS.precedes(s, NEGATION_FILLERS.skip_back(s, at)) {
        return false;
    }
    match request {
        // "Show me more photos" and "any more times" ask for something else.
        Request::MoreOptions => {
            [end - 1, end]
                .into_iter()
                .filter_map(|at| REQUESTS.at(s, at))
                .all(|(other, _)| other == request)
                && !s.is(end, &["people", "guests", "questions", "fees", "charges", "costs"])
        }
        Request::Earlier | Request::Later => {
            let is_moved = s.follows(at, &["it"]) && s.follows(at - 1, &["make", "move", "push"]);
            is_moved
                || !(s.is(end, &["than", "today", "tonight", "this", "in", "on"])
                    || NOT_OF_THE_TABLE.precedes(s, at))
        }
        Request::Cancel => {
            let is_hypothetical = HYPOTHETICALS.precedes(s, HYPOTHETICAL_FILLERS.skip_back(s, at));
            !is_hypothetical
                && !NOT_CANCELLING.starts(s, end)
                && !takes_back_words(s, end)
                && !has_other_object(s, end)
        }
        _ => !s.follows(at, &["no", "my"]),
    }
}

/// Whether "cancel" takes back the diner's last words and not a booking: "cancel that, make it 8".
fn takes_back_words(s: &Sentence, end: usize) -> bool {
    let next = s.past(end + 1, &[",", ".", "-"]);
    s.word(end) == "that" && s.is(next, &["make", "lets", "change", "actually", "i"])
}

/// "Cancel the cake" leaves the table alone.
fn has_other_object(s: &Sentence, end: usize) -> bool {
    let object = s.word(end + 1);
    s.is(end, &["the", "my", "our", "that"])
        && s.is_word(end + 1)
        && !(is_plain(object) || is_common(s, end + 1) || s.is_capital(end + 1) || object == "res")
}
