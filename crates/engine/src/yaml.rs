//! Reads files, YAML or JSON, and finds the line of a mistake.

use std::{fmt, ops::Range};

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use serde_saphyr::{Location, Spanned};

use crate::{Invalid, Problem, VenueFile};

pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The most blank values that are read as null. The file is read again for each.
const MOST_BLANKS: usize = 200;

/// The first mistake in a file, and where it is.
#[derive(Debug, PartialEq, Eq)]
pub struct FileError {
    pub line: Option<u64>,
    pub field: Option<String>,
    pub problem: FileProblem,
}

#[derive(Debug, PartialEq, Eq)]
pub enum FileProblem {
    TooLarge {
        max_bytes: usize,
    },
    NotUtf8,
    EndsEarly,
    SeveralDocuments,
    RepeatedField,
    NoValue,
    /// The message of the YAML reader or of serde. It may hold an encoded [`Problem`].
    Unreadable(String),
    /// The file was read, and a check then failed.
    Invalid(Problem),
}

/// A file's bytes as text. The caller need read only one byte past the limit.
pub fn file_text(bytes: &[u8], most: usize) -> Result<&str, FileError> {
    let problem = |problem| FileError { line: None, field: None, problem };
    if bytes.len() > most {
        return Err(problem(FileProblem::TooLarge { max_bytes: most }));
    }
    str::from_utf8(bytes).map_err(|_| problem(FileProblem::NotUtf8))
}

/// Text that is copied from a web page has no-break spaces where YAML needs plain ones.
fn plain(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

/// Reads and checks one venue.
pub fn read_venue(text: &str) -> Result<VenueFile, FileError> {
    let mut file: VenueFile = read_without_blanks(text)?;
    file.check().map_err(|Invalid { field, problem }| FileError {
        line: line_of_field(text, &field),
        field: Some(field),
        problem: FileProblem::Invalid(problem),
    })?;
    Ok(file)
}

/// An empty string that its field refuses is read as null, which an optional field takes for none.
fn read_without_blanks(text: &str) -> Result<VenueFile, FileError> {
    let (mut text, mut tries) = (plain(text), 0..MOST_BLANKS);
    loop {
        let outcome = read_yaml(&text);
        let field = outcome.as_ref().err().and_then(|error: &FileError| error.field.as_deref());
        match field.and_then(|field| blank_at(&text, field)).filter(|_| tries.next().is_some()) {
            Some(blank) => text.replace_range(blank, "~"),
            None => return outcome,
        }
    }
}

/// Where a field's value is in the text, if it is a pair of quotes with only spaces between them.
fn blank_at(text: &str, field: &str) -> Option<Range<usize>> {
    let place = place_of(text, &steps_of(field))?;
    let line = text.split_inclusive('\n').take(place.line().checked_sub(1)? as usize);
    let line: usize = line.map(str::len).sum();
    let start = line + text[line..].char_indices().nth(place.column().checked_sub(1)? as usize)?.0;
    let quote = text[start..].chars().next().filter(|quote| ['"', '\''].contains(quote))?;
    let rest = text[start + 1..].trim_start_matches(' ').strip_prefix(quote)?;
    (!rest.starts_with(quote)).then_some(start..text.len() - rest.len())
}

/// Reads a file that holds one document.
pub fn read_yaml<T: DeserializeOwned>(text: &str) -> Result<T, FileError> {
    let mut track = serde_path_to_error::Track::new();
    let read = serde_saphyr::with_deserializer_from_str(&plain(text), |yaml| {
        T::deserialize(serde_path_to_error::Deserializer::new(yaml, &mut track))
    });
    read.map_err(|error| {
        let line = error.location().map(|location| location.line());
        let field = Some(track.path().to_string()).filter(|path| path != "." && path != "?");
        let line = line.or_else(|| line_of_field(text, field.as_ref()?));
        let problem = match error.without_snippet() {
            serde_saphyr::Error::NullIntoString { .. } => FileProblem::NoValue,
            serde_saphyr::Error::Eof { .. } => FileProblem::EndsEarly,
            serde_saphyr::Error::MultipleDocuments { .. } => FileProblem::SeveralDocuments,
            serde_saphyr::Error::DuplicateMappingKey { .. } => FileProblem::RepeatedField,
            other => {
                let message = other.to_string();
                let bare = message.rsplit_once(" at line ").map_or(&*message, |(bare, _)| bare);
                FileProblem::Unreadable(bare.to_owned())
            }
        };
        FileError { line, field, problem }
    })
}

/// The line of a field such as `tables[3].min`, or of the nearest parent that the file has.
pub fn line_of_field(text: &str, field: &str) -> Option<u64> {
    let (text, steps) = (plain(text), steps_of(field));
    (1..=steps.len()).rev().find_map(|depth| Some(place_of(&text, &steps[..depth])?.line()))
}

fn steps_of(field: &str) -> Vec<&str> {
    field.split(['.', '[', ']']).filter(|step| !step.is_empty()).collect()
}

fn place_of(text: &str, steps: &[&str]) -> Option<Location> {
    serde_saphyr::with_deserializer_from_str(text, |yaml| Walk(steps).deserialize(yaml)).ok()?
}

/// Follows keys and list positions down to one value.
struct Walk<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = Option<Location>;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Option<Location>, D::Error> {
        if self.0.is_empty() {
            return Ok(Some(Spanned::<IgnoredAny>::deserialize(yaml)?.referenced));
        }
        yaml.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = Option<Location>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a mapping or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Option<Location>, A::Error> {
        let mut place = None;
        while let Some(key) = map.next_key::<String>()? {
            if key == self.0[0] {
                place = map.next_value_seed(Walk(&self.0[1..]))?;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(place)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Option<Location>, A::Error> {
        for _ in 0..self.0[0].parse().unwrap_or(0) {
            seq.next_element::<IgnoredAny>()?;
        }
        let place = seq.next_element_seed(Walk(&self.0[1..]))?.flatten();
        while seq.next_element::<IgnoredAny>()?.is_some() {}
        Ok(place)
    }
}
