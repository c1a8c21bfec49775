//! Reads through the slips and the drawn-out letters of a quick yes: "yeha", "perfecttt".

use crate::{
    text::{Sentence, is_one_slip},
    translation::is_known,
};

/// Only these are restored, and only from a word that no language has.
const WORDS: &str = "yes yeah yep yup yas ok okay sure thing book it please good great perfect \
                     ahead go fine sounds works thanks confirm correct lovely absolutely oui si ja";

/// The sentence with its slips put right. None if it has none.
pub(super) fn without_slips<'a>(s: &Sentence<'a>) -> Option<Sentence<'a>> {
    let mut restored = None;
    for at in (0..s.len()).filter(|at| s.is_word(*at) && !is_known(s.word(*at))) {
        if let Some(meant) = WORDS.split_whitespace().find(|meant| is_slip_for(s.word(at), meant)) {
            let meant = if meant == "okay" { "ok" } else { meant };
            restored.get_or_insert_with(|| s.clone()).respell(at, meant);
        }
    }
    restored
}

/// Letters that are swapped or repeated, or one that is missing from a longer word. A wrong letter
/// is not allowed, since "rice" is no slip for "nice".
fn is_slip_for(typed: &str, meant: &str) -> bool {
    let letters = |word: &str, sorts: bool| {
        let mut letters = word.as_bytes().to_vec();
        if sorts {
            letters.sort_unstable()
        } else {
            letters.dedup()
        }
        letters
    };
    let is_near = is_one_slip(typed.as_bytes(), meant.as_bytes());
    letters(typed, false) == letters(meant, false)
        || is_near && letters(typed, true) == letters(meant, true)
        || is_near && typed.len() < meant.len() && typed.len() >= 5
}
