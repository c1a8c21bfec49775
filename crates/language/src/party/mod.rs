//! Party sizes: "4 people", "party of six", "me, my wife and two kids".

mod companions;
mod cues;
mod size;
mod sums;

pub(crate) use companions::{Companions, Names, companions};
use cues::{ALONE, ANSWERS, CHANGES_AFTER, CHANGES_BEFORE, CUE_FILLERS, CUES, PAIRS};
pub(crate) use size::{MAX_PARTY, Size, resolve_size};

use crate::{
    Asked, Context,
    mentions::{Mention, speaks_of_change},
    text::{Kind, Sentence},
    words::people::counts_people,
};

pub(crate) fn find(s: &mut Sentence, context: &Context) -> Vec<Size> {
    let mut sizes = Vec::new();
    if context.asks(Asked::PartySize)
        && let Some((size, end)) = ANSWERS.at(s, 0)
        && (end..s.len()).all(|at| s.kind(at) == Some(Kind::Mark))
    {
        return vec![Mention::new(Some(size), 0..end)];
    }
    let mut separate = sums::SeparateCounts::default();
    s.scan(|s, at| {
        change(s, at, &mut sizes)
            .or_else(|| alternatives(s, at, &mut sizes))
            .or_else(|| sums::sum(s, at, &mut sizes, &mut separate))
            .or_else(|| idiom(s, at, &mut sizes))
    });
    sizes.extend(separate.combined());
    sizes
}

/// "Two more people" changes a size that the reader does not know.
fn change(s: &Sentence, at: usize, sizes: &mut Vec<Size>) -> Option<usize> {
    s.number(at)?;
    let end = CHANGES_AFTER.at(s, at + 1).or(CHANGES_BEFORE.precedes(s, at).then_some(at + 1))?;
    if counts_people(s, end)
        || s.is_break(end)
        || s.is(end, &["to", "is", "are", "will", "coming", "joining", "please"])
    {
        sizes.push(Mention { value: None, span: at..end, weak: true });
    }
    Some(end)
}

/// "4 or 5 people", "for 6-8".
fn alternatives(s: &Sentence, at: usize, sizes: &mut Vec<Size>) -> Option<usize> {
    let first = s.number(at)?;
    let link = s.past(at + 1, &[","]);
    let is_link = s.is(link, &["or", "-", "/", "maybe", "possibly"])
        || s.word(link) == "to" && !speaks_of_change(s, at)
        || s.word(link) == "and" && s.follows(at, &["between"]);
    let second_at = s.past(link + 1, &["maybe"]);
    let second = s.number(second_at).filter(|_| is_link)?;
    if !counts_people(s, second_at + 1) && !is_cued(s, at) && !s.follows(at, &["for"]) {
        return None;
    }
    sizes.extend([first, second].map(|size| Mention::new(Some(size), at..second_at + 1)));
    Some(second_at + 1)
}

fn is_cued(s: &Sentence, at: usize) -> bool {
    CUES.precedes(s, at) || CUES.precedes(s, CUE_FILLERS.skip_back(s, at))
}

/// "Party of six", "we are 4", "just me".
fn idiom(s: &Sentence, at: usize, sizes: &mut Vec<Size>) -> Option<usize> {
    let (size, end, weak) = if let Some(count) = s.number(at) {
        let is_gift = s.follows(at, &["us"]) && s.follows(at - 1, &["give", "get", "find", "show"]);
        let is_pronoun = s.word(at) == "one" && s.follows(at, &["us", "is", "theres", "the"]);
        let counts_things = is_gift || is_pronoun || s.is(at + 1, &["of", "near", "nearby"]);
        (is_cued(s, at) && !counts_things).then_some((count, at + 1, false))?
    } else if let Some(end) = ALONE.at(s, at) {
        let goes_on = s.is(s.past(end, &[","]), &["and", "plus", "my", "+", "with", "who", "that"]);
        (!goes_on || s.is(end + 1, &["at", "on", "for"])).then_some((1, end, true))?
    } else {
        (2, PAIRS.at(s, at).filter(|end| !s.is(*end, &["of", "hours", "days", "drinks"]))?, true)
    };
    sizes.push(Mention { value: Some(size), span: at..end, weak });
    Some(end)
}
