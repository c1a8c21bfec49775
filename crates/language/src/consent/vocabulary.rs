//! The words of agreement. A phrase belongs here only if it cannot turn a yes into something else.

use crate::text::{Phrases, Sentence};

pub static YES: Phrases = Phrases::new(
    "yes, yess, yesss, yeah, yea, yeh, yah, ya, yep, yup, yeap, y, aye, ok, sure, sure thing, for sure, \
     absolutely, definitely, certainly, of course, indeed, exactly, precisely, affirmative, agreed, i agree, \
     deal, its a deal, go for it, go ahead, please do, do it, do that, do so, lets go, lets do this, \
     by all means, you got it, youve got it, you have got it, you got that right, you got it right, \
     you have it right, you bet, thats it, that is it, thats the one, that is the one, im in, count me in, \
     count us in, all set, ill take it, well take it, i will take it, we will take it, i like it, i like that, \
     i love it, love it, i am fine with that, im fine with that, i am ok with that, im ok with that, \
     im good with that, i am good with that, im happy with that, i am happy with that, happy with that, \
     im down with that, im fine with it, i am fine with it, im ok with it, i am ok with it, make it so, \
     make it happen, lock it in, i would like that, id like that, id love that, i would love that, lgtm, \
     youre correct, you are correct, youre right, you are right, yes it is, yes it does, yes i do, \
     yeah it is, yep it is, yes that is, yes i would, yes you can, yes sir, yes maam, bingo",
);
pub static SUBJECTS: Phrases = Phrases::new(
    "that, this, it, thats, its, thatll, itll, thatd, everything, everythings, all, all that, all of that, \
     all of it, these, those, the details, the booking, the reservation, the information, the info, \
     these details, those details, all the details, all details, the summary, that one, this one, the plan",
);
pub static ADVERBS: Phrases =
    Phrases::new("all, really, definitely, certainly, totally, absolutely, sure");
pub static WILL: Phrases = Phrases::new("will, would, should, does");
pub static BE: Phrases = Phrases::new(
    "is, are, be, sounds, sound, looks, look, seems, seem, sounds like, looks like, seems to be",
);
pub static DEGREES: Phrases = Phrases::new(
    "all, very, so, really, just, quite, absolutely, totally, completely, perfectly, exactly, definitely, \
     entirely, about, pretty, indeed, now, precisely, 100 %",
);
pub static GOOD: Phrases = Phrases::new(
    "good, great, fine, ok, perfect, correct, right, alright, excellent, wonderful, lovely, fantastic, \
     awesome, amazing, brilliant, super, superb, splendid, terrific, cool, nice, ideal, accurate, acceptable, \
     suitable, confirmed, approved, spot on, a go, a plan, a yes, good to go, in order, true, grand",
);
pub static WORKS: Phrases = Phrases::new(
    "works, works out, will work, would work, should work, does work, thatll work, itll work, thatd work, \
     will do, should do, thatll do, suits, suits me, suits us, will suit me, fits, fits my schedule, \
     checks out, that work, sounds better, is better, thats better",
);
pub static WANTED: Phrases = Phrases::new(
    "what i want, what i wanted, what i need, what i needed, what i would like, what id like, what i said, \
     what i asked for, what i requested, what we want, what we need, what i meant, what i had in mind, \
     what i was looking for, what im looking for, what i am looking for, the one i want, the thing i want, \
     the exact thing i want",
);
pub static LEAD_INS: Phrases = Phrases::new(
    "i, we, lets, let us, you can, you may, just, kindly, go, i want to, id like to, i would like to, \
     i want you to, id like you to, happy to, im happy to, ready to, im ready to, go ahead with",
);
pub static ACTS: Phrases = Phrases::new(
    "book, reserve, confirm, proceed, continue, accept, approve, finalize, finalise, proceed with, \
     continue with, go ahead with, go with that, make the reservation, make the booking, make that reservation, \
     make this reservation, make a reservation, make my reservation, place the reservation, place the booking, \
     complete the reservation, complete the booking, complete the reservation process",
);
pub static OBJECTS: Phrases = Phrases::new(
    "it, that, this, all, everything, me in, us in, booking, reservation, the table, that table, this table, \
     a table, my table, the booking, that booking, this booking, my booking, the reservation, \
     that reservation, this reservation, my reservation, this exact booking, this exact reservation, \
     the details, these details, that one, this one",
);
pub static TAILS: Phrases = Phrases::new(
    "for me, for us, to me, to us, with me, with us, by me, now, then, well, very well, perfectly, nicely, \
     just fine, indeed, to proceed, to book, further, with booking, with the booking, with the reservation, \
     as is, as shown, right away",
);
/// These neither agree nor object.
pub static COURTESIES: Phrases = Phrases::new(
    "please, thanks, thank you, thanks a lot, thanks so much, thanks very much, thanks a bunch, thanks again, \
     thank you so much, thank you very much, many thanks, cheers, much appreciated, i appreciate it, \
     appreciate it, thanks for your help, thank you for your help, thanks for the help, thank you for the help, \
     youve been so helpful, you have been so helpful, you have been very helpful, no problem, no worries, \
     no changes, cant wait, i cant wait, we cant wait, looking forward to it, see you then, see you there, \
     oh, ah, and, then, sir, : )",
);

/// Made of agreeing words, but sarcastic or a question without its mark.
static LOOKALIKES: Phrases = Phrases::new(
    "yeah right, ya right, yea right, oh great, oh sure, is that, is this, is it, is everything, is all, \
     are the, are these, are those, does that, does it, does this, will that, will it, would that, \
     would it, should i, should we, confirm that the, confirm thats, confirm its, confirm it is, \
     confirm that is, confirm this is, confirm that it, confirm the details, confirm everything is, \
     confirm the booking is, confirm the reservation is",
);

pub fn is_lookalike(s: &Sentence) -> bool {
    // "That is it" and "it is all good" have their subject first, and so ask nothing.
    let is_statement =
        |at| s.is(at, &["is", "are", "does"]) && SUBJECTS.precedes(s, at) || s.follows(at, &["i"]);
    (0..s.len()).any(|at| LOOKALIKES.starts(s, at) && !is_statement(at))
}
