//! Finds the listed word that another form stands for, such as "réservons" for "réserver".

use crate::text::WordMap;

/// A shorter stem would make unrelated words alike.
const SHORTEST_STEM: usize = 4;

pub(super) struct Inflections {
    /// Shortest first, so that the longest stem is tried first.
    endings: Vec<String>,
    /// The shortest listed word with each stem.
    word_of_stem: WordMap<String, String>,
}

impl Inflections {
    /// The endings are on the glossary's lines that start with a hyphen.
    pub(super) fn new<'w>(file: &str, words: impl Iterator<Item = &'w str>) -> Inflections {
        let listed =
            file.lines().filter(|line| line.starts_with('-')).flat_map(str::split_whitespace);
        let mut endings: Vec<String> = listed.map(|ending| ending[1..].to_owned()).collect();
        endings.push(String::new());
        endings.sort_by_key(String::len);
        let mut words: Vec<&str> = words.collect();
        words.sort_by_key(|word| (word.len(), *word));
        let mut word_of_stem = WordMap::<String, String>::default();
        for word in words {
            for stem in stems(word, &endings) {
                word_of_stem.entry(stem.into()).or_insert_with(|| word.into());
            }
        }
        Inflections { endings, word_of_stem }
    }

    pub(super) fn listed_form(&self, word: &str) -> Option<&str> {
        stems(word, &self.endings).find_map(|stem| self.word_of_stem.get(stem)).map(String::as_str)
    }
}

fn stems<'w>(word: &'w str, endings: &[String]) -> impl Iterator<Item = &'w str> {
    let stems = endings.iter().filter_map(|ending| word.strip_suffix(ending.as_str()));
    stems.filter(|stem| stem.len() >= SHORTEST_STEM)
}
