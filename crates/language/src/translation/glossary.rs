//! One language's words and phrases, each with the grammar's words for it. `data/README.md` gives
//! the format.

use std::{cmp::Reverse, sync::LazyLock};

use super::{inflections::Inflections, vocabulary::is_known};
use crate::{
    Language,
    text::{Kind, Token, WordMap, drop_hyphens, tokenize},
};

const ANY_NUMBER: &str = "#";
/// The shortest first part of a compound.
const SHORTEST_HEAD: usize = 2;

pub(super) struct Glossary {
    /// Numbers in words. They are translated first, so that a phrase's `#` matches them.
    numbers: Entries,
    phrases: Entries,
    /// The last parts of compounds, such as the "allergie" of "Erdnussallergie".
    endings: Vec<String>,
    capitalizes_nouns: bool,
    inflections: Inflections,
}

/// Entries by their first word.
#[derive(Default)]
struct Entries(WordMap<Vec<Entry>, String>);

#[derive(Clone)]
struct Entry {
    /// Each word as a token has it, and as the glossary spells it.
    words: Vec<(String, String)>,
    opens_clause: bool,
    closes_clause: bool,
    meaning: Vec<Token>,
}

impl Glossary {
    /// None for English, whose words are the grammar's.
    pub(super) fn of(language: Language) -> Option<&'static Glossary> {
        macro_rules! glossary {
            ($file:literal) => {{
                static PARSED: LazyLock<Glossary> =
                    LazyLock::new(|| Glossary::parse(include_str!(concat!("../../data/", $file))));
                Some(&*PARSED)
            }};
        }
        match language {
            Language::English => None,
            Language::French => glossary!("fr.txt"),
            Language::German => glossary!("de.txt"),
            Language::Spanish => glossary!("es.txt"),
            Language::Italian => glossary!("it.txt"),
        }
    }

    fn parse(file: &str) -> Glossary {
        let (mut numbers, mut phrases, mut endings) = Default::default();
        let lines = file.lines().filter(|line| !line.starts_with(['/', '-']));
        for (sources, meaning) in lines.flat_map(|line| line.split(" | ")).filter_map(split_rule) {
            let meaning = tokenize(meaning);
            let is_number = matches!(meaning[..], [Token { kind: Kind::Number(_), .. }]);
            let entries: &mut Entries = if is_number { &mut numbers } else { &mut phrases };
            for source in sources.split(", ") {
                let ending = source.strip_prefix('~');
                for spelling in spellings(ending.unwrap_or(source)) {
                    let entry = Entry::parse(&spelling, meaning.clone());
                    Vec::extend(&mut endings, ending.map(|_| entry.words[0].0.clone()));
                    entries.0.entry(entry.words[0].0.clone()).or_default().push(entry);
                }
            }
        }
        let Entries(by_first_word) = &phrases;
        let entries = by_first_word.values().flatten();
        let words = entries.filter(|it| it.words.len() == 1 && !it.meaning.is_empty());
        let inflections = Inflections::new(file, words.map(|entry| &*entry.words[0].0));
        // Only a language that writes compounds as one word lists their endings, and that is German.
        Glossary {
            numbers,
            phrases,
            capitalizes_nouns: !Vec::is_empty(&endings),
            endings,
            inflections,
        }
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.numbers.0.values().chain(self.phrases.0.values()).flatten()
    }

    pub(super) fn own_words(&self) -> impl Iterator<Item = &str> {
        self.entries().flat_map(|entry| &entry.words).map(|(word, _)| &**word)
    }

    pub(super) fn english_words(&self) -> impl Iterator<Item = &str> {
        self.entries().flat_map(|entry| &entry.meaning).map(|token| &*token.word)
    }

    pub(super) fn is_compound(&self, word: &str) -> bool {
        self.ending_of(word).is_some()
    }

    fn ending_of(&self, word: &str) -> Option<&String> {
        let is_ending =
            |it: &&String| word.len() >= it.len() + SHORTEST_HEAD && word.ends_with(*it);
        self.endings.iter().find(is_ending)
    }

    /// Gives each unknown word that is another form of a listed one that listed form. Returns whether
    /// there were any.
    pub(super) fn restore_forms(&self, tokens: &mut [Token]) -> bool {
        let mut has_restored = false;
        for at in 0..tokens.len() {
            let opens = at == 0 || tokens[at - 1].kind == Kind::Mark;
            let token = &mut tokens[at];
            let may_be_name = token.capital && !opens && !self.capitalizes_nouns;
            if token.kind == Kind::Word
                && !may_be_name
                && !is_known(&token.word)
                && let Some(listed) = self.inflections.listed_form(&token.word)
            {
                (token.word, token.is_guessed, has_restored) = (listed.into(), true, true);
            }
        }
        has_restored
    }

    pub(super) fn has_form(&self, word: &str) -> bool {
        self.inflections.listed_form(word).is_some()
    }

    pub(super) fn translate(&self, text: &str, mut tokens: Vec<Token>) -> Vec<Token> {
        drop_hyphens(&mut tokens);
        // An apostrophe may stand for an accent, as in "piu' tardi".
        tokens.retain(|token| !(token.word == "'" && token.is_attached));
        let tokens: Vec<Token> =
            tokens.into_iter().flat_map(|token| self.split_compound(token)).collect();
        let tokens = self.replace(&self.numbers, text, &tokens);
        self.replace(&self.phrases, text, &tokens)
    }

    fn split_compound(&self, token: Token) -> Vec<Token> {
        let is_new = token.kind == Kind::Word && !is_known(&token.word);
        let Some(ending) = self.ending_of(&token.word).filter(|_| is_new) else {
            return vec![token];
        };
        let head = &token.word[..token.word.len() - ending.len()];
        // A joining letter may stand between the parts.
        let joined = head.strip_suffix(['s', 'n']).filter(|it| !is_known(head) && is_known(it));
        let part = |word: &str| Token { word: word.into(), capital: false, ..token.clone() };
        vec![part(joined.unwrap_or(head)), Token { is_attached: false, ..part(ending) }]
    }

    fn replace(&self, entries: &Entries, text: &str, tokens: &[Token]) -> Vec<Token> {
        let (mut translated, mut at) = (Vec::with_capacity(tokens.len()), 0);
        while let Some(token) = tokens.get(at) {
            match entries.best(text, tokens, at).filter(|entry| !self.is_in_name(entry, tokens, at))
            {
                Some(entry) => {
                    let end = at + entry.words.len();
                    // In "à 19 heures", the number goes with the words after it.
                    let leaves_number = entry.ends_with_number()
                        && entries.best(text, tokens, end - 1).is_some_and(|it| it.words.len() > 1);
                    let kept = entry.meaning.len() - usize::from(leaves_number);
                    translated.extend(entry.meaning_of(&tokens[at..end]).take(kept));
                    at = end - usize::from(leaves_number);
                }
                None => {
                    translated.push(token.clone());
                    at += 1;
                }
            }
        }
        translated
    }

    /// Whether a listed word is part of a name, as in "Los Angeles", "Julio Romero" or "Tom e Sue".
    fn is_in_name(&self, entry: &Entry, tokens: &[Token], at: usize) -> bool {
        let is_name = |at: usize| {
            tokens
                .get(at)
                .is_some_and(|it| it.kind == Kind::Word && it.capital && !is_known(&it.word))
        };
        let is_article = matches!(&entry.meaning[..], [only] if only.word == "the");
        let is_inside = at > 0 && tokens[at - 1].kind != Kind::Mark && !self.capitalizes_nouns;
        let follows_name = || {
            let is_and = matches!(&*tokens[at - 1].word, "e" | "y" | "et");
            is_name(at - 1) || is_and && is_name(at.wrapping_sub(2))
        };
        tokens[at].capital
            && (is_name(at + 1) && (is_inside || is_article) || is_inside && follows_name())
    }
}

fn split_rule(rule: &str) -> Option<(&str, &str)> {
    rule.split_once(" =").map(|(sources, meaning)| (sources.trim(), meaning))
}

/// A phrase, and how it is typed with no umlauts on the keyboard.
fn spellings(phrase: &str) -> impl Iterator<Item = String> {
    let spelled_out = phrase.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
    [phrase.to_owned()].into_iter().chain((spelled_out != phrase).then_some(spelled_out))
}

impl Entries {
    /// The longest entry that matches at `at`. In a tie, the accents decide: "si" is not "sí".
    fn best(&self, text: &str, tokens: &[Token], at: usize) -> Option<&Entry> {
        let is_number = matches!(tokens[at].kind, Kind::Number(_));
        let keys = [&*tokens[at].word].into_iter().chain(is_number.then_some(ANY_NUMBER));
        let entries = keys.filter_map(|key| self.0.get(key)).flatten();
        entries.filter(|entry| entry.matches(tokens, at)).min_by_key(|entry| {
            let is_spelled_alike = |((_, spelled), token): &(&(String, String), &Token)| {
                text[token.span.clone()].to_lowercase() == *spelled
            };
            let alike = entry.words.iter().zip(&tokens[at..]).filter(is_spelled_alike).count();
            Reverse((entry.words.len(), entry.opens_clause || entry.closes_clause, alike))
        })
    }
}

impl Entry {
    fn parse(source: &str, meaning: Vec<Token>) -> Entry {
        let phrase = source.trim_matches(['^', '$', ' ']);
        let mut tokens = tokenize(phrase);
        drop_hyphens(&mut tokens);
        tokens.retain(|token| token.word != "'");
        Entry {
            words: tokens
                .into_iter()
                .map(|token| (token.word, phrase[token.span].into()))
                .collect(),
            opens_clause: source.starts_with('^'),
            closes_clause: source.ends_with('$'),
            meaning,
        }
    }

    /// Whether it is some words and then a number, which its meaning ends with too.
    fn ends_with_number(&self) -> bool {
        let numbers = self.words.iter().filter(|(word, _)| word == ANY_NUMBER).count();
        matches!(&self.words[..], [_, .., (last, _)] if last == ANY_NUMBER && numbers == 1)
            && self.meaning.last().is_some_and(|last| last.word == ANY_NUMBER && !last.is_attached)
    }

    fn matches(&self, tokens: &[Token], at: usize) -> bool {
        let is_break = |at: usize| tokens.get(at).is_none_or(|token| token.kind == Kind::Mark);
        let is_same = |((word, _), token): (&(String, String), &Token)| match token.kind {
            Kind::Number(_) if word == ANY_NUMBER => true,
            Kind::Name | Kind::Code => false,
            _ => *word == token.word && word != ANY_NUMBER,
        };
        let end = at + self.words.len();
        tokens.get(at..end).is_some_and(|own| self.words.iter().zip(own).all(is_same))
            && (!self.opens_clause || is_break(at.wrapping_sub(1)))
            && (!self.closes_clause || is_break(end))
    }

    /// The meaning's tokens, in the place of those that `matched`.
    fn meaning_of(&self, matched: &[Token]) -> impl Iterator<Item = Token> {
        let span = matched[0].span.start..matched[matched.len() - 1].span.end;
        let numbers = self.words.iter().zip(matched).filter(|((word, _), _)| word == ANY_NUMBER);
        let mut numbers = numbers.map(|(_, token)| token);
        self.meaning.iter().enumerate().map(move |(n, token)| {
            let source = (token.word == ANY_NUMBER).then(|| numbers.next()).flatten();
            // A number keeps its link to the mark before it, as in "19:30 h".
            let is_attached = match n {
                0 => source.is_some() && matched[0].is_attached,
                _ => token.is_attached,
            };
            let is_guessed = matched.iter().any(|token| token.is_guessed);
            Token { span: span.clone(), is_attached, is_guessed, ..source.unwrap_or(token).clone() }
        })
    }
}
