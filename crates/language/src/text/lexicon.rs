//! Vocabularies: tables of comma-separated phrases, indexed on first use.

use std::{ops::Range, sync::OnceLock};

use super::{sentence::Sentence, word_map::WordMap};

/// Phrases with a meaning each. Words are written as tokens are: lower case, no apostrophes.
pub(crate) struct Lexicon<T: 'static> {
    table: &'static [(T, &'static str)],
    index: OnceLock<Index<T>>,
}

/// Phrases that all mean the same.
pub(crate) struct Phrases {
    list: &'static str,
    index: OnceLock<Index<()>>,
}

type ByWord<T> = WordMap<Vec<(T, Vec<&'static str>)>>;

/// The phrases by their first word and by their last. Each list has its longest phrase first.
struct Index<T> {
    by_first: ByWord<T>,
    by_last: ByWord<T>,
}

impl<T: Copy> Lexicon<T> {
    pub(crate) const fn new(table: &'static [(T, &'static str)]) -> Self {
        Self { table, index: OnceLock::new() }
    }

    fn index(&self) -> &Index<T> {
        self.index.get_or_init(|| Index::new(self.table))
    }

    /// The meaning and the end of the longest free phrase that starts at `at`.
    pub(crate) fn at(&self, s: &Sentence, at: usize) -> Option<(T, usize)> {
        self.index().starting(s, at).next()
    }

    /// The meanings and the spans of the phrases that start in `range`. They do not overlap.
    pub(crate) fn within(
        &self,
        s: &Sentence,
        range: Range<usize>,
    ) -> impl Iterator<Item = (T, Range<usize>)> {
        let mut free_from = range.start;
        range.filter_map(move |at| {
            let (meaning, end) = self.at(s, at).filter(|_| at >= free_from)?;
            free_from = end;
            Some((meaning, at..end))
        })
    }

    /// The meaning and the start of the longest phrase that ends just before `at`.
    pub(crate) fn before(&self, s: &Sentence, at: usize) -> Option<(T, usize)> {
        self.index().ending(s, at)
    }
}

impl Phrases {
    pub(crate) const fn new(list: &'static str) -> Self {
        Self { list, index: OnceLock::new() }
    }

    fn index(&self) -> &Index<()> {
        self.index.get_or_init(|| Index::new(&[((), self.list)]))
    }

    /// The ends of all free phrases that start at `at`, the longest first.
    pub(crate) fn ends(&self, s: &Sentence, at: usize) -> impl Iterator<Item = usize> {
        self.index().starting(s, at).map(|((), end)| end)
    }

    /// The end of the longest free phrase that starts at `at`.
    pub(crate) fn at(&self, s: &Sentence, at: usize) -> Option<usize> {
        self.ends(s, at).next()
    }

    pub(crate) fn starts(&self, s: &Sentence, at: usize) -> bool {
        self.at(s, at).is_some()
    }

    /// Whether a phrase starts anywhere in `range`.
    pub(crate) fn is_in(&self, s: &Sentence, mut range: Range<usize>) -> bool {
        range.any(|at| self.starts(s, at))
    }

    /// The start of the longest phrase that ends just before `at`.
    pub(crate) fn before(&self, s: &Sentence, at: usize) -> Option<usize> {
        self.index().ending(s, at).map(|((), start)| start)
    }

    pub(crate) fn precedes(&self, s: &Sentence, at: usize) -> bool {
        self.before(s, at).is_some()
    }

    /// Moves forward over a few of these phrases. The bound keeps reading linear.
    pub(crate) fn skip(&self, s: &Sentence, at: usize) -> usize {
        (0..MAX_SKIPPED).fold(at, |at, _| self.at(s, at).unwrap_or(at))
    }

    /// Moves back over a few of these phrases.
    pub(crate) fn skip_back(&self, s: &Sentence, at: usize) -> usize {
        (0..MAX_SKIPPED).fold(at, |at, _| self.before(s, at).unwrap_or(at))
    }

    pub(crate) fn has(&self, word: &str) -> bool {
        self.index().has_word(word)
    }
}

const MAX_SKIPPED: usize = 5;

impl<T: Copy> Index<T> {
    fn new(table: &[(T, &'static str)]) -> Self {
        let mut index = Self { by_first: ByWord::default(), by_last: ByWord::default() };
        for &(meaning, list) in table {
            for phrase in list.split(", ") {
                let words: Vec<_> = phrase.split_whitespace().collect();
                if let (Some(first), Some(last)) = (words.first(), words.last()) {
                    index.by_first.entry(first).or_default().push((meaning, words.clone()));
                    index.by_last.entry(last).or_default().push((meaning, words.clone()));
                }
            }
        }
        for phrases in index.by_first.values_mut().chain(index.by_last.values_mut()) {
            phrases.sort_by_key(|(_, words)| std::cmp::Reverse(words.len()));
        }
        index
    }

    fn starting(&self, s: &Sentence, at: usize) -> impl Iterator<Item = (T, usize)> {
        let phrases = self.by_first.get(s.word(at)).into_iter().flatten();
        phrases
            .filter(move |(_, words)| words.iter().zip(at..).all(|(word, at)| s.word(at) == *word))
            .map(move |(meaning, words)| (*meaning, at + words.len()))
    }

    fn ending(&self, s: &Sentence, end: usize) -> Option<(T, usize)> {
        self.by_last.get(s.previous(end))?.iter().find_map(|(meaning, words)| {
            let start = end.checked_sub(words.len())?;
            let matches = words.iter().zip(start..).all(|(word, at)| s.word(at) == *word);
            matches.then_some((*meaning, start))
        })
    }

    fn has_word(&self, word: &str) -> bool {
        let shortest = self.by_first.get(word).and_then(|phrases| phrases.last());
        shortest.is_some_and(|(_, words)| words.len() == 1)
    }
}
