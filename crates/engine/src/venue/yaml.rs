//! Reads venue files, YAML or JSON, and finds the line of a mistake.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use serde_saphyr::Spanned;

use super::VenueFile;

pub const MAX_FILE_BYTES: usize = 1 << 20;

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

/// Reads and checks one venue.
pub fn read_venue(text: &str) -> Result<VenueFile, FileError> {
    // Text that is copied from a web page has no-break spaces where YAML needs plain ones.
    let text = &text.replace('\u{a0}', " ");
    let mut track = serde_path_to_error::Track::new();
    let read = serde_saphyr::with_deserializer_from_str(text, |yaml| {
        VenueFile::deserialize(serde_path_to_error::Deserializer::new(yaml, &mut track))
    });
    let mut file = read.map_err(|error| {
        let line = error.location().map(|location| location.line());
        let field = Some(track.path().to_string()).filter(|path| path != "." && path != "?");
        let message = match error.without_snippet() {
            serde_saphyr::Error::NullIntoString { .. } => "has no value".into(),
            serde_saphyr::Error::Eof { .. } => "the file ends before it describes a venue".into(),
            serde_saphyr::Error::MultipleDocuments { .. } => {
                "a file may hold only one venue".into()
            }
            serde_saphyr::Error::DuplicateMappingKey { .. } => "this field is given twice".into(),
            other => other.to_string(),
        };
        let problem = message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem);
        FileError { line, field, problem: problem.to_owned() }
    })?;
    file.check().map_err(|invalid| FileError {
        line: line_of(text, &invalid.field),
        field: Some(invalid.field),
        problem: invalid.problem.into(),
    })?;
    Ok(file)
}

/// The line of a field such as `tables[3].min`, or of the nearest parent that the file has.
fn line_of(text: &str, field: &str) -> Option<u64> {
    let steps: Vec<&str> = field.split(['.', '[', ']']).filter(|step| !step.is_empty()).collect();
    (1..=steps.len()).rev().find_map(|depth| {
        serde_saphyr::with_deserializer_from_str(text, |yaml| {
            Walk(&steps[..depth]).deserialize(yaml)
        })
        .ok()?
    })
}

/// Follows keys and list positions down to one value.
struct Walk<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = Option<u64>;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Option<u64>, D::Error> {
        if self.0.is_empty() {
            return Ok(Some(Spanned::<IgnoredAny>::deserialize(yaml)?.referenced.line()));
        }
        yaml.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = Option<u64>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a mapping or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Option<u64>, A::Error> {
        let mut line = None;
        while let Some(key) = map.next_key::<String>()? {
            if key == self.0[0] {
                line = map.next_value_seed(Walk(&self.0[1..]))?;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(line)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Option<u64>, A::Error> {
        for _ in 0..self.0[0].parse().unwrap_or(0) {
            seq.next_element::<IgnoredAny>()?;
        }
        let line = seq.next_element_seed(Walk(&self.0[1..]))?.flatten();
        while seq.next_element::<IgnoredAny>()?.is_some() {}
        Ok(line)
    }
}
