//! Hears a yes whose words are in no order that the grammar has, such as "Yes, you can go on".
//!
//! Each word must be a listed one. None of them denies, doubts, compares or names a day, a time or
//! a number. A few phrases of such words still hedge, and are listed too.

use super::{
    is_harmless,
    vocabulary::{COURTESIES, GOOD, THANKS, WORKS, YES},
};
use crate::text::{Phrases, Sentence};

/// These agree wherever they stand.
pub(super) static AGREEING: Phrases = Phrases::new(
    "work, working, worked, suit, fit, agree, agreed, approve, accept, accepted, \
     accepting, agreeing, confirm it, \
     confirming, proceed, perfectly, correctly, nailed, winner, love, loved, happy, satisfied, \
     pleased, delighted, book it, reserve it, do the job, do the trick, matches, match, \
     what i want, what i wanted, what i need, what i needed, like that, like it, like this, \
     affirm, thats better, is better, be better, sounds better, looks better, much better",
);
static OTHER_WORDS: Phrases = Phrases::new(
    "a, about, absolutely, ahead, all, am, an, and, appreciate, appreciated, are, arrangement, \
     arrangements, as, asked, assistance, assistant, at, awfully, be, been, believe, best, book, \
     booked, booking, both, by, can, certainly, choice, complete, completely, confirm, \
     confirmation, continue, course, covered, dear, definitely, described, desire, desired, \
     detail, details, did, do, does, doing, done, entirely, every, everything, everythings, \
     exactly, expected, extremely, fact, feel, feels, finalise, finalize, find, for, forward, \
     found, fully, further, get, give, glad, go, goes, going, gonna, got, gotten, had, has, have, \
     heard, help, helpful, helping, here, hoping, how, i, id, idea, ill, im, in, indeed, info, \
     information, is, it, itd, itll, its, ive, job, just, kind, kindly, lets, like, liking, \
     listed, lock, look, looking, looks, lot, lots, make, may, me, meant, meet, meets, mentioned, \
     mind, mine, mmm, mm, most, move, much, my, need, needed, needs, nicely, now, of, on, one, \
     option, order, our, out, part, pick, place, plan, plans, preference, preferences, pretty, \
     process, quite, ready, really, request, requested, requirements, reservation, reservations, \
     reserve, reserved, restaurant, said, say, schedule, seat, seats, seem, seems, set, shall, \
     should, simply, so, sound, sounding, sounds, specified, spot, stated, stuff, suggestion, \
     table, take, that, thatd, thatll, thats, the, them, there, these, they, thing, things, think, \
     this, those, through, to, told, too, totally, truly, understand, understood, up, us, very, \
     want, wanted, was, way, we, well, were, what, will, wish, with, would, wow, excited, \
     exciting, genius, operation, appointment, made, made the correction, waiting for, \
     hit the spot, hits, fancy that, friend, buddy, please, yup, well, real, super, man, total, \
     perfecto, all along, by all, you, youre, youve, your, yall, answer, big, huge, resounding, \
     definite, firm, thousand, times, million, read, hereby, freaking, bloody, damn, darn, \
     official, away, us, then, alright, from",
);
static HEDGES: Phrases = Phrases::new(
    "you sure, need to, have to, has to, got to, going to confirm, will confirm, ill confirm, \
     well confirm, would confirm, to think, ill think, will think, well think, think about, \
     think on, would have, id have, have been good, have been great, have been nice, correct it, \
     correct that, correct the, correct my, correct this, should i, should we, shall i, shall we, \
     can i, can we, can you, may i, will you, would you, do you, did you, are you, have you, \
     do they, are they, will they, is there, are there, how about, what about, what is, how is, \
     how much, what do, what are, was that, was it, is the, is my, i will book, ill book, \
     we will book, well book, i can book, i have booked, ive booked, i booked, we booked, i have a, \
     we have a, ive got a, make sure, be sure, to be, look at, have a look, take a look, look for, \
     find me, find a, find the, give me, get me, give up, give it, help me, i wish, move it, \
     move that, move the, move my, work on, at work, to work, have work, for work, of work, \
     work out the, for one, just one, just me, make it one, one of, out of, im out, were out, \
     i am out, we are out, me out, us out, im done, i am done, were done, we are done, for now, \
     mind you, my mind, take it out, take that out, the like, want more, do it again, say that, \
     say it, all you, is that all, well see, in a, at a, with a, on a, need a, want a, like a, \
     get a, have a, at the, in the, by the, on the, you wish, want to say, like to say, love to say, \
     would say, id say, go away, take it away, take that away, read it, read the, read that, \
     from the, from my, big one, big table, the times, those times, these times, answer me, answer my",
);
/// These decline, unless a word such as "with" follows.
static SELF_CONTENT: Phrases =
    Phrases::new("im, i am, were, we are, im all, i am all, were all, we are all");

pub(super) fn agrees(s: &Sentence) -> bool {
    let (mut at, mut has_agreed) = (0, false);
    while at < s.len() {
        let agreement = [&YES, &GOOD, &WORKS, &AGREEING].iter().filter_map(|it| it.at(s, at)).max();
        let other = [&COURTESIES, &THANKS, &OTHER_WORDS].iter().filter_map(|it| it.at(s, at)).max();
        let Some(end) = agreement.max(other).or(is_harmless(s, at).then_some(at + 1)) else {
            return false;
        };
        let is_content = SELF_CONTENT.precedes(s, at) && !s.is(end, &["with", "to", "on"]);
        let is_hedge = HEDGES.at(s, at).is_some_and(|hedge| hedge >= end) && !is_statement(s, at);
        let finds_excess =
            s.word(at) == "too" && end == at + 1 && s.is_word(end) && !THANKS.starts(s, end);
        if is_hedge || finds_excess || is_content && s.is(at, &["good", "fine", "ok", "alright"]) {
            return false;
        }
        has_agreed |= agreement == Some(end) && other < agreement;
        at = end;
    }
    has_agreed && !s.follows(s.len(), &["to", "with", "for", "the", "a", "i", "my"])
}

/// "That is the right one" has its subject first, and so asks nothing.
fn is_statement(s: &Sentence, at: usize) -> bool {
    s.is(at, &["is", "was"]) && s.follows(at, &["that", "this", "it", "here"])
        || s.is(at, &["to"]) && s.follows(at, &["going", "seems", "seem", "sounds", "looks"])
}
