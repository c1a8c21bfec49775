//! Text of bounded length, with no control characters.

use std::{borrow::Cow, str::FromStr};

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory},
};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize};

use super::{IntoSerdeError, Problem, wraps_string};
use crate::string_value;

/// One line that is not blank, trimmed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line<const MAX: usize>(String);

/// Any number of lines, trimmed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text<const MAX: usize>(String);

/// A name that is safe in a URL, such as `harbor-table` or `opentable:1234`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slug(String);

pub type Name = Line<100>;
pub type Area = Line<40>;

wraps_string!([const MAX: usize] Line<MAX>);
wraps_string!([const MAX: usize] Text<MAX>);
wraps_string!([] Slug);
string_value!([const MAX: usize] Line<MAX>, {"type": "string", "minLength": 1, "maxLength": MAX});
string_value!([const MAX: usize] Text<MAX>, {"type": "string", "minLength": 0, "maxLength": MAX});
string_value!([] Slug, {"type": "string", "pattern": "^[a-z0-9][a-z0-9_:-]{0,63}$"});

/// Text without what only changes its look: full-width and other variant forms become the plain
/// ones (Unicode's NFKC), and direction marks and other invisible characters go.
pub(super) fn without_styling(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let visible = text.chars().filter(|&c| !invisible.contains(c));
    ComposingNormalizerBorrowed::new_nfkc().normalize_iter(visible).collect()
}

/// Text in plain forms with no invisible characters, and every script's digits as 0 to 9.
pub fn with_ascii_digits(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_digit = |code: &u32| categories.get32(*code) == GeneralCategory::DecimalNumber;
    // Unicode has each script's digits in one run, from zero to nine.
    let in_ascii = |c: char| match (0..=u32::from(c)).rev().take_while(is_digit).count() {
        0 => c,
        place => char::from(b'0' + ((place - 1) % 10) as u8),
    };
    without_styling(text).chars().map(in_ascii).collect()
}

fn checked(text: &str, max: usize, allowed: &[char]) -> Result<String, Problem> {
    let text = text.trim();
    if text.chars().nth(max).is_some() {
        return Err(Problem::TooLong { max });
    }
    match text.chars().find(|c| c.is_control() && !allowed.contains(c)) {
        Some(c) => Err(Problem::ControlCharacter(c.into())),
        None => Ok(text.to_owned()),
    }
}

impl<const MAX: usize> FromStr for Line<MAX> {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let line = checked(text, MAX, &[])?;
        if line.is_empty() { Err(Problem::Blank) } else { Ok(Line(line)) }
    }
}

impl<const MAX: usize> Line<MAX> {
    /// Compares as people do, without regard to case.
    pub fn matches(&self, other: &str) -> bool {
        let lower = |text| str::chars(text).flat_map(char::to_lowercase);
        lower(&self.0).eq(lower(other))
    }
}

impl<const MAX: usize> FromStr for Text<MAX> {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        checked(text, MAX, &['\n', '\r', '\t']).map(Text)
    }
}

impl FromStr for Slug {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let slug = text.trim().to_ascii_lowercase();
        let fits = slug.len() <= 64
            && slug.starts_with(|c: char| c.is_ascii_alphanumeric())
            && slug.chars().all(|c| c.is_ascii_alphanumeric() || "-_:".contains(c));
        let problem = Problem::NotSlug;
        if fits { Ok(Slug(slug)) } else { Err(problem) }
    }
}

/// A value for which an empty string means none. In a change, `Option<OrBlank<T>>` can be cleared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct OrBlank<T>(pub Option<T>);

impl<T> Default for OrBlank<T> {
    fn default() -> Self {
        OrBlank(None)
    }
}

impl<'de, T: FromStr<Err: IntoSerdeError>> Deserialize<'de> for OrBlank<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = Option::<String>::deserialize(from)?.filter(|text| !text.trim().is_empty());
        text.map(|text| text.parse())
            .transpose()
            .map(OrBlank)
            .map_err(IntoSerdeError::into_serde_error)
    }
}

impl<T: JsonSchema> JsonSchema for OrBlank<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<Self>().into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = T::json_schema(generator);
        schema.insert("minLength".into(), 0.into());
        schema
    }
}
