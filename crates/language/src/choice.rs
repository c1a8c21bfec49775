//! Which of the options shown the diner points at: by id, by name or by position.

use crate::{
    Asked, Choice, Context, Doubt, Reading,
    mentions::{Mention, only, resolve},
    text::{Kind, Phrases, Sentence},
    translation::is_same_name,
    words::{
        calendar::{is_calendar_word, is_month},
        common::is_common,
        people::counts_people,
        wishes::is_wish,
    },
};

/// How many options a list is taken to have when the context does not give their names.
const USUAL_OPTIONS: usize = 6;

static NOUNS: Phrases = Phrases::new(
    "one, option, place, restaurant, choice, spot, result, suggestion, location, pick",
);
static LABELS: Phrases = Phrases::new(
    "option, option number, option #, option no, choice, number, #, no ., restaurant number",
);
static LAST: Phrases = Phrases::new("last, final, bottom, latter");
static PICKING: Phrases = Phrases::new(
    "take, pick, choose, go with, go for, book, want, like, prefer, try, do, about, or, make it, \
     not, no, actually, ok, yes",
);
static AFTER_NUMBER: Phrases =
    Phrases::new("at, please, for, or, sounds, looks, is, works, then, thanks");
/// Words that are in too many restaurants' names to identify one.
static GENERIC: Phrases = Phrases::new(
    "bar, grill, kitchen, house, room, el, la, le, il, de, du, di, new, city, street, st",
);

pub(crate) fn find(s: &mut Sentence, context: &Context, reading: &mut Reading) {
    let mut choice = ids(s);
    let mut mentions = by_name(s, context.names);
    s.scan(|s, at| {
        let (position, end) = by_position(s, at, context)?;
        mentions.push(Mention::new(position, at..end));
        Some(end)
    });
    if choice.option_id.is_none() && choice.location_id.is_none() {
        let candidates = resolve(s, mentions);
        let positions: Vec<usize> = candidates.iter().flatten().copied().collect();
        if positions.is_empty() && !candidates.is_empty() {
            reading.doubts.push(Doubt::Choice(Vec::new()));
        }
        choice.position =
            only(positions, |positions| reading.doubts.push(Doubt::Choice(positions)));
    }
    reading.choice = (choice != Choice::default()).then_some(choice);
}

fn ids(s: &Sentence) -> Choice {
    let last = |prefix| {
        let is_id = |at: &usize| s.kind(*at) == Some(Kind::Code) && s.word(*at).starts_with(prefix);
        (0..s.len()).rfind(is_id).map(|at| s.word(at).to_owned())
    };
    Choice {
        position: None,
        option_id: last("opt_"),
        time_id: last("rtime_"),
        location_id: last("rloc_"),
    }
}

/// Finds runs of words from the names. Where several names share the longest run, all are meant.
fn by_name(s: &mut Sentence, names: &[&str]) -> Vec<Mention<Option<usize>>> {
    let sentences: Vec<_> = names.iter().map(|name| Sentence::new(name)).collect();
    let mut mentions = Vec::new();
    s.scan(|s, at| {
        if s.kind(at) == Some(Kind::Name) {
            let own = (1..).zip(names).filter(|(_, name)| is_same_name(s.word(at), name));
            let count = mentions.len();
            mentions.extend(own.map(|(position, _)| Mention::new(Some(position), at..at + 1)));
            return (mentions.len() > count).then_some(at + 1);
        }
        let runs: Vec<_> = sentences.iter().map(|name| shared_run(s, at, name)).collect();
        let best = runs.iter().flatten().max()?;
        let positions = (1..).zip(&runs).filter(|(_, run)| run.as_ref() == Some(best));
        mentions.extend(positions.map(|(position, _)| Mention::new(Some(position), at..best.0)));
        Some(best.0)
    });
    mentions
}

/// The end of the words at `at` that the name also has, and whether they are the whole name.
fn shared_run(s: &Sentence, at: usize, name: &Sentence) -> Option<(usize, bool)> {
    let is_same = |a: &str, b: &str| {
        // "Luigi" is "Luigi's".
        !a.is_empty() && (a == b || a.len() > 3 && b.strip_suffix('s') == Some(a))
    };
    let from = |start: usize| {
        let (mut here, mut there, mut end, mut is_distinctive) = (at, start, at, false);
        while is_same(s.word(here), name.word(there)) {
            is_distinctive |= s.is_word(here)
                && s.word(here).len() > 1
                && !is_common(s, here)
                && !GENERIC.starts(s, here)
                && !counts_people(s, here)
                && (!is_wish(s, here) || s.is(here + 1, &["one"]) || s.follows(here, &["the"]));
            end = here + 1;
            (here, there) = (s.past(end, &[",", "."]), name.past(there + 1, &[",", "."]));
        }
        let is_whole = there >= name.len() && start <= name.past(0, &["the"]);
        // A restaurant called "Seven" or "Tonight" is not chosen by "at seven tonight".
        let is_evident = is_whole
            && (end - at > 1 || s.len() == 1 || s.is_capital(at) && at > 0 && s.is_word(at));
        (is_distinctive || is_evident && end > at).then_some((end, is_whole))
    };
    (0..name.len()).filter_map(from).max()
}

/// An option's position, and the end of the words that gave it. The position is None for "the last"
/// when the list's length is not known.
type PositionMatch = Option<(Option<usize>, usize)>;

fn by_position(s: &Sentence, at: usize, context: &Context) -> PositionMatch {
    by_label(s, at, context)
        .or_else(|| by_number(s, at, context))
        .or_else(|| by_rank(s, at, context))
}

fn is_listed(position: usize, context: &Context) -> bool {
    let count = if context.names.is_empty() { USUAL_OPTIONS } else { context.names.len() };
    context.asks(Asked::Choice) && (1..=count).contains(&position)
}

/// "Option 2", "#2".
fn by_label(s: &Sentence, at: usize, context: &Context) -> PositionMatch {
    let end = LABELS.at(s, at).filter(|_| !s.follows(at, &["table", "phone"]))?;
    let number = s.number(end).filter(|number| (1..100).contains(number) && !goes_on(s, end))?;
    let has_list = context.asks(Asked::Choice) || !context.names.is_empty();
    (has_list || s.word(at) == "option").then_some((Some(number as usize), end + 1))
}

/// "2", "I'll take 2 at 8".
fn by_number(s: &Sentence, at: usize, context: &Context) -> PositionMatch {
    let position = s.number(at)? as usize;
    let is_picked =
        PICKING.precedes(s, at - usize::from(s.follows(at, &[","]))) && s.word(at) != "one";
    let closes = s.is_break(at + 1) || AFTER_NUMBER.starts(s, at + 1);
    let is_choice = (at == 0 || is_picked) && closes && !goes_on(s, at);
    (is_choice && is_listed(position, context)).then_some((Some(position), at + 1))
}

/// "The second one", "the last", "second to last".
fn by_rank(s: &Sentence, at: usize, context: &Context) -> PositionMatch {
    let from_end = |back| context.names.len().checked_sub(back).filter(|position| *position > 0);
    let last_at = s.past(at + 1, &["to", "from"]);
    let (position, end) = match s.ordinal(at) {
        Some(2) if s.word(last_at) == "last" => (from_end(1), last_at + 1),
        Some(ordinal @ 1..) => (Some(ordinal as usize), at + 1),
        _ if s.is(at, &["top", "former"]) && s.follows(at, &["the"]) => (Some(1), at + 1),
        _ => (from_end(0), LAST.at(s, at)?),
    };
    if let Some(end) = NOUNS.at(s, end).filter(|_| !s.follows(at, &["a"])) {
        return Some((position, end));
    }
    let is_led =
        s.is_break(at.wrapping_sub(1)) || s.follows(at, &["the"]) || PICKING.precedes(s, at);
    // "First, is there parking?" and "last time" choose nothing.
    let is_idiom = at == 0
        && s.word(end) == ","
        && s.is(end + 1, &["do", "does", "is", "are", "can", "what", "i", "let"])
        || s.is(end, &["time", "night", "week", "minutes", "available", "of"]);
    let stands_alone = is_led && (s.is_break(end) || is_common(s, end)) && !is_idiom;
    let is_choice =
        stands_alone && is_listed(position.unwrap_or(1), context) && !is_date(s, at, end);
    is_choice.then_some((position, end))
}

/// "On the 2nd", "2nd March", "Friday the 2nd".
fn is_date(s: &Sentence, at: usize, end: usize) -> bool {
    let lead = at - usize::from(s.follows(at, &["the"]));
    s.follows(lead, &["on", "for"]) || is_month(s, end) || is_calendar_word(s, lead.wrapping_sub(1))
}

/// Whether the number starts a time, a date or a count.
fn goes_on(s: &Sentence, at: usize) -> bool {
    counts_people(s, at + 1)
        || s.number_after(at + 1, &[":", ".", "/", "-"]).is_some()
        || s.is(at + 1, &["pm", "am", "oclock", "ish"])
}
