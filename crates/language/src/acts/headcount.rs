//! People who join the party or leave it: "two more", "add my sister", "Tom and Sue can't come".

use crate::{
    party::{Companions, Names, companions},
    text::{Lexicon, Phrases, Sentence},
    words::{
        common::is_common,
        people::{counts_people, is_relation_word},
    },
};

static MORE_AFTER: Lexicon<i64> =
    Lexicon::new(&[(1, "more, extra, additional"), (-1, "less, fewer, down, short, off")]);
static MORE_BEFORE: Lexicon<i64> = Lexicon::new(&[
    (
        1,
        "add, adding, add on, add in, plus, +, another, an extra, an additional, bringing, up by, \
         increase by, increase it by, squeeze in another, add another, add an extra, \
         joined by, bring along, bringing along, invited",
    ),
    (
        -1,
        "remove, minus, drop, lose, lost, take off, subtract, down, down by, reduce by, reduce it by",
    ),
]);
static COMING: Lexicon<i64> = Lexicon::new(&[
    (
        1,
        "joining, join, joins, coming too, coming along, coming as well, coming with, also coming, \
         come too, come along, come as well, tagging along, tag along, coming after all, \
         wants to come, want to come, wants in, want in, also come, be there too, \
         be there as well, also be there, eating with us, dining with us, come with us, \
         comes too, comes with us, also comes",
    ),
    (
        -1,
        "cant make it, cannot make it, cant come, cannot come, can no longer, wont make it, \
         wont be coming, wont be joining, wont be able, isnt coming, arent coming, not coming, \
         no longer coming, isnt joining, not joining, cant join, cant be there, dropped out, \
         dropping out, drop out, cancelled, canceled, bailed, pulled out, backed out, is out, \
         are out, had to cancel, arent joining, no longer joining",
    ),
]);
/// Of `MORE_BEFORE`, these may have a first name after them. "Down Main Street" has none.
static BEFORE_NAMES: Phrases = Phrases::new(
    "add, adding, add on, add in, plus, bringing, joined by, bring along, bringing along, invited, \
     remove, minus, take off",
);
static AUXILIARIES: Phrases = Phrases::new(
    "is, are, will, be, has, have, had, to, just, now, also, sadly, unfortunately, would, like, \
     wants, want, decided, shes, hes, theyre, she, he, they, going, actually, might, of us, \
     of them, people, person, both, all, can, gonna, theyll",
);
static BEFORE_SUBJECT: Phrases = Phrases::new("us, also, too, still, now, is, are");
static LEAD_INS: Phrases = Phrases::new("is, are, also, and, actually, now, oh, but, so");
/// After a count, these show that it counts people.
pub(super) static CLOSERS: Phrases = Phrases::new(
    "to, is, are, will, coming, joining, please, and, at, on, for, now, if, thanks, in, then, \
     than, so, as well, too",
);

/// By how many the party changes, and where the words for that end. The count is None if the people
/// cannot be counted.
type Difference = Option<(Option<i64>, usize)>;

pub(super) fn more_people(s: &Sentence, at: usize) -> Difference {
    // "Me and two more" is the whole party.
    let is_sum = s.follows(at, &["and", "plus", "+"]) && s.follows(at - 1, &["me", "myself", "i"]);
    if let Some((count, after)) = number(s, at).filter(|_| !is_sum)
        && let Some((sign, end)) = MORE_AFTER.at(s, past_noun(s, after))
    {
        let is_of_party = s.word(end) == "the"
            && s.is(end + 1, &["headcount", "party", "booking", "number", "count"]);
        let people = Companions { count: Some(count), end: past_noun(s, end) };
        return signed(sign, people).filter(|_| ends_count(s, end) || is_of_party);
    }
    match MORE_BEFORE.at(s, at) {
        Some((sign, start)) => signed(sign, added_or_removed(s, at, start)?),
        None => verb_then_people(s, at).or_else(|| people_then_verb(s, at)),
    }
}

/// The people at `start`, after the "add" or "minus" at `at`.
fn added_or_removed(s: &Sentence, at: usize, start: usize) -> Option<Companions> {
    let is_joined = s.is(at, &["plus", "+"])
        && !s.is_break(at.wrapping_sub(1))
        && !s.follows(at, &["a", "and", "its", "were"]);
    let counted = || {
        let (count, end) = number(s, start)?;
        let end = s.past(end, &["more"]);
        let is_time = s.word(end) == "to" && s.number(end + 1).is_some();
        let is_pronoun = s.word(at) == "another" && s.word(start) == "one";
        (ends_count(s, end) && !is_time && !is_pronoun)
            .then(|| Companions { count: Some(count), end: past_noun(s, end) })
    };
    let by_name = || {
        companions(s, start, Names::Capitalized)
            .filter(|it| BEFORE_NAMES.starts(s, at) && (s.is_break(it.end) || is_common(s, it.end)))
    };
    let one = || {
        let noun = s.past(start, &["a"]);
        s.is(noun, &["person", "guest", "seat", "chair", "adult", "diner", "friend", "someone"])
            .then_some(Companions { count: Some(1), end: noun + 1 })
    };
    let people = counted().or_else(|| companions(s, start, Names::Never));
    people.or_else(by_name).or_else(one).filter(|_| !is_joined)
}

/// "Joining us are two friends", which is the usual order in Spanish and Italian.
fn verb_then_people(s: &Sentence, at: usize) -> Difference {
    let (sign, verb_end) = COMING.at(s, at)?;
    let people = companions(s, BEFORE_SUBJECT.skip(s, verb_end), Names::Capitalized)?;
    let has_subject = match sign {
        // "Joining my friend" says that the speaker joins.
        1 => s.follows(at, &["is", "are"]) || s.word(verb_end) == "us",
        // "Can't come my wife is ill" has only lost its comma.
        _ => s.is_break(people.end) && !s.word(at).starts_with("cancel"),
    };
    signed(sign, people).filter(|_| opens_clause(s, at) && has_subject)
}

/// "Tom and his wife are joining us", "one of us dropped out".
fn people_then_verb(s: &Sentence, at: usize) -> Difference {
    let one = |end| Companions { count: Some(1), end };
    // "My brother's tagging along".
    let is_contraction = s.word(at).strip_suffix('s').is_some_and(is_relation_word)
        && s.number(at.wrapping_sub(1)).is_none()
        && (s.word(at + 1).ends_with("ing") || s.is(at + 1, &["decided", "not", "also", "now"]));
    let someone = s.is(at, &["someone", "somebody"]).then(|| one(s.past(at + 1, &["else"])));
    // In "me and Tom can't come" and "Uber cancelled", the name is not of one who leaves the party.
    let is_no_guest =
        s.follows(at, &["and"]) && !opens_clause(s, at) || s.word(at + 1).starts_with("cancel");
    let names = if is_no_guest { Names::Never } else { Names::AnyCase };
    let people = (is_contraction.then(|| one(at + 1)))
        .or_else(|| companions(s, at, names))
        .or(someone)
        .or_else(|| number(s, at).map(|(count, end)| Companions { count: Some(count), end }))?;
    let verb_at = (0..4).fold(people.end, |at, _| {
        if COMING.at(s, at).is_some() { at } else { AUXILIARIES.at(s, at).unwrap_or(at) }
    });
    let (sign, end) = COMING.at(s, verb_at)?;
    // "My wife can't make it at 7" is about the time.
    let is_of_time = sign < 0 && s.is(end, &["at", "until", "before", "by", "till"]);
    if is_of_time || s.is(end, &["later", "late"]) {
        return None;
    }
    // "Tom is joining us with his wife".
    let link = s.past(s.past(s.past(end, &["us", "me"]), &["too"]), &[","]);
    let brought = companions(s, s.past(link, &["with"]), Names::Capitalized).filter(|_| {
        s.word(link) == "with" || s.follows(end, &["with"]) && s.is(end, &["his", "her", "their"])
    });
    let Some(brought) = brought else { return signed(sign, Companions { end, ..people }) };
    let count = people.count.zip(brought.count).map(|(some, more)| some.saturating_add(more));
    signed(sign, Companions { count, ..brought })
}

fn opens_clause(s: &Sentence, at: usize) -> bool {
    s.is_break(LEAD_INS.skip_back(s, at).wrapping_sub(1))
}

fn signed(sign: i64, people: Companions) -> Difference {
    Some((people.count.map(|count| sign * i64::from(count)), people.end))
}

fn number(s: &Sentence, at: usize) -> Option<(u32, usize)> {
    match s.word(at) {
        "a" if s.word(at + 1) == "couple" => Some((2, at + 2)),
        _ => s.number(at).filter(|count| *count < 100).map(|count| (count, at + 1)),
    }
}

fn is_noun(s: &Sentence, at: usize) -> bool {
    counts_people(s, at) || s.is(at, &["chair", "place", "friend"])
}

fn past_noun(s: &Sentence, at: usize) -> usize {
    at + usize::from(is_noun(s, at))
}

/// Whether the word after a number lets it count people.
fn ends_count(s: &Sentence, at: usize) -> bool {
    s.is_break(at) || is_noun(s, at) || CLOSERS.starts(s, at)
}
