//! Plans that are given up without the word "cancel": "the whole thing's off", "we're calling it off".

use crate::{
    text::{Phrases, Sentence},
    words::{calendar::WEEKDAYS, common::is_common},
};

/// What may be "off". Those that end in s include contractions: "dinner's off".
static PLANS: Phrases = Phrases::new(
    "it, its, thats, all, everything, everythings, thing, things, plan, plans, dinner, dinners, lunch, \
     lunchs, brunch, meal, meals, trip, trips, visit, visits, party, partys, date, dates, evening, \
     evenings, night, nights, night out, tonight, tonights, tomorrow, tomorrows, weekend, weekends, \
     celebration, celebrations, birthday, wedding, weddings, reunion, outing, event, booking, \
     bookings, reservation, reservations",
);
static BEING: Phrases = Phrases::new(
    "is, are, was, were, has, have, been, being, got, all, now, sadly, unfortunately, definitely, \
     officially, completely, totally, actually",
);
static OFF: Phrases = Phrases::new(
    "off, cancelled, canceled, called off, fell through, fallen through, not happening, \
     isnt happening, scrapped, a no go, no longer on, not on anymore, not on any more, \
     not going ahead, no longer going ahead, isnt going ahead, wont be going ahead, wont happen, \
     not going to happen, isnt going to happen",
);
/// "It's off the menu" and "the trip is off to a good start" give nothing up.
static AFTER_OFF: Phrases =
    Phrases::new("the, to, by, a, my, our, of, season, peak, topic, putting, limits, site, last");

/// Claims the plan that is off, so that "dinner is off" asks for no dinner, and "Friday's off" for no
/// Friday.
pub(super) fn claim(s: &mut Sentence) {
    // "Call it off" names no plan, and is left to be read as a request.
    let names_plan =
        |s: &Sentence, at| calling_off(s, at).filter(|_| !s.is(at + 1, &["it", "off"]));
    s.scan(|s, at| plan_is_off(s, at).or_else(|| names_plan(s, at)));
}

/// The end of "the whole thing's off" or "Friday is cancelled".
pub(super) fn plan_is_off(s: &Sentence, at: usize) -> Option<usize> {
    let weekday = || {
        let day = s.word(at).strip_suffix('s').unwrap_or(s.word(at));
        WEEKDAYS.at(&Sentence::new(day), 0).map(|_| at + 1)
    };
    let subject_end = PLANS.at(s, at).or_else(|| s.word(at).contains("day").then(weekday)?)?;
    let state_at = BEING.skip(s, subject_end);
    // "I have the night off" has no verb between, and "I have Fridays off" no contraction.
    let is_contraction = s.previous(subject_end).ends_with('s')
        && !s.follows(at, &["have", "has", "got", "get", "take", "few"]);
    let has_verb = state_at > subject_end || is_contraction || s.word(state_at) != "off";
    let end = OFF.at(s, state_at).filter(|_| has_verb)?;
    let goes_on = s.word(state_at) == "off"
        && (AFTER_OFF.starts(s, end) || s.is_capital(end) && !is_common(s, end));
    (!goes_on).then_some(end)
}

/// The end of "calling it off" or "call the whole dinner off".
pub(super) fn calling_off(s: &Sentence, at: usize) -> Option<usize> {
    let is_denied = s.follows(at, &["dont", "not", "never"]);
    if !s.is(at, &["call", "calling", "called"]) || is_denied {
        return None;
    }
    let mut object = (at + 1..at + 5).take_while(|at| s.is_word(*at));
    let off = object.find(|at| s.word(*at) == "off")?;
    (off == at + 1 || PLANS.precedes(s, off) || s.follows(off, &["this", "that"]))
        .then_some(off + 1)
}
