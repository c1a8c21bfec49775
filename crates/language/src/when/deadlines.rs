//! Times that are not when the diner wants to sit down, but when they must be somewhere else.

use super::clock::{Clock, clock_at};
use crate::{
    text::{Phrases, Sentence},
    words::people::counts_people,
};

/// The diner goes to these after the meal.
pub(crate) static OUTINGS: Phrases = Phrases::new(
    "show, movie, film, concert, game, match, play, curtain, theatre, theater, performance, gig, \
     opera, musical, ballet, symphony, matinee, cinema, tickets, tip off, kickoff, kick off, curtains, \
     plays, shows, movies, films, games, concerts, comedy, recital, screening",
);
/// The diner may come from these or go to them.
static ERRANDS: Phrases = Phrases::new("flight, train, plane, meeting, work");
static LINKS: Phrases = Phrases::new(
    "at, is, starts, start, starting, begins, ends, finishes, leaves, lands, that, which, for, are, \
     of, the, goes up, tonight, tomorrow",
);
static LEAVING: Phrases = Phrases::new(
    "leave, be out, be done, be finished, be gone, finish, finished, done, out, get out, get away, \
     go, head out, head off, out the door, wrap up, be off",
);
static LEAVING_LINKS: Phrases = Phrases::new("by, before, no later than, about, around");

/// A time after one of these is the table's own.
static OF_THE_MEAL: Phrases = Phrases::new(
    "table, dinner, lunch, supper, eat, dine, book, reserve, reservation, people, so, how about, \
     make it, prefer, want, like, need, can we, could we",
);
static EATING_FIRST: Phrases =
    Phrases::new("before that, beforehand, eat first, eat before, dine before, ahead of it");
static HAVING: Phrases = Phrases::new("we have, i have, have, weve got, ive got, there is, theres");
/// How many tokens may stand between an outing and its time.
const FARTHEST: usize = 7;

/// Claims the time of every outing and errand. Returns the time by which the meal must be over, if
/// the message gives one.
pub(super) fn find(s: &mut Sentence) -> Option<Clock> {
    let mut deadline = None;
    s.scan(|s, at| {
        let phrase = clock_at(s, at).filter(|it| it.certain || !counts_people(s, it.end))?;
        let (linked, end) = (LINKS.skip_back(s, at), phrase.end);
        let has_link = LINKS.precedes(s, at) && (phrase.certain || s.follows(at, &["at"]));
        let event = |events: &Phrases| {
            let before = events.before(s, linked).filter(|_| has_link);
            before.or((events.starts(s, end) && s.word(end) != "work").then_some(at))
        };
        let word_before = |start: usize| {
            s.previous(start - usize::from(s.follows(start, &["the", "a", "an", "our", "my"])))
        };
        let is_leaving = LEAVING_LINKS.precedes(s, at)
            && !s.follows(at, &["about", "around"])
            && LEAVING.precedes(s, LEAVING_LINKS.skip_back(s, at))
            || s.follows(at, &["at"]) && s.follows(at - 1, &["leave"]);
        let is_over = (linked..at).any(|at| s.is(at, &["ends", "finishes", "lands"]))
            || (linked.saturating_sub(4)..linked)
                .any(|at| s.word(at) == "out" && s.word(at + 1) == "of");
        let is_first_time = deadline.is_none() && (phrase.certain || !s.follows(at, &["for"]));
        match (event(&OUTINGS), event(&ERRANDS)) {
            // "After the show at 10" is when they want to eat.
            (Some(start), _) | (_, Some(start)) if word_before(start) == "after" => return None,
            (Some(_), _) if !is_over => deadline = Some(phrase.clock),
            (_, Some(start)) if word_before(start) == "before" => deadline = Some(phrase.clock),
            (Some(_), _) | (_, Some(_)) => {}
            _ if is_leaving || is_first_time && is_of_outing(s, at, end) => {
                deadline = Some(phrase.clock)
            }
            _ => return None,
        }
        Some(end)
    });
    deadline
}

/// Whether the time at `at` belongs to an outing that was named earlier, as in "the ballet, which is
/// at eight", or to anything at all that the diner will "eat before".
fn is_of_outing(s: &Sentence, at: usize, end: usize) -> bool {
    // "At 9 we have the opera".
    if HAVING.at(s, end).is_some_and(|next| OUTINGS.starts(s, s.past(next, &["a", "an", "the"]))) {
        return true;
    }
    let mut before = (at.saturating_sub(FARTHEST)..at).rev();
    let nearest = before.find(|at| OUTINGS.starts(s, *at) || OF_THE_MEAL.starts(s, *at));
    match nearest {
        Some(outing) if OUTINGS.starts(s, outing) => {
            !s.is(outing, &["show", "play", "match"])
                && !(outing.saturating_sub(2)..at).any(|at| s.word(at) == "after")
                || s.follows(outing, &["a", "the", "our"])
                    && s.follows(at, &["at", "is"])
                    && s.follows(at - 1, &["is", "starts"])
        }
        Some(_) => false,
        None => (end..end + 2 * FARTHEST).any(|at| {
            EATING_FIRST
                .at(s, at)
                .is_some_and(|end| s.is_break(end) || s.is(end, &["at", "in", "for"]))
        }),
    }
}
