//! Languages, and the locales that say how times and money are written.

use std::{fmt, str::FromStr};

use super::{Country, Problem};
use crate::string_value;

/// An ISO 639 two-letter code. Any region after it is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language([u8; 2]);

string_value!([] Language, {"type": "string"});

impl Language {
    pub const ENGLISH: Language = Language(*b"en");
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(self.0[0]), char::from(self.0[1]))
    }
}

impl FromStr for Language {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let code = text.trim().split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
        let letters = <[u8; 2]>::try_from(code.as_bytes()).ok();
        let letters = letters.filter(|both| both.iter().all(u8::is_ascii_lowercase));
        letters.map(Language).ok_or(Problem::NotLanguage)
    }
}

/// Such as `fr` or `fr-CA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LocaleTag {
    pub language: Language,
    pub country: Option<Country>,
}

string_value!([] LocaleTag, {"type": "string", "examples": ["fr-FR"]});

impl fmt::Display for LocaleTag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.language.fmt(f)?;
        self.country.iter().try_for_each(|country| write!(f, "-{country}"))
    }
}

impl FromStr for LocaleTag {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let country = text.split_once(['-', '_']).map(|(_, country)| country.parse()).transpose();
        let parts = text.parse().ok().zip(country.ok());
        parts.map(|(language, country)| LocaleTag { language, country }).ok_or(Problem::NotLocale)
    }
}
