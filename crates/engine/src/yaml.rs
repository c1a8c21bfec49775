//! Reads files, YAML or JSON, and finds the line of a mistake.

use std::{fmt, ops::Range};

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use serde_saphyr::{Location, Spanned};

use crate::{Invalid, VenueFile};

pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The file is read again for each.
const MOST_BLANKS: usize = 200;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    pub line: Option<u64>,
    pub field: Option<String>,
    pub problem: String,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        self.field.iter().try_for_each(|field| write!(f, "{field}: "))?;
        f.write_str(&self.problem)
    }
}

impl FileError {
    /// For a mistake that was found after `text` was read.
    pub fn locate(text: &str, Invalid { field, problem }: Invalid) -> FileError {
        FileError {
            line: line_of(&plain(text), &field),
            field: Some(field),
            problem: problem.into(),
        }
    }
}

/// A file's bytes, which need be read only to one past the limit.
pub fn file_text(bytes: &[u8], most: usize) -> Result<&str, FileError> {
    let problem = |problem| FileError { line: None, field: None, problem };
    if bytes.len() > most {
        return Err(problem(format!("the file may have {most} bytes")));
    }
    str::from_utf8(bytes).map_err(|_| problem("it is not UTF-8 text: save it as UTF-8".into()))
}

/// Text that is copied from a web page has no-break spaces where YAML needs plain ones.
fn plain(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

/// Reads and checks one venue.
pub fn read_venue(text: &str) -> Result<VenueFile, FileError> {
    let mut file: VenueFile = read_without_blanks(text)?;
    file.check().map_err(|invalid| FileError::locate(text, invalid))?;
    Ok(file)
}

/// An empty string that its field refuses is read as null, which an optional field takes for none.
fn read_without_blanks(text: &str) -> Result<VenueFile, FileError> {
    let (mut text, mut tries) = (plain(text), 0..MOST_BLANKS);
    loop {
        let outcome = read_yaml(&text, "venue");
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

/// `what` the file describes is named in its errors.
pub fn read_yaml<T: DeserializeOwned>(text: &str, what: &str) -> Result<T, FileError> {
    let mut track = serde_path_to_error::Track::new();
    let read = serde_saphyr::with_deserializer_from_str(&plain(text), |yaml| {
        T::deserialize(serde_path_to_error::Deserializer::new(yaml, &mut track))
    });
    read.map_err(|error| {
        let line = error.location().map(|location| location.line());
        let field = Some(track.path().to_string()).filter(|path| path != "." && path != "?");
        let line = line.or_else(|| line_of(&plain(text), field.as_ref()?));
        let message = match error.without_snippet() {
            serde_saphyr::Error::NullIntoString { .. } => "has no value".into(),
            serde_saphyr::Error::Eof { .. } => {
                format!("the file ends before it describes a {what}")
            }
            serde_saphyr::Error::MultipleDocuments { .. } => {
                format!("a file may hold only one {what}")
            }
            serde_saphyr::Error::DuplicateMappingKey { .. } => "this field is given twice".into(),
            other => other.to_string(),
        };
        let problem = message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem);
        FileError { line, field, problem: problem.to_owned() }
    })
}

/// The line of a field such as `tables[3].min`, or of the nearest parent that the file has.
fn line_of(text: &str, field: &str) -> Option<u64> {
    let steps = steps_of(field);
    (1..=steps.len()).rev().find_map(|depth| Some(place_of(text, &steps[..depth])?.line()))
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
