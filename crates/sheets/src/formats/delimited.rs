//! CSV, with any of the usual separators.

use std::io::Read;

use csv::{ErrorKind, ReaderBuilder, StringRecord, Terminator};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use maitre_text::Mistake;

use super::{
    input::{EachRow, MOST_COLUMNS, too_wide, unreadable},
    row_limit::{RowLimit, too_long},
};
use crate::{Options, writer::unescape_formula};

const END_MARKER: char = '\x03';

#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    separator: u8,
    line_end: u8,
    encoding: Option<&'static Encoding>,
}

pub(super) fn dialects(head: &[u8], options: &Options) -> Result<[Dialect; 4], Mistake> {
    let unknown = || Mistake::new("encoding", "must be a name such as windows-1252 or utf-16le");
    let named = |label: &String| Encoding::for_label(label.as_bytes()).ok_or_else(unknown);
    let encoding = options.encoding.as_ref().map(named).transpose()?;
    if encoding.is_none() && Encoding::for_bom(head).is_none() && head.contains(&0) {
        return Err(Mistake::new("encoding", "is needed, such as utf-16le: the file is not UTF-8"));
    }
    // The end of the first line shows how all lines end. UTF-16 has zero bytes between the letters.
    let mut from_its_end =
        head.iter().filter(|&&byte| byte != 0).skip_while(|byte| !b"\r\n".contains(byte));
    let line_end = if from_its_end.find(|&&byte| byte != b'\r').is_some_and(|&byte| byte != b'\n') {
        b'\r'
    } else {
        b'\n'
    };
    Ok(b",;\t|".map(|separator| Dialect { separator, line_end, encoding }))
}

impl Dialect {
    pub(super) fn rows(&self, file: impl Read, each: EachRow) -> Result<(), Mistake> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(self.encoding).bom_override(true).strip_bom(true).utf8_passthru(true);
        // The CSV reader silently closes an open quotation mark at the end of the file. To detect
        // that, a marker line is appended: it lands inside a cell if a quotation is open.
        let (end, limit) = ([self.line_end, END_MARKER as u8], RowLimit::default());
        let mut reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.separator)
            .terminator(Terminator::Any(self.line_end))
            .from_reader(limit.guard(decoder.build(file)).chain(&end[..]));
        let mut record = StringRecord::new();
        loop {
            limit.start_row();
            let start = reader.position().line().max(reader.position().record() + 1);
            match reader.read_record(&mut record) {
                Ok(true) => {}
                Ok(false) => break,
                Err(_) if limit.is_exceeded() => {
                    let problem = too_long(start).problem + ": a quotation mark may be open";
                    return Err(Mistake::new("file", problem));
                }
                Err(error) => return Err(explain(error)),
            }
            if record.len() > MOST_COLUMNS {
                return Err(too_wide());
            }
            let has_end_marker = record.as_slice().ends_with(END_MARKER);
            if has_end_marker && record.as_slice().len() == 1 {
                break;
            }
            let breaks = record.as_slice().matches('\n').count() as u64;
            let line = match self.line_end {
                b'\n' => reader.position().line() - breaks - u64::from(!has_end_marker),
                _ => reader.position().record(),
            };
            if has_end_marker || breaks > 0 && self.has_swallowed_a_row(&record) {
                let problem = format!("has a quotation mark on line {line} that is never closed");
                return Err(Mistake::new("file", problem));
            }
            let cells: Vec<&str> =
                record.iter().map(|cell| unescape_formula(cell.trim())).collect();
            if each(line, &cells).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// One stray quotation mark is closed by the next, so the rows between end up in one cell.
    fn has_swallowed_a_row(&self, record: &StringRecord) -> bool {
        let is_row = |line: &str| {
            line.matches(char::from(self.separator)).count() + 1 >= record.len().max(3)
                && line.split(char::from(self.separator)).any(crate::dates::is_date)
        };
        record.iter().any(|cell| cell.lines().skip(1).any(is_row))
    }
}

fn explain(error: csv::Error) -> Mistake {
    let ErrorKind::Utf8 { pos: Some(place), .. } = error.kind() else { return unreadable(error) };
    let problem = format!("is needed, such as windows-1252: line {} is not UTF-8", place.line());
    Mistake::new("encoding", problem)
}
