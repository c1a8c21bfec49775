//! From characters to tokens, and the means to match phrases against them.

mod lexicon;
mod numerals;
mod sentence;
mod spelling;
mod tokens;
mod word_map;

pub(crate) use lexicon::{Lexicon, Phrases};
pub(crate) use sentence::Sentence;
pub use spelling::is_one_slip;
pub(crate) use tokens::{Kind, Token, drop_hyphens, is_other_script, tokenize};
pub(crate) use word_map::WordMap;
