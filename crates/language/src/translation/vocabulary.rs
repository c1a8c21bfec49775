//! Which languages have a word.

use std::sync::LazyLock;

use super::glossary::Glossary;
use crate::{
    Language,
    text::{WordMap, tokenize},
};

/// The lists that have a word, with one bit for each.
#[derive(Clone, Copy, Default)]
pub(super) struct Lists(u8);

/// The bits after those of the languages.
const PLAIN: u8 = 1 << Language::ALL.len();
const OTHER_LANGUAGES: u8 = PLAIN << 1;

static LISTS: LazyLock<WordMap<Lists, String>> = LazyLock::new(|| {
    let mut lists = WordMap::<Lists, String>::default();
    let mut add = |word: &str, bits: u8| lists.entry(word.into()).or_default().0 |= bits;
    let english = bit(Language::English);
    for (file, bits) in [
        (include_str!("../../data/en-plain.txt"), english | PLAIN),
        (include_str!("../../data/en-common.txt"), english),
        (include_str!("../../data/other.txt"), OTHER_LANGUAGES),
    ] {
        let lines = file.lines().filter(|line| !line.starts_with("//"));
        lines.flat_map(tokenize).for_each(|token| add(&token.word, bits));
    }
    for language in Language::ALL {
        let Some(glossary) = Glossary::of(language) else { continue };
        glossary.own_words().for_each(|word| add(word, bit(language)));
        glossary.english_words().for_each(|word| add(word, english));
    }
    lists
});

fn bit(language: Language) -> u8 {
    1 << language as u8
}

impl Lists {
    pub(super) fn of(word: &str) -> Lists {
        LISTS.get(word).copied().unwrap_or_default()
    }

    pub(super) fn has(self, language: Language) -> bool {
        self.0 & bit(language) != 0
    }

    pub(super) fn has_other_languages(self) -> bool {
        self.0 & OTHER_LANGUAGES != 0
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn has_any_language(self) -> bool {
        self.0 & (PLAIN - 1) != 0
    }
}

/// Whether it is an everyday word in one of the languages, and so less likely to be a name.
pub(crate) fn is_known(word: &str) -> bool {
    Lists::of(word).has_any_language()
}

/// Whether it is an everyday English word. "Sue" is known only in Italian.
pub(crate) fn is_english(word: &str) -> bool {
    Lists::of(word).has(Language::English)
}

/// Whether it is an English word that by itself tells a restaurant nothing.
pub(crate) fn is_plain(word: &str) -> bool {
    Lists::of(word).0 & PLAIN != 0
}
