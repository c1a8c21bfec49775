//! Makes one token of each restaurant's name that the context lists, even if it is misspelt. Its
//! words then count for no language, and "Kuroshio Counter" asks for no counter.

use std::{collections::HashMap, ops::Range};

use strsim::osa_distance;

use super::vocabulary::is_known;
use crate::{
    Context,
    text::{Kind, Token, tokenize},
};

const LONGEST_NAME_TOKENS: usize = 7;
/// Looking for a near miss compares a word with many names, so a message gets only this many tries.
const MOST_NEAR_MISSES: usize = 24;

/// In any of the languages, these come before a restaurant's name.
const CUES: &str =
    "at or either try book about into to chez au ou bei im beim oder al alla all allo da o";
/// These come before a person's name or a food.
const OTHER_CUES: &str =
    "name under mr mrs ms dr called named for and with without no eat eats has";
/// These come before a thing or a person.
const THING_CUES: &str = "a an my our his her some any of with without no eat eats has have bring \
                          bringing need needs name under mr mrs ms dr called named on in near by";
/// In a message with a word that starts so, one word alone may be a food.
const HEALTH_STEMS: [&str; 5] = ["allerg", "alerg", "intol", "react", "swell"];
/// These begin the day, the time or the party that follows a restaurant's name.
const BOOKING_CUES: &str = "on at for this next tonight tomorrow pour demain le am um fur morgen heute para el \
                            manana per alle domani stasera";
/// After one of those, these show that a person is meant.
const PERSON_CUES: &str = "my me him her his us our all";

/// A name's letters and digits, without the words that people leave out.
fn key_of<'w>(words: impl Iterator<Item = &'w str>) -> String {
    words.filter(|word| !matches!(*word, "the" | "and")).collect()
}

fn key_of_name(name: &str) -> String {
    if name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b' ') {
        return key_of(name.split(' '));
    }
    key_of(tokenize(name).iter().filter(|token| token.kind != Kind::Mark).map(|token| &*token.word))
}

/// Whether the word of a name's token is `listed`, or part of it.
pub(crate) fn is_same_name(word: &str, listed: &str) -> bool {
    key_of_name(word) == key_of_name(listed) || tokenize(listed).iter().any(|own| own.word == word)
}

struct Names<'a> {
    listed: Vec<&'a str>,
    by_key: HashMap<String, &'a str>,
    /// The position of the first word that has one of the `HEALTH_STEMS`.
    first_health_word: Option<usize>,
    near_misses_left: usize,
}

pub(super) fn mark(tokens: Vec<Token>, context: &Context) -> Vec<Token> {
    let listed: Vec<&str> = context.nearby.iter().chain(context.names).copied().collect();
    if listed.is_empty() {
        return tokens;
    }
    let is_health = |token: &Token| HEALTH_STEMS.iter().any(|stem| token.word.contains(stem));
    let mut names = Names {
        by_key: listed.iter().map(|name| (key_of_name(name), *name)).collect(),
        listed,
        first_health_word: tokens.iter().position(is_health),
        near_misses_left: MOST_NEAR_MISSES,
    };
    let (mut marked, mut at) = (Vec::with_capacity(tokens.len()), 0);
    while let Some(first) = tokens.get(at) {
        let (token, end) = match names.find(&tokens, at) {
            Some((word, end)) => {
                let span = first.span.start..tokens[end - 1].span.end;
                (Token { kind: Kind::Name, word, span, ..first.clone() }, end)
            }
            None => (first.clone(), at + 1),
        };
        marked.push(token);
        at = end;
    }
    marked
}

fn is_unknown(token: &Token) -> bool {
    token.kind == Kind::Word && !is_known(&token.word)
}

fn follows(tokens: &[Token], at: usize, words: &str) -> bool {
    at > 0 && words.split(' ').any(|word| word == tokens[at - 1].word)
}

impl Names<'_> {
    /// The name that starts at `at`, and its end.
    fn find(&mut self, tokens: &[Token], at: usize) -> Option<(String, usize)> {
        let is_part = |token: &&Token| {
            !matches!(token.kind, Kind::Mark | Kind::Code) || token.is_attached && token.word == "-"
        };
        let length = tokens[at..].iter().take(LONGEST_NAME_TOKENS).take_while(is_part).count();
        let is_edge = |token: &Token| token.kind != Kind::Mark && token.word != "and";
        let ends = (at + 1..=at + length).rev().filter(|end| {
            is_edge(&tokens[at]) && is_edge(&tokens[end - 1]) && tokens[end - 1].word != "the"
        });
        let key = |end: usize| {
            key_of(tokens[at..end].iter().filter(|it| it.kind != Kind::Mark).map(|it| &*it.word))
        };
        let keys: Vec<(String, usize)> = ends.map(|end| (key(end), end)).collect();
        let exact = keys.iter().find_map(|(key, end)| {
            let name = self.by_key.get(key)?;
            self.stands_out(tokens, at..*end).then(|| ((*name).to_owned(), *end))
        });
        exact.or_else(|| self.near_miss(tokens, at, &keys)).or_else(|| self.one_word(tokens, at))
    }

    fn near_miss(
        &mut self,
        tokens: &[Token],
        at: usize,
        keys: &[(String, usize)],
    ) -> Option<(String, usize)> {
        if !tokens[at..].iter().take(2).any(is_unknown) {
            return None;
        }
        self.near_misses_left = self.near_misses_left.checked_sub(1)?;
        let misses = keys.iter().flat_map(|(typed, end)| {
            let allowed = [5, 10, 16].iter().filter(|length| typed.len() >= **length).count();
            let alike = self.by_key.iter().filter(move |(key, _)| {
                key.as_bytes().first() == typed.as_bytes().first()
                    && key.len().abs_diff(typed.len()) <= allowed
                    && key
                        .bytes()
                        .filter(u8::is_ascii_digit)
                        .eq(typed.bytes().filter(u8::is_ascii_digit))
            });
            let distances = alike.map(move |(key, name)| (osa_distance(key, typed), *end, *name));
            distances.filter(move |(distance, ..)| *distance <= allowed)
        });
        let (_, end, name) = misses.min()?;
        let is_evident = end > at + 1 || tokens[at].capital || follows(tokens, at, CUES);
        (is_evident && tokens[at..end].iter().any(is_unknown) && self.stands_out(tokens, at..end))
            .then(|| (name.to_owned(), end))
    }

    /// The "Lucciola" of "Trattoria Lucciola". Unless a word announces a name, it must be in only
    /// one, and not stand where a thing would.
    fn one_word(&mut self, tokens: &[Token], at: usize) -> Option<(String, usize)> {
        let word = &tokens[at].word;
        if word.len() < 4 || !is_unknown(&tokens[at]) {
            return None;
        }
        let is_cued = follows(tokens, at, CUES) && self.stands_out(tokens, at..at + 1);
        let is_in_phrase =
            [at.wrapping_sub(1), at + 1].iter().any(|at| tokens.get(*at).is_some_and(is_unknown));
        let may_be_bare = word.len() >= 6
            && !self.may_be_food(tokens, at)
            && !is_in_phrase
            && !follows(tokens, at, THING_CUES);
        if !is_cued && !may_be_bare {
            return None;
        }
        self.near_misses_left = self.near_misses_left.checked_sub(1)?;
        let has_it = |name: &&&str| name.split(' ').any(|own| own.eq_ignore_ascii_case(word));
        let mut keys = self.listed.iter().filter(has_it).map(|name| key_of_name(name));
        let first = keys.next()?;
        (is_cued || keys.all(|key| key == first)).then(|| (word.clone(), at + 1))
    }

    /// In "Marlow on Saturday, I'm allergic to nuts", the first word is no food.
    fn may_be_food(&self, tokens: &[Token], at: usize) -> bool {
        self.first_health_word.is_some_and(|health| {
            let starts_booking = at + 2 < health
                && follows(tokens, at + 2, BOOKING_CUES)
                && !follows(tokens, at + 3, PERSON_CUES);
            !starts_booking
        })
    }

    /// Whether words that spell a name are used as one. "Table" may be a restaurant, but not in
    /// "Table for two".
    fn stands_out(&self, tokens: &[Token], span: Range<usize>) -> bool {
        let own = &tokens[span.clone()];
        let is_after_at = follows(tokens, span.start, "at chez bei");
        if let [only] = own {
            let is_capital_name =
                |at: usize| tokens.get(at).is_some_and(|it| it.capital && is_unknown(it));
            let is_other = follows(tokens, span.start, OTHER_CUES)
                || self.may_be_food(tokens, span.start)
                || is_capital_name(span.end)
                || is_capital_name(span.start.wrapping_sub(1));
            return match is_unknown(only) {
                true => !is_capital_name(span.end) && is_after_at || !is_other,
                false => only.capital && is_after_at,
            };
        }
        let mut words = own.iter().filter(|token| token.kind == Kind::Word);
        let has_capitals = own[0].capital && words.next_back().is_some_and(|last| last.capital);
        own.iter().any(is_unknown) || has_capitals || is_after_at && own[0].kind == Kind::Word
    }
}
