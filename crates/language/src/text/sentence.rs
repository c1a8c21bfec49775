//! A message as tokens, which each grammar claims in turn so that none is read twice.

use std::ops::Range;

use super::{
    numerals::join_numerals,
    spelling::corrected_spelling,
    tokens::{Kind, Token, drop_hyphens, tokenize},
};

/// A tokenized message. Its methods accept any position, and treat one that is claimed or out of
/// range as holding no token.
#[derive(Clone)]
pub(crate) struct Sentence<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    claimed: Vec<bool>,
}

impl<'a> Sentence<'a> {
    /// A text that is read as English.
    pub(crate) fn new(text: &'a str) -> Self {
        Self::of_tokens(text, tokenize(text))
    }

    pub(crate) fn of_tokens(text: &'a str, mut tokens: Vec<Token>) -> Self {
        for token in tokens.iter_mut().filter(|token| token.kind == Kind::Word) {
            if let Some(meant) = corrected_spelling(&token.word) {
                meant.clone_into(&mut token.word);
            }
        }
        let mut tokens = join_numerals(tokens);
        drop_hyphens(&mut tokens);
        Self { text, claimed: vec![false; tokens.len()], tokens }
    }

    /// A copy of some tokens, with their claims.
    pub(crate) fn part(&self, range: Range<usize>) -> Self {
        let (tokens, claimed) = (self.tokens[range.clone()].to_vec(), self.claimed[range].to_vec());
        Self { text: self.text, tokens, claimed }
    }

    pub(crate) fn len(&self) -> usize {
        self.tokens.len()
    }

    /// The token at `at`, unless a grammar has claimed it.
    fn free(&self, at: usize) -> Option<&Token> {
        self.tokens.get(at).filter(|_| !self.claimed[at])
    }

    /// Hides these tokens from the grammars that run later.
    pub(crate) fn claim(&mut self, range: Range<usize>) {
        self.claimed.iter_mut().take(range.end).skip(range.start).for_each(|flag| *flag = true);
    }

    pub(crate) fn respell(&mut self, at: usize, word: &str) {
        self.tokens.get_mut(at).into_iter().for_each(|token| token.word = word.into());
    }

    pub(crate) fn is_claimed(&self, at: usize) -> bool {
        self.claimed.get(at) == Some(&true)
    }

    pub(crate) fn kind(&self, at: usize) -> Option<Kind> {
        self.free(at).map(|token| token.kind)
    }

    pub(crate) fn word(&self, at: usize) -> &str {
        self.free(at).map_or("", |token| &token.word)
    }

    pub(crate) fn previous(&self, at: usize) -> &str {
        self.word(at.wrapping_sub(1))
    }

    /// Whether the token at `at` is one of `words`.
    pub(crate) fn is(&self, at: usize, words: &[&str]) -> bool {
        words.contains(&self.word(at))
    }

    /// Whether the token before `at` is one of `words`.
    pub(crate) fn follows(&self, at: usize, words: &[&str]) -> bool {
        words.contains(&self.previous(at))
    }

    /// The position after `at` if one of `words` stands there, or else `at`.
    pub(crate) fn past(&self, at: usize, words: &[&str]) -> usize {
        at + usize::from(self.is(at, words))
    }

    pub(crate) fn number(&self, at: usize) -> Option<u32> {
        match self.kind(at)? {
            Kind::Number(value) => Some(value),
            _ => None,
        }
    }

    pub(crate) fn ordinal(&self, at: usize) -> Option<u32> {
        match self.kind(at)? {
            Kind::Ordinal(value) => Some(value),
            _ => None,
        }
    }

    /// How many digits the token starts with: none for a number in words.
    pub(crate) fn digits(&self, at: usize) -> usize {
        self.word(at).bytes().take_while(u8::is_ascii_digit).count()
    }

    pub(crate) fn is_word(&self, at: usize) -> bool {
        self.kind(at) == Some(Kind::Word)
    }

    /// Whether a phrase cannot go on here: a mark, a claimed token or either end of the message.
    pub(crate) fn is_break(&self, at: usize) -> bool {
        matches!(self.kind(at), None | Some(Kind::Mark))
    }

    pub(crate) fn is_capital(&self, at: usize) -> bool {
        self.free(at).is_some_and(|token| token.capital)
    }

    pub(crate) fn is_guessed(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_guessed)
    }

    /// Whether no space stands before the token.
    pub(crate) fn is_attached(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_attached)
    }

    /// The number after one of `marks` at `at`, with no spaces: the "30" of "7:30".
    pub(crate) fn number_after(&self, at: usize, marks: &[&str]) -> Option<u32> {
        let joined = self.is(at, marks) && self.is_attached(at) && self.is_attached(at + 1);
        self.number(at + 1).filter(|_| joined)
    }

    /// The tokens as they were typed.
    pub(crate) fn typed(&self, range: Range<usize>) -> &'a str {
        match self.tokens.get(range) {
            Some([first, .., last]) => &self.text[first.span.start..last.span.end],
            Some([only]) => &self.text[only.span.clone()],
            _ => "",
        }
    }

    /// Tries `rule` at each free token from left to right, and claims up to the end it gives.
    pub(crate) fn scan(&mut self, mut rule: impl FnMut(&Self, usize) -> Option<usize>) {
        for at in 0..self.len() {
            if let Some(end) = self.free(at).and_then(|_| rule(self, at)) {
                self.claim(at..end);
            }
        }
    }
}
