//! Tells the language of some words, by counting those that each language has.

use super::{glossary::Glossary, vocabulary::Lists};
use crate::{
    Language,
    text::{Kind, Token, is_other_script},
};

#[derive(Default)]
pub(super) struct Evidence {
    /// How many of the words each language has.
    known: [usize; Language::ALL.len()],
    /// All the words, except for likely names.
    words: usize,
    /// The words that are listed for the languages that are not read.
    other: usize,
    /// Those of them that no language that is read has.
    only_other: usize,
}

impl Evidence {
    pub(super) fn in_tokens(tokens: &[Token]) -> Evidence {
        let mut evidence = Evidence::default();
        for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Word) {
            // A capital inside a sentence marks a name, except in German.
            let may_be_name = token.capital && at > 0 && tokens[at - 1].kind != Kind::Mark;
            let lists = Lists::of(&token.word);
            for language in Language::ALL {
                let is_unlisted_form = || {
                    let glossary = Glossary::of(language).filter(|_| lists.is_empty());
                    glossary.is_some_and(|it| {
                        it.is_compound(&token.word) || !may_be_name && it.has_form(&token.word)
                    })
                };
                let counts =
                    !may_be_name || matches!(language, Language::English | Language::German);
                evidence.known[language as usize] +=
                    usize::from(counts && lists.has(language) || is_unlisted_form());
            }
            if token.word.starts_with(is_other_script) {
                // Chinese and Japanese have no spaces, so a long word counts as several.
                let weight = token.word.chars().count().div_ceil(2);
                evidence.other += weight;
                evidence.only_other += weight;
            } else if !may_be_name {
                evidence.words += 1;
                evidence.other += usize::from(lists.has_other_languages());
                evidence.only_other +=
                    usize::from(lists.has_other_languages() && !lists.has_any_language());
            }
        }
        evidence
    }

    /// The language with the most words, if it has `lead` more than the `usual` one.
    pub(super) fn likeliest(&self, usual: Language, lead: usize) -> Language {
        let count = |language: &Language| self.known[*language as usize];
        let best = Language::ALL.into_iter().rev().max_by_key(count).unwrap_or(usual);
        if count(&best) >= count(&usual) + lead { best } else { usual }
    }

    /// The language of one clause, in a message that is mostly in `usual`.
    pub(super) fn of_clause(&self, usual: Language) -> Language {
        self.likeliest(usual, if self.known[usual as usize] == 0 { 1 } else { 2 })
    }

    pub(super) fn is_other_language(&self) -> bool {
        let best = self.known.into_iter().max().unwrap_or(0);
        self.other > best && self.only_other >= if best == 0 { 1 } else { 2 }
            || self.words >= 4 && best * 4 < self.words
    }
}
