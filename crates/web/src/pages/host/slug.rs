//! Makes the id of a new venue or upgrade from its name.

/// A name that is safe in a URL, and is never only digits.
pub(super) fn slug(name: &str) -> String {
    let words: String = maitre_places::fold(name).replace(' ', "-").chars().take(50).collect();
    if words.contains(|c: char| c.is_ascii_alphabetic()) { words } else { format!("at-{words}") }
}

/// `stem`, then `stem-2`, `stem-3` and so on.
pub(super) fn numbered(stem: &str) -> impl Iterator<Item = String> {
    std::iter::once(stem.to_owned()).chain((2..).map(move |n| format!("{stem}-{n}")))
}
