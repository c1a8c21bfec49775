//! A person's name, in the form in which two names are compared.

use super::Name;

/// Case, spaces, punctuation and the accents of Latin letters are left out. A part that is not
/// known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FullName {
    first: String,
    last: String,
}

impl FullName {
    pub fn new(first: Option<&Name>, last: Option<&Name>) -> FullName {
        let [first, last] = [first, last].map(|part| fold(part.map_or("", |part| part)));
        FullName { first, last }
    }

    /// Takes the first word for the first name, if there is more than one.
    pub fn from_text(text: &str) -> FullName {
        let (first, last) = text.split_once(' ').unwrap_or(("", text));
        FullName { first: fold(first), last: fold(last) }
    }

    /// The letters that are compared, for looking a name up. It is empty for no name.
    pub fn key(&self) -> String {
        format!("{}{}", self.first, self.last)
    }

    /// The first name and the last.
    pub fn parts(&self) -> [&str; 2] {
        [&self.first, &self.last]
    }

    /// The order of the two parts does not matter, nor where one ends and the other begins.
    pub fn is(&self, other: &FullName) -> bool {
        let own = || self.first.chars().chain(self.last.chars());
        own().eq(other.first.chars().chain(other.last.chars()))
            || own().eq(other.last.chars().chain(other.first.chars()))
    }

    /// Whether it is `other` with something left out: "Lovelace", "Ada", "A. Lovelace" and no name
    /// at all are each short for "Ada Lovelace".
    pub fn is_short_for(&self, other: &FullName) -> bool {
        let abbreviates = |own: &str, whole: &str| own.len() == 1 && whole.starts_with(own);
        let fits = match (&*self.first, &*self.last) {
            ("", "") => true,
            ("", part) | (part, "") => part == other.first || part == other.last,
            (first, last) => {
                first == other.first && abbreviates(last, &other.last)
                    || last == other.last && abbreviates(first, &other.first)
            }
        };
        fits && !self.is(other)
    }

    /// Whether one person could have given both names.
    pub fn may_be(&self, other: &FullName) -> bool {
        self.is(other) || self.is_short_for(other) || other.is_short_for(self)
    }
}

/// Other scripts are not spelt in ASCII, which would make 伟 and 威 one name.
fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for c in text.chars().flat_map(char::to_lowercase) {
        let is_latin = matches!(c, '\0'..='\u{36f}' | '\u{1e00}'..='\u{1eff}' | 'ａ'..='ｚ');
        if is_latin {
            let ascii = deunicode::deunicode_char(c).unwrap_or_default().chars();
            folded
                .extend(ascii.filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()));
        } else if c.is_alphanumeric() {
            folded.push(c);
        }
    }
    folded
}
