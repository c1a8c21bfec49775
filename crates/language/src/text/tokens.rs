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
    /// The name of a restaurant or a place that the context lists. The token's word is that name.
    Name,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    /// The text in lower case, without accents or apostrophes, since diners often leave those out.
    pub word: String,
    /// The token's place in the message, in bytes.
    pub span: Range<usize>,
    pub capital: bool,
    /// No space stands before it.
    pub is_attached: bool,
    /// It was taken for another form of a listed word, and may be a different word.
    pub is_guessed: bool,
}

const APOSTROPHES: [char; 5] = ['\'', '’', '‘', '`', '´'];
/// French and Italian words that lose their vowel before another, as in "l'adresse".
const ELIDED: &str = "l d j n c m s t v qu jusqu lorsqu quelqu all dell dall nell sull un dov com \
                      cos quest quell quant qual mezz anch senz nessun tutt";
/// The longest part before the @ of an email address.
const LONGEST_MAILBOX: usize = 64;

pub(crate) fn tokenize(text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::with_capacity(text.len() / 4);
    // Capitals mark names only in a message that also has small letters.
    let has_small_letters = text.contains(char::is_lowercase);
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
        let is_attached = tokens.last().is_some_and(|last| last.span.end == at);
        let capital = has_small_letters && first.is_uppercase();
        tokens.push(Token {
            kind,
            word,
            span: at..at + length,
            capital,
            is_attached,
            is_guessed: false,
        });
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
    let is_in_mailbox = |byte: &u8| byte.is_ascii_alphanumeric() || b"._+-".contains(byte);
    let head = text.bytes().take(LONGEST_MAILBOX).take_while(is_in_mailbox).count();
    // "Friday@7.30" is not an address: a domain starts with a letter.
    let domain = text[head..].strip_prefix('@');
    let is_email = domain.is_some_and(|domain| domain.starts_with(char::is_alphabetic));
    let is_link = text[head..].starts_with("://") || text.starts_with("www.");
    (text.starts_with(is_code_char) && (is_email || is_link)).then(|| {
        let code = &text[..run_length(text, |c| !c.is_whitespace() && !",;<>".contains(c))];
        code.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '/').len()
    })
}

/// The length of the "l'" in "l'adresse".
fn elision_length(text: &str) -> Option<usize> {
    let head = text.bytes().take(8).take_while(u8::is_ascii_alphabetic).count();
    let rest = text[head..].strip_prefix(APOSTROPHES)?;
    let next = deunicode::deunicode_char(rest.chars().next()?)?;
    let is_elided = next.starts_with(|c: char| "aeiouyh".contains(c.to_ascii_lowercase()))
        && ELIDED.split(' ').any(|word| word.eq_ignore_ascii_case(&text[..head]));
    is_elided.then_some(text.len() - rest.len())
}

/// Whether a letter is from an alphabet that none of the languages uses.
pub(crate) fn is_other_script(c: char) -> bool {
    c.is_alphabetic() && matches!(c, '\u{370}'..'\u{1e00}' | '\u{2e80}'..'\u{fb00}')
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
    if let Some(length) = elision_length(text) {
        return length;
    }
    let is_accent = |c| ('\u{300}'..='\u{36f}').contains(&c);
    let length =
        run_length(text, |c| c.is_alphabetic() || is_accent(c) || APOSTROPHES.contains(&c));
    text[..length].trim_end_matches(APOSTROPHES).len()
}

fn normalize(kind: Kind, typed: &str) -> String {
    match (kind, typed) {
        (Kind::Word, _) if typed.starts_with(is_other_script) => typed.to_lowercase(),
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

/// Lets "gluten-free" read as "gluten free" and "5-year-old" as "5 year old". Between numbers a
/// hyphen has meaning, and so it has in "7pm-8pm".
pub(crate) fn drop_hyphens(tokens: &mut Vec<Token>) {
    let joins = |at: usize| match tokens.get(at..at + 2) {
        Some([hyphen, after]) => {
            hyphen.word == "-"
                && hyphen.is_attached
                && after.is_attached
                && after.kind == Kind::Word
        }
        _ => false,
    };
    let dropped: Vec<bool> = (0..tokens.len()).map(joins).collect();
    for (after, is_dropped) in tokens.iter_mut().skip(1).zip(&dropped) {
        after.is_attached &= !is_dropped;
    }
    let mut dropped = dropped.into_iter();
    tokens.retain(|_| dropped.next() != Some(true));
}
