//! A JSON list of objects. The first one's names are the header, and each object is a line.

use std::{
    fmt,
    io::{BufReader, Read},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use maitre_engine::Invalid;
use serde::de::{Deserializer, Error, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{
    EachRow, MOST_COLUMNS,
    row_limit::{RowLimit, too_long},
    too_wide, unreadable,
};

pub(super) fn is_list(text: &[u8]) -> bool {
    let first = text.strip_prefix(b"[").and_then(|rest| rest.trim_ascii_start().first());
    matches!(first, Some(b'{' | b']'))
}

pub(super) fn rows(file: impl Read, each: EachRow) -> Result<(), Invalid> {
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(file);
    let limit = RowLimit::default();
    let mut objects = Objects { each, limit: &limit, line: 0, outcome: None };
    let mut reader = serde_json::Deserializer::from_reader(BufReader::new(limit.guard(text)));
    let parsed = reader.deserialize_seq(&mut objects).and_then(|()| reader.end());
    match (objects.outcome, parsed) {
        (Some(outcome), _) => outcome,
        (None, Err(_)) if limit.is_exceeded() => Err(too_long(objects.line.max(1) + 1)),
        (None, parsed) => parsed.map_err(unreadable),
    }
}

struct Objects<'a, 'b> {
    each: EachRow<'a>,
    limit: &'b RowLimit,
    line: u64,
    /// Set if reading stopped before the end of the list.
    outcome: Option<Result<(), Invalid>>,
}

impl Objects<'_, '_> {
    /// False if no more rows are wanted.
    fn give(&mut self, cells: &[String]) -> bool {
        self.line += 1;
        self.limit.start_row();
        let cells: Vec<&str> = cells.iter().map(|cell| cell.trim()).collect();
        self.outcome = match cells.len() > MOST_COLUMNS {
            true => Some(Err(too_wide())),
            false => (self.each)(self.line, &cells).is_break().then_some(Ok(())),
        };
        self.outcome.is_none()
    }
}

impl<'de> Visitor<'de> for &mut Objects<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of objects")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let mut names = Vec::new();
        while let Some(mut object) = list.next_element::<Map<String, Value>>()? {
            if names.is_empty() {
                names = object.keys().cloned().collect();
                if !self.give(&names) {
                    break;
                }
            }
            let cell = |name: &String| match object.swap_remove(name).unwrap_or_default() {
                Value::String(text) => text,
                Value::Null => String::new(),
                other => other.to_string(),
            };
            let cells: Vec<String> = names.iter().map(cell).collect();
            if let Some(name) = object.keys().next() {
                return Err(A::Error::custom(format_args!("the first object has no {name}")));
            }
            if !self.give(&cells) {
                break;
            }
        }
        Ok(())
    }
}
