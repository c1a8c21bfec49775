//! Cuts a message into words, numbers and marks.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    Number(u32),
    Ordinal(u32),
    Mark,
    /// An id, an email address or a link, whose parts mean nothing alone.
    Code,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// The text in lower case, without accents or apostrophes, since diners often leave those out.
    pub word: String,
    /// The token's place in the message, in bytes.
    pub span: Range<usize>,
    pub capital: bool,
}

const APOSTROPHES: [char; 5] = ['\'', '’', '‘', '`', '´'];

pub(super) fn tokenize(text: &str) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(text.len() / 4);
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let starts_chunk = !text[..at].ends_with(is_code_char);
        let (kind, length) = if first.is_whitespace() && first != '\n' {
            at += first.len_utf8();
            continue;
        } else if let Some(length) = starts_chunk.then(|| code_length(rest)).flatten() {
            (Kind::Code, length)
        } else if first.is_ascii_digit() {
            let length = run_length(rest, |c| c.is_ascii_digit());
            (Kind::Number(rest[..length].parse().unwrap_or(u32::MAX)), length)
        } else if first.is_alphabetic() {
            (Kind::Word, word_length(rest))
        } else {
            (Kind::Mark, first.len_utf8())
        };
        let word = normalize(kind, &rest[..length]);
        tokens.push(Token { kind, word, span: at..at + length, capital: first.is_uppercase() });
        at += length;
    }
    tokens
}

fn run_length(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

fn is_code_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn code_length(text: &str) -> Option<usize> {
    if ["opt_", "rtime_", "rloc_", "rsv_"].iter().any(|prefix| text.starts_with(prefix)) {
        return Some(run_length(text, |c| is_code_char(c) || c == '-'));
    }
    let head = run_length(text, is_code_char);
    // "Friday@7.30" is not an address: a domain starts with a letter.
    let domain = text[head..].strip_prefix('@');
    let is_email = domain.is_some_and(|domain| domain.starts_with(char::is_alphabetic));
    let is_link = text[head..].starts_with("://") || text.starts_with("www.");
    (head > 0 && (is_email || is_link)).then(|| run_length(text, |c| !c.is_whitespace()))
}

fn word_length(text: &str) -> usize {
    let starts = |prefix: &&str| {
        text.get(..prefix.len()).is_some_and(|head| head.eq_ignore_ascii_case(prefix))
    };
    let whole = ["a.m.", "p.m.", "a.m", "p.m", "o\"clock"].into_iter().find(starts);
    if let Some(whole) = whole.filter(|whole| !text[whole.len()..].starts_with(char::is_alphabetic))
    {
        return whole.len();
    }
    let is_accent = |c| ('\u{300}'..='\u{36f}').contains(&c);
    let length =
        run_length(text, |c| c.is_alphabetic() || is_accent(c) || APOSTROPHES.contains(&c));
    text[..length].trim_end_matches(APOSTROPHES).len()
}

fn normalize(kind: Kind, typed: &str) -> String {
    match (kind, typed) {
        (Kind::Word, _) => {
            let mut word =
                if typed.is_ascii() { typed.to_owned() } else { deunicode::deunicode(typed) };
            word.retain(|c| c.is_ascii_alphabetic());
            word.make_ascii_lowercase();
            word
        }
        (_, "–" | "—" | "‑") => "-".into(),
        (_, "\n") => ";".into(),
        (_, "&") => "and".into(),
        (_, "@") => "at".into(),
        _ => typed.into(),
    }
}
