//! Wishes.
use crate::text::Sentence;
pub fn is_need(_: &Sentence, _: usize) -> bool {
    false
}
pub fn is_wish(_: &Sentence, _: usize) -> bool {
    false
}
