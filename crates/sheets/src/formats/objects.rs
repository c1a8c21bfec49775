//! A JSON list of objects. Their keys together are the header, and each object is a line.

use std::{
    fmt,
    io::{BufReader, Read},
    ops::ControlFlow::{self, Break, Continue},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use maitre_text::Mistake;
use serde::de::{Deserializer, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{
    input::{EachRow, MOST_COLUMNS, MOST_ROW_BYTES, too_wide, unreadable},
    row_limit::{RowLimit, too_long},
};

type Object = Map<String, Value>;

/// Takes a line's number and its object, and may stop the reading with an outcome.
type EachObject<'a> = &'a mut dyn FnMut(u64, Object) -> ControlFlow<Result<(), Mistake>>;

pub(super) fn is_list(text: &[u8]) -> bool {
    let first = text.strip_prefix(b"[").and_then(|rest| rest.trim_ascii_start().first());
    matches!(first, Some(b'{' | b']'))
}

/// Every name that any object has, since programs leave out those that have no value.
pub(super) fn names(file: impl Read) -> Result<Vec<String>, Mistake> {
    let (mut names, mut bytes) = (Object::new(), 0);
    objects(file, &mut |line, object| {
        for (name, _) in object {
            let length = name.len();
            bytes += if names.insert(name, Value::Null).is_none() { length } else { 0 };
        }
        match (names.len() > MOST_COLUMNS, bytes > MOST_ROW_BYTES) {
            (true, _) => Break(Err(too_wide())),
            (_, true) => Break(Err(too_long(line))),
            _ => Continue(()),
        }
    })?;
    Ok(names.into_iter().map(|(name, _)| name).collect())
}

pub(super) fn rows(file: impl Read, names: &[String], each: EachRow) -> Result<(), Mistake> {
    let mut give = |line, cells: &[String]| {
        each(line, &cells.iter().map(|cell| cell.trim()).collect::<Vec<_>>()).map_break(Ok)
    };
    if names.is_empty() || give(1, names).is_break() {
        return Ok(());
    }
    objects(file, &mut |line, mut object| {
        let cell = |name: &String| match object.swap_remove(name).unwrap_or_default() {
            Value::String(text) => text,
            Value::Null => String::new(),
            other => other.to_string(),
        };
        give(line, &names.iter().map(cell).collect::<Vec<_>>())
    })
}

fn objects(file: impl Read, each: EachObject) -> Result<(), Mistake> {
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(file);
    let limit = RowLimit::default();
    let mut list = ListReader { each, limit: &limit, line: 2, outcome: None };
    let mut reader = serde_json::Deserializer::from_reader(BufReader::new(limit.guard(text)));
    let parsed = reader.deserialize_seq(&mut list).and_then(|()| reader.end());
    match (list.outcome, parsed) {
        (Some(outcome), _) => outcome,
        (None, Err(_)) if limit.is_exceeded() => Err(too_long(list.line)),
        (None, parsed) => parsed.map_err(unreadable),
    }
}

struct ListReader<'a, 'b> {
    each: EachObject<'a>,
    limit: &'b RowLimit,
    /// The line number of the object that is being read. The header counts as line 1.
    line: u64,
    /// Set if reading stopped before the end of the list.
    outcome: Option<Result<(), Mistake>>,
}

impl<'de> Visitor<'de> for &mut ListReader<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of objects")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while self.outcome.is_none()
            && let Some(object) = list.next_element()?
        {
            self.outcome = (self.each)(self.line, object).break_value();
            self.line += 1;
            self.limit.start_row();
        }
        Ok(())
    }
}
