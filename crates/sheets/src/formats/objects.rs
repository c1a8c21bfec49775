//! A JSON list of objects. The first one's names are the header, and each object is a line.

use std::{
    fmt,
    io::{BufReader, Read},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use maitre_engine::Invalid;
use serde::de::{Deserializer, Error, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{EachRow, unreadable};

pub(super) fn is_list(text: &[u8]) -> bool {
    let first = text.strip_prefix(b"[").and_then(|rest| rest.trim_ascii_start().first());
    matches!(first, Some(b'{' | b']'))
}

pub(super) fn rows(file: impl Read, each: EachRow) -> Result<(), Invalid> {
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(file);
    let mut has_seen_enough = false;
    let objects = Objects { each, has_seen_enough: &mut has_seen_enough };
    let mut reader = serde_json::Deserializer::from_reader(BufReader::new(text));
    match reader.deserialize_seq(objects).and_then(|()| reader.end()) {
        Err(error) if !has_seen_enough => Err(unreadable(error)),
        _ => Ok(()),
    }
}

struct Objects<'a, 'b> {
    each: EachRow<'a>,
    has_seen_enough: &'b mut bool,
}

impl<'de> Visitor<'de> for Objects<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of objects")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let (mut names, mut line) = (Vec::new(), 0);
        let mut give = |cells: &[String]| {
            line += 1;
            let cells: Vec<&str> = cells.iter().map(|cell| cell.trim()).collect();
            *self.has_seen_enough = (self.each)(line, &cells).is_break();
            *self.has_seen_enough
        };
        while let Some(mut object) = list.next_element::<Map<String, Value>>()? {
            if names.is_empty() {
                names = object.keys().cloned().collect();
                if give(&names) {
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
            if give(&cells) {
                break;
            }
        }
        Ok(())
    }
}
