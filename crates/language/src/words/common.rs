//! Everyday words, which end a name and do not start one.

use super::calendar::is_calendar_word;
use crate::text::{Phrases, Sentence};

static COMMON: Phrases = Phrases::new(
    "a, about, above, actually, advance, after, afterwards, again, all, almost, already, also, \
     although, altogether, am, an, and, another, any, anyone, anything, anytime, anyway, \
     anywhere, approximately, are, area, around, arrive, arriving, as, asap, at, attending, \
     availability, available, be, because, been, before, best, better, between, book, booked, \
     booking, both, but, by, called, can, cancel, cannot, cant, case, change, changed, check, \
     cheers, choice, close, come, coming, confirm, cool, correct, could, cuisine, date, day, \
     days, definitely, did, dine, dining, dishes, do, does, doesnt, dont, each, earlier, early, \
     eat, eating, either, else, exactly, except, expect, expecting, fact, few, find, fine, food, \
     for, free, from, front, general, get, give, go, going, gonna, good, got, great, guess, had, \
     has, have, having, he, hello, help, her, here, hey, hi, him, his, hmm, home, hope, hours, \
     how, however, i, id, ideally, if, ill, im, in, including, instead, is, isnt, it, its, ive, \
     joining, just, know, last, late, later, least, let, lets, like, likely, list, located, \
     location, look, looking, looks, love, made, make, many, max, maybe, me, meal, mean, meant, \
     menu, might, mind, mine, minutes, moment, month, months, more, most, much, must, my, myself, \
     name, named, near, nearby, need, needs, neighborhood, neighbourhood, next, nice, no, none, \
     nope, not, nothing, now, of, offers, oh, ok, on, once, only, oops, open, option, options, \
     or, order, other, our, out, over, particular, party, people, per, perfect, perhaps, person, \
     photos, pictures, place, places, please, plus, possible, possibly, prefer, preferably, \
     price, probably, rather, really, reservation, reservations, reserve, restaurant, \
     restaurants, right, roughly, said, same, say, search, seat, seated, seating, seats, see, \
     seems, serves, serving, she, should, show, since, sir, sit, sitting, so, some, someone, \
     something, sometime, somewhere, soon, sorry, sounds, spot, still, such, suits, sure, table, \
     take, tell, than, thank, thanks, that, thats, the, their, them, then, there, theres, these, \
     they, think, thinking, this, those, though, time, times, to, together, too, total, town, \
     try, trying, uh, um, under, until, up, us, very, vicinity, wait, waitlist, walking, wanna, \
     want, was, way, we, wed, week, weeks, well, were, what, whatever, whats, when, where, \
     wherever, which, while, who, why, will, with, within, without, wont, work, works, would, \
     wrong, yeah, yep, yes, yet, you, your",
);

pub(crate) fn is_common(s: &Sentence, at: usize) -> bool {
    COMMON.has(s.word(at)) || is_calendar_word(s, at)
}
