//! Makes one token of "twenty-first", "2nd" or "a hundred and five".

use super::tokens::{Kind, Token};

/// Each number word, with its ordinal.
const NUMERALS: &[(u32, &str, &str)] = &[
    (1, "one", "first"),
    (2, "two", "second"),
    (3, "three", "third"),
    (4, "four", "fourth"),
    (5, "five", "fifth"),
    (6, "six", "sixth"),
    (7, "seven", "seventh"),
    (8, "eight", "eighth"),
    (9, "nine", "ninth"),
    (10, "ten", "tenth"),
    (11, "eleven", "eleventh"),
    (12, "twelve", "twelfth"),
    (13, "thirteen", "thirteenth"),
    (14, "fourteen", "fourteenth"),
    (15, "fifteen", "fifteenth"),
    (16, "sixteen", "sixteenth"),
    (17, "seventeen", "seventeenth"),
    (18, "eighteen", "eighteenth"),
    (19, "nineteen", "nineteenth"),
    (20, "twenty", "twentieth"),
    (30, "thirty", "thirtieth"),
    (40, "forty", "fortieth"),
    (50, "fifty", "fiftieth"),
    (60, "sixty", "sixtieth"),
    (70, "seventy", "seventieth"),
    (80, "eighty", "eightieth"),
    (90, "ninety", "ninetieth"),
    (100, "hundred", "hundredth"),
];

pub(super) fn join_numerals(tokens: Vec<Token>) -> Vec<Token> {
    let mut joined: Vec<Token> = Vec::with_capacity(tokens.len());
    for mut token in tokens {
        if let Some(last) = joined.last_mut()
            && let Some(word) = text_speak(last, &token)
        {
            (last.kind, last.word, last.span.end) = (Kind::Word, word.into(), token.span.end);
            continue;
        }
        if token.kind == Kind::Word {
            token.kind = numeral(&token.word).unwrap_or(Kind::Word);
        }
        if let Some((count, kind)) = continuation(&joined, &token) {
            let first = joined.len() - count;
            joined.truncate(first + 1);
            let head = &mut joined[first];
            head.kind = kind;
            head.word.push_str(&token.word);
            head.span.end = token.span.end;
        } else {
            joined.push(token);
        }
    }
    joined
}

/// The word that "2" and the next token spell together, as in "2nite".
fn text_speak(last: &Token, token: &Token) -> Option<&'static str> {
    let word = match token.word.as_str() {
        "moro" | "mrw" | "morow" | "moz" | "tomorrow" => "tomorrow",
        "night" => "tonight",
        "day" => "today",
        _ => return None,
    };
    (last.word == "2" && token.is_attached).then_some(word)
}

fn numeral(word: &str) -> Option<Kind> {
    if word == "dozen" {
        return Some(Kind::Number(12));
    }
    // "Sevenish" is seven, give or take.
    let word = word.strip_suffix("ish").unwrap_or(word);
    NUMERALS.iter().find_map(|&(value, cardinal, ordinal)| {
        let number = (word == cardinal).then_some(Kind::Number(value));
        number.or((word == ordinal).then_some(Kind::Ordinal(value)))
    })
}

/// If `token` continues a number: how many tokens that number has so far, and its new value.
fn continuation(before: &[Token], token: &Token) -> Option<(usize, Kind)> {
    let last = before.last()?;
    let back = |count: usize| before.len().checked_sub(count).map(|at| &before[at]);
    let is_half = |count| back(count).is_some_and(|token| token.word == "half");
    match (last.kind, token.word.as_str()) {
        (Kind::Number(value), "st" | "nd" | "rd" | "th") if token.is_attached => {
            return Some((1, Kind::Ordinal(value)));
        }
        (_, "dozen") if last.word == "a" && is_half(2) => return Some((2, Kind::Number(6))),
        (_, "dozen") if is_half(1) => return Some((1, Kind::Number(6))),
        (_, "dozen" | "hundred") if last.word == "a" => return Some((1, token.kind)),
        (Kind::Number(value @ 1..=9), "dozen") => return Some((1, Kind::Number(value * 12))),
        (Kind::Number(value @ 1..=9), "hundred") => return Some((1, Kind::Number(value * 100))),
        _ => {}
    }
    let count = if matches!(last.word.as_str(), "-" | "and") { 2 } else { 1 };
    let head = back(count).filter(|head| is_spelled(head) && is_spelled(token))?;
    let (Kind::Number(big), Kind::Number(small) | Kind::Ordinal(small)) = (head.kind, token.kind)
    else {
        return None;
    };
    let after_tens = big % 10 == 0 && big % 100 >= 20 && small < 10 && last.word != "and";
    // "Seven thirty two people" is a time and a party.
    let is_hour = |it: &Token| is_spelled(it) && matches!(it.kind, Kind::Number(1..=12));
    let after_tens =
        after_tens && !(big == 30 && small != 5 && back(count + 1).is_some_and(is_hour));
    let after_hundreds = big % 100 == 0 && small < 100;
    let sum = big + small;
    let kind =
        if token.kind == Kind::Number(small) { Kind::Number(sum) } else { Kind::Ordinal(sum) };
    (after_tens || after_hundreds).then_some((count, kind))
}

fn is_spelled(token: &Token) -> bool {
    token.word.starts_with(|c: char| c.is_ascii_alphabetic())
}
