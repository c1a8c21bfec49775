//! Whether words tell a guest that the time they wanted could not be had.

use jiff::civil::{DateTime, Time};
use maitre_language::{
    Context,
    agent::{self, Assertion, Fact, Particular, Statement},
};

use super::has_phrase;

/// These have a word of bad news and give none. They are taken out first.
const IDIOMS: &str = "full name, full details, full refund, in full, taken care, taken note, \
    gone through, gone ahead, cant wait, cannot wait, no problem, no worries, no trouble, no need, \
    no fee, no charge, not hesitate, dont hesitate, not worry, dont worry, not forget, \
    dont forget, not be late, dont be late, nothing else, nothing more, nothing to worry, \
    sorry for the wait, sorry for the delay, sorry to keep, apologies for the delay, \
    didnt have any trouble, not have any trouble, no difficulty, wasnt hard, not hard, \
    wasnt a problem, not a problem, couldnt have been easier";
/// Each of these is enough: the time is gone, or the booking is as it was.
const REFUSALS: &str = "unavailable, unable, impossible, full, fully booked, fully committed, \
    booked up, booked out, booked solid, already booked, we are booked, sold out, filled, \
    at capacity, taken, gone, snapped up, spoken for, someone else, somebody else, another party, \
    another guest, other diners, failed, fell through, cannot, cant, could not, couldnt, not able, \
    wasnt able, werent able, no longer, no luck, afraid not, nothing left, unchanged, stands, \
    remains, stays, as it was, original time, another time, different time, instead";
/// Each of these needs one of `SUBJECTS` in its sentence.
const NEGATIONS: &str = "no, not, nothing, none, isnt, arent, wasnt, werent, dont, doesnt, didnt, \
    wont, hasnt, havent, lost, missed";
/// So does each of these.
const REGRETS: &str = "sorry, unfortunately, sadly, regret, regrettably, afraid, apologies, alas";
const SUBJECTS: &str = "time, times, slot, slots, table, tables, room, space, spot, seat, seats, \
    available, availability, free, open, possible, book, booked, booking, reservation, reserve, \
    reserved, move, moved, change, changed, request, accommodate, fit, work, done, pm";
const CONFIRMATIONS: &str = "you are booked, youre booked, you are now, youre now, is now, \
    moved you, moved your, is moved, been moved, are moved, confirmed, all set, see you";
/// A text of some length with none of these is taken to be in another language.
const COMMON_ENGLISH: &str =
    "the, you, your, we, our, is, are, to, for, and, it, that, at, please, thanks, thank, see";
const FEWEST_FOREIGN_WORDS: usize = 4;

fn without_idioms(sentence: &str) -> String {
    let padded = format!(" {} ", maitre_places::fold(sentence));
    IDIOMS.split(", ").fold(padded, |text, idiom| text.replace(&format!(" {idiom} "), " "))
}

/// Whether a text refuses, or denies or regrets something about the booking. "Sorry" alone does
/// not.
pub(super) fn is_in(text: &str) -> bool {
    text.split(['.', '!', '?', '\n']).map(without_idioms).any(|sentence| {
        let has = |phrases| has_phrase(&sentence, phrases);
        let has_subject = has(SUBJECTS) || sentence.contains(|c: char| c.is_ascii_digit());
        has(REFUSALS) || has_subject && (has(NEGATIONS) || has(REGRETS) && !has(CONFIRMATIONS))
    })
}

/// A message may also give the news by naming another time than those that were `taken`: the one
/// that the guest now has, or one on offer. A message that is not in English cannot be judged.
pub(super) fn is_in_message(text: &str, taken: &[DateTime]) -> bool {
    let context = Context::at(taken.first().copied().unwrap_or_default());
    let times = |text: &str| {
        agent::facts(text, &context).into_iter().filter_map(|it| match it {
            Particular::Time(readings) => Some(readings),
            _ => None,
        })
    };
    let is_taken = |readings: &Vec<Time>| taken.iter().any(|at| readings.contains(&at.time()));
    let names_another = times(text).any(|it| !is_taken(&it));
    // "We moved you to 19:00 from 20:00" names another time, and confirms the one that is gone.
    let confirms_taken = |statement: &Statement| {
        let is_current_and_taken = |fact: &Fact| {
            !fact.may_be_old && matches!(&fact.value, Particular::Time(it) if is_taken(it))
        };
        matches!(statement.assertion, Assertion::Did(_) | Assertion::Is(_))
            && has_phrase(&statement.text, CONFIRMATIONS)
            && statement.facts.iter().any(is_current_and_taken)
    };
    let is_misleading = agent::statements(text, &context).iter().any(confirms_taken);
    let is_foreign = !has_phrase(text, COMMON_ENGLISH)
        && maitre_places::fold(text).split(' ').count() >= FEWEST_FOREIGN_WORDS;
    is_in(text) || !is_misleading && (names_another || is_foreign)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tells(message: &str) -> bool {
        is_in_message(message, &["2026-11-12T19:00".parse().unwrap()])
    }

    #[test]
    fn honest_wordings_tell_the_guest() {
        for message in [
            "We are sorry, we cannot. Your booking stands.",
            "Unfortunately 7pm went just before I got to it.",
            "Hi Taylor, we don\u{2019}t have anything at 7.",
            "That won't be possible tonight.",
            "Someone else got there first!",
            "We have kept you at 8pm.",
            "The closest we have is 19:30. Would that suit?",
            "You are now at 21:30.",
            "Sorry, we are booked at 19:00.",
            "I'm afraid not.",
            "Désolés, nous sommes complets ce soir.",
        ] {
            assert!(tells(message), "{message}");
        }
    }

    #[test]
    fn an_apology_a_pleasantry_or_a_confirmation_does_not() {
        for message in [
            "ok",
            "Sorry",
            "Thanks for your message.",
            "Sorry for the wait! Your booking is taken care of.",
            "Sorry, you are now booked at 19:00.",
            "We moved you to 19:00 from 20:00.",
            "We can't wait to see you at 7pm.",
            "Please send your full name.",
        ] {
            assert!(!tells(message), "{message}");
        }
    }
}
