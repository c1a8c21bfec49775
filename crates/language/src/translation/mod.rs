//! Turns a message in any of the languages into the grammar's words, which are English.
//!
//! Each other language is a glossary in `data/`. A translated token keeps its place in the message,
//! so names and notes are still handed back as they were typed.

mod detection;
mod glossary;
mod inflections;
mod known_names;
mod vocabulary;

use detection::Evidence;
use glossary::Glossary;
pub(crate) use known_names::is_same_name;
pub(crate) use vocabulary::{is_english, is_known, is_plain};

use crate::{
    Context, Language, Stage,
    text::{Kind, Sentence, Token, tokenize},
};

/// A message in the grammar's words.
pub(crate) struct Translated<'a> {
    pub sentence: Sentence<'a>,
    /// The language in which most of it was read.
    read_as: Language,
    /// The language to answer in. None if the message is in one that is not read.
    pub answer_in: Option<Language>,
    /// A word was read as another form of itself, which may have changed its tense.
    has_guessed: bool,
}

impl Translated<'_> {
    /// Whether it was read surely enough to book or to cancel. "Je confirmerai" is no yes.
    pub(crate) fn may_consent(&self) -> bool {
        self.answer_in.is_some() && !self.has_guessed
    }

    /// The context to read it in. Only English may write the month before the day.
    pub(crate) fn adjust<'c>(&self, context: &Context<'c>) -> Context<'c> {
        let day_first = (self.read_as != Language::English).then_some(true);
        Context { day_first: day_first.or(context.day_first), language: self.read_as, ..*context }
    }
}

pub(crate) fn translate<'a>(text: &'a str, context: &Context) -> Translated<'a> {
    let tokens = known_names::mark(tokenize(text), context);
    let evidence = Evidence::in_tokens(&tokens);
    let read_as = evidence.likeliest(context.language, 1);
    // One foreign word, such as "merci", does not change the language of a conversation.
    let is_first = context.stage == Stage::Searching && context.asked.is_empty();
    let answer_in = evidence.likeliest(context.language, if is_first { 1 } else { 2 });

    let language_of = |clause: &[Token]| Evidence::in_tokens(clause).of_clause(read_as);
    let (clauses, mut has_guessed) = (tokens.split_inclusive(ends_clause), false);
    let tokens = if clauses.clone().all(|clause| language_of(clause) == Language::English) {
        tokens
    } else {
        // Neighbours in one language are translated together, since a phrase may hold a full stop.
        let clauses: Vec<_> = clauses.map(|clause| (language_of(clause), clause)).collect();
        let runs = clauses.chunk_by(|one, next| one.0 == next.0).flat_map(|run| {
            let mut tokens: Vec<_> =
                run.iter().flat_map(|(_, clause)| clause.iter().cloned()).collect();
            match Glossary::of(run[0].0) {
                Some(glossary) => {
                    has_guessed |= glossary.restore_forms(&mut tokens);
                    glossary.translate(text, tokens)
                }
                None => tokens,
            }
        });
        runs.collect()
    };
    Translated {
        sentence: Sentence::of_tokens(text, tokens),
        read_as,
        has_guessed,
        answer_in: (!evidence.is_other_language()).then_some(answer_in),
    }
}

/// A text that is read as English, with one token for each restaurant that the context lists.
pub(crate) fn english_with_names<'a>(text: &'a str, context: &Context) -> Sentence<'a> {
    Sentence::of_tokens(text, known_names::mark(tokenize(text), context))
}

fn ends_clause(token: &Token) -> bool {
    token.kind == Kind::Mark && matches!(&*token.word, "." | "," | ";" | ":" | "!" | "?")
}
