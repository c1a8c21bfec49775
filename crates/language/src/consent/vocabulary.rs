//! The words of agreement. A phrase belongs here only if it cannot turn a yes into something else.

use crate::text::{Phrases, Sentence};

pub(super) static YES: Phrases = Phrases::new(
    "yes, yess, yesss, yeah, yea, yeh, yah, ya, yep, yup, yeap, yeppers, y, aye, ok, okie, \
     okie dokie, ok dokey, alrighty, sure, sure thing, for sure, absolutely, definitely, \
     certainly, of course, indeed, exactly, precisely, affirmative, agreed, i agree, deal, \
     its a deal, go for it, go ahead, go right ahead, go on then, please do, do it, do that, \
     do so, lets go, lets do this, lets do it, lets do that, by all means, you got it, \
     youve got it, you have got it, you have it, you nailed it, nailed it, you bet, thats it, \
     that is it, this is it, im in, count me in, count us in, all set, ill take it, well take it, \
     i will take it, we will take it, i like it, i like that, i love it, love it, make it so, \
     make it happen, lock it in, i would like that, id like that, id love that, \
     i would love that, wed love that, we would love that, wed like that, put it through, \
     i want that, i want it, lgtm, yes it is, yes it does, yes i do, \
     it sure is, it sure does, that it is, yeah it is, yep it is, yes that is, yes i would, \
     yes you can, yes it will, yes it would, yes they are, im sure, i am sure, bingo, roger that, \
     i like the sound of that, id like that a lot, i would like that very much, yeps, yesh, yas, \
     ye, k, i do, i sure do, lets try that, lets try it, lets go with that, lets go with it, \
     lets go for it, permission granted, you have my permission, you have my approval, \
     you have my ok, you have the green light, green light, carry on, get it booked, set it up, \
     sign me up, thats the idea, that covers it, you got that, thats a deal, done deal, \
     most definitely, very well, no doubt, without a doubt, i concur, i am in, \
     works like a charm, couldnt be better, go on, 👍, 👌, ✅, ✔, ☑, 🆗, 💯, + 1, thumbs up, \
     uh huh, mhm, mm hmm, righto, right on, roger, hell yes, hell yeah, heck yes, heck yeah, \
     no objections, no objection, cant argue with that, yessir, yes siree, totally, gladly, \
     100 %, nothing to add, send it, ship it, sold, totes, you betcha, betcha, bet, yh, ya bet, \
     fo sho, fo sure, full steam ahead, be my guest, have at it, with pleasure, say less, \
     make it official, darn right, damn right, you know it, were in, we are in, sign us up, \
     put us down, put me down, pencil us in, pencil me in, get us in, get me in, book away, \
     reserve away, fire away, bang on, aye aye, go go, 10 - 4, happy days, lets roll, lets eat, \
     bring it on, hit it, pull the trigger, seal the deal, run it, lock it, lock that in, \
     lock us in, lock me in, lock it down, indeedy, yessum, yuppers, yepp, okeydoke, okey doke, \
     ok doke, rightio, righty o, right you are, too right, go on ahead, oui, si, ja, naturally, \
     obviously, undoubtedly, positively, surely, y e s, 🚀, 🤝, 🙌, 🔥, 👏, ☺, 🫡",
);
pub(super) static SUBJECTS: Phrases = Phrases::new(
    "that, this, it, thats, its, thatll, itll, thatd, everything, everythings, all, all that, \
     all of that, all of it, all of this, these, those, the details, details, the booking, \
     the reservation, the information, the info, that information, this information, \
     that reservation, this reservation, that booking, this booking, these details, \
     those details, all the details, all details, all the information, the summary, that one, \
     this one, the plan, that time, all of those details, all of the details, all those details, \
     all of those, every detail, all these details, all of these details, all of these, \
     all the info, all of the information, all that information, that info, the date and time, \
     the time and date, all of the above, the above, that plan, that arrangement, \
     the arrangement, what you said, what you have, the whole thing",
);
pub(super) static ADVERBS: Phrases =
    Phrases::new("all, really, definitely, certainly, totally, absolutely, sure, just, perfectly");
pub(super) static WILL: Phrases = Phrases::new("will, would, should, does, is going to, going to");
pub(super) static BE: Phrases = Phrases::new(
    "is, are, be, sounds, sound, looks, look, seems, seem, sounds like, looks like, seems to be, \
     appears to be",
);
pub(super) static DEGREES: Phrases = Phrases::new(
    "all, very, so, really, just, quite, absolutely, totally, completely, perfectly, exactly, \
     definitely, entirely, about, pretty, indeed, now, precisely, simply, certainly, more than, \
     100 %",
);
pub(super) static GOOD: Phrases = Phrases::new(
    "good, great, fine, ok, perfect, correct, right, alright, excellent, wonderful, lovely, \
     fantastic, awesome, amazing, brilliant, super, superb, splendid, terrific, cool, nice, \
     ideal, accurate, acceptable, suitable, confirmed, approved, spot on, a go, a plan, \
     a good plan, a great plan, a yes, good to go, in order, true, grand, fabulous, marvelous, \
     marvellous, delightful, sweet, satisfactory, agreeable, exact, perfecto, a good idea, \
     a great idea, a winner, right on, the right reservation, the correct reservation, \
     the right booking, the correct booking, the right one, the correct information, pleasant, \
     outstanding, phenomenal, magnificent, beautiful, neat, swell, convenient, appropriate, \
     valid, doable, on point, on the money, ace, fab, smashing, cracking, beauty, brill, \
     champion, dandy, peachy, stellar, rad, dope, lit, golden, solid, sound, class, tremendous, \
     gorgeous, divine, heavenly, bonza, sorted, tickety boo, hunky dory, most kind, capital, epic",
);
pub(super) static WORKS: Phrases = Phrases::new(
    "works, works out, will work, will work out, would work, should work, does work, thatll work, \
     itll work, thatd work, will do, should do, thatll do, itll do, will do it, should do it, \
     thatll do it, suits, suits me, suits us, suit me, will suit me, would suit me, fits, \
     fits my schedule, suits my needs, fits my needs, checks out, that work, it work, \
     is going to work",
);
pub(super) static WANTED: Phrases =
    Phrases::new("the one, the ticket, my request, as requested, exactly it, the plan");
pub(super) static WHAT_I: Phrases = Phrases::new(
    "what i, what ive, what id, what im, what we, what weve, what wed, as i, how i, the one i, \
     the thing i, the exact thing i, the reservation i, the booking i, everything i",
);
pub(super) static AUXILIARIES: Phrases =
    Phrases::new("would, have, had, am, was, are, were, really, just");
pub(super) static WANT: Phrases = Phrases::new(
    "want, wanted, want it, wanted it, need, needed, like, said, asked, asked for, asking for, \
     requested, meant, in mind, looking for, hoping for, after, desire, expected, prefer",
);
/// "I'm good" declines, so these agree only with an object: "I'm good with that".
pub(super) static SPEAKERS: Phrases = Phrases::new("i am, im, we are, were");
pub(super) static CONTENT: Phrases = Phrases::new(
    "fine with, ok with, good with, happy with, down with, down for, cool with, alright with, \
     satisfied with, pleased with",
);
pub(super) static GOT: Phrases = Phrases::new(
    "you got, youve got, you have got, you have, youre, you are, you understood, you heard, \
     you heard me, you understood me, you understand, you have understood, you noted",
);
pub(super) static RIGHTLY: Phrases =
    Phrases::new("right, correct, correctly, perfectly, perfect, exactly, spot on");
pub(super) static LEAD_INS: Phrases = Phrases::new(
    "i, we, lets, let us, you can, you may, we can, just, kindly, go, i want to, id like to, \
     i would like to, i do, i want you to, id like you to, happy to, im happy to, ready to, \
     im ready to, feel free to, id love to",
);
pub(super) static ACTS: Phrases = Phrases::new(
    "book, reserve, confirm, hereby confirm, proceed, continue, accept, approve, finalize, finalise, go ahead, \
     go with that, make the reservation, make the booking, make that reservation, \
     make this reservation, make a reservation, make my reservation, make the reservations, \
     place the reservation, place the booking, complete the reservation, complete the booking, \
     complete the reservation process, submit, move forward, move ahead, make that booking, \
     make this booking, do the booking, do the reservation, finish the booking, \
     finish the reservation",
);
/// Verbs that agree only when an object follows.
pub(super) static ACTS_ON: Phrases = Phrases::new(
    "proceed with, continue with, go ahead with, agree to, agree with, move forward with, \
     go through with, grab, nab, snag, secure, take, ill take, well take, i will take, \
     we will take, lock in, snap up, bag",
);
pub(super) static OBJECTS: Phrases = Phrases::new(
    "it, that, this, all, it all, all that, all of that, everything, me in, us in, booking, \
     reservation, the table, that table, this table, a table, my table, the booking, \
     that booking, this booking, my booking, the reservation, that reservation, this reservation, \
     my reservation, this exact booking, this exact reservation, the details, these details, \
     those details, that one, this one, every detail, each detail, all the details, \
     all of the details, all of it, all the information, the information, my request, the seats, \
     the spot, that spot, the place, that place, the restaurant, that restaurant, the reservations",
);
pub(super) static TAILS: Phrases = Phrases::new(
    "for me, for us, to me, to us, with me, with us, by me, now, then, well, very well, \
     really well, quite well, perfectly, nicely, just fine, indeed, to proceed, to book, \
     to confirm, to go ahead, to continue, further, with booking, with the booking, \
     with the reservation, as is, as shown, right away, this time, best, to set up, to reserve, \
     to move forward, for sure, for my schedule, with my schedule, for my needs, as it is, \
     like that, that way, as you said, as stated, as described, as planned, great, fine, \
     wonderfully, beautifully",
);
pub(super) static THANKS: Phrases =
    Phrases::new("thanks, thank you, many thanks, thankyou, cheers, i appreciate, appreciate");
pub(super) static THANKS_TAILS: Phrases = Phrases::new(
    "a lot, so much, very much, a bunch, a million, again, kindly, it, that, for the, for your, \
     for all your, for all the, your, the, kind, patient, and, help, assistance, patience, \
     for helping, for helping me, for that, for confirming, a ton, tons, heaps, loads, much, \
     so very much, for everything, for this, for me, for doing that, for arranging that, \
     for setting that up, for booking, in advance, service, support",
);
/// These neither agree nor object.
pub(super) static COURTESIES: Phrases = Phrases::new(
    "please, much appreciated, youve been so helpful, you have been so helpful, \
     you have been very helpful, no problem, no worries, no changes, cant wait, i cant wait, \
     we cant wait, looking forward to it, see you then, see you there, good job, great job, \
     nice job, well done, good work, thats better, that is better, that sounds better, \
     sounds better, much better, thats much better, why not, oh, ah, uh, and, then, sir, maam, mate, \
     : ), those are the details, those are all the details, thats everything, that is everything, \
     it is, it does, it will, they are, youre the best, you are the best, good stuff, yay, \
     woohoo, im excited, i am excited, i look forward to it, im looking forward to it, \
     nothing to change, no changes needed, no need to change anything, no corrections, \
     no mistakes, no issues, no complaints, nothing else, no problems, not a problem, if you would, if you please, \
     my friend, much obliged, ta, omg, captain, boss, chief, pal, dude, bro, period, \
     dont see why not, i dont see why not, on that basis, id be grateful, i would be grateful, \
     i should be grateful, if you dont mind, if you could, when you can, when youre ready, \
     nice one, legend, youre a star, tysm, tyvm, thank you kindly, all day, no changes from me",
);

/// Phrases made of agreeing words that are sarcastic, or are questions with no question mark.
static LOOKALIKES: Phrases = Phrases::new(
    "yeah right, ya right, yea right, oh great, oh sure, is that, is this, is it, is everything, \
     is all, are the, are these, are those, are all, does that, does it, does this, will that, \
     will it, would that, would it, should i, should we, confirm the details",
);

/// With "thanks" and no yes before them, these are a polite way to decline.
static POLITE_REFUSALS: Phrases = Phrases::new(
    "its ok, thats ok, its alright, thats alright, its all right, thats all right, its fine",
);

pub(super) fn is_lookalike(s: &Sentence) -> bool {
    // "That is it" and "it is all good" have their subject first, and so ask nothing.
    let is_statement = |at| SUBJECTS.precedes(s, at) || s.follows(at, &["i"]);
    // "Confirm the booking is right" asks for a check.
    let asks_check = |at: usize| {
        let mut clause = (at + 1..s.len()).take_while(|at| !s.is_break(*at));
        s.word(at) == "confirm"
            && clause.any(|at| s.is(at, &["is", "are", "its", "thats", "works"]))
    };
    let declines =
        POLITE_REFUSALS.at(s, 0).is_some_and(|end| THANKS.starts(s, s.past(end, &[",", "."])));
    declines
        || s.word(0) == "right" && s.is(1, &["now", "away"])
        || (0..s.len()).any(|at| LOOKALIKES.starts(s, at) && !is_statement(at) || asks_check(at))
}
