//! Refuses a workbook that would need too much memory, before the xlsx library opens it.
//!
//! That library streams a sheet's cells, but keeps all else in memory, with no limit.

use std::io::{self, BufReader, Read, SeekFrom};

use maitre_text::Mistake;
use quick_xml::{Reader, events::Event};
use zip::ZipArchive;

use super::{
    input::{File, MOST_BYTES, unreadable},
    row_limit::RowLimit,
};

const MOST_MEMORY: u64 = 256 << 20;
const DEEPEST_NESTING: i32 = 100;

/// The elements that cells are made of, which are dropped as soon as they have been read.
const STREAMED: [&str; 9] = ["worksheet", "sheetData", "row", "c", "v", "f", "is", "t", "r"];

/// The bytes that an element which is kept takes beside its text.
const ELEMENT_COST: u64 = 32;
const STYLE_COST: u64 = 512;

/// The most text that a workbook of this size may hold, which leaves room for much repetition.
pub(super) fn most_text(file: &mut impl File) -> Result<u64, Mistake> {
    let size = file.seek(SeekFrom::End(0)).map_err(unreadable)?;
    Ok(MOST_BYTES.min((32 << 20) + 30 * size))
}

pub(super) fn too_large(most: u64) -> Mistake {
    let most = most >> 20;
    Mistake::new("file", format!("is too large: it unpacks to more than {most} MB. Save it as CSV"))
}

/// An archive may understate its size, so each part is unpacked once to see.
pub(super) fn check(file: &mut impl File) -> Result<(), Mistake> {
    let most_memory = most_text(file)?.min(MOST_MEMORY);
    let (mut archive, mut left) = (ZipArchive::new(file).map_err(unreadable)?, MOST_BYTES);
    if archive.decompressed_size().is_some_and(|size| size > left.into()) {
        return Err(too_large(MOST_BYTES));
    }
    let mut memory = Memory::default();
    for n in 0..archive.len() {
        let mut part = archive.by_index(n).map_err(unreadable)?.take(left + 1);
        let is_measured = memory.measure(&mut part, most_memory).is_some();
        io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        let size = left + 1 - part.limit();
        left = left.checked_sub(size).ok_or_else(|| too_large(MOST_BYTES))?;
        // A picture, broken XML or a huge cell: it could all be held, in several copies.
        memory.kept += if is_measured { 0 } else { 8 * size };
        if memory.total() > most_memory {
            return Err(too_large(most_memory));
        }
    }
    Ok(())
}

/// An estimate, in bytes, of what opening the workbook would hold.
#[derive(Default)]
struct Memory {
    kept: u64,
    /// How many elements copy a string. Each cell format copies a font's name and a number format,
    /// and each sheet copies a path.
    copies: u64,
    longest_copied: u64,
}

impl Memory {
    fn total(&self) -> u64 {
        self.kept + self.copies * 2 * self.longest_copied
    }

    /// Adds one part of the archive to the estimate. None if the part is not XML, has a cell that
    /// is too long, or takes the total past `most`.
    fn measure(&mut self, part: impl Read, most: u64) -> Option<()> {
        let (limit, mut buffer) = (RowLimit::default(), Vec::new());
        let mut xml = Reader::from_reader(BufReader::new(limit.guard(part)));
        xml.config_mut().expand_empty_elements = true;
        let (mut open_cells, mut open_kept, mut depth) = (0, 0, 0);
        while self.total() <= most && depth < DEEPEST_NESTING {
            buffer.clear();
            let event = xml.read_event_into(&mut buffer).ok()?;
            let (name, step) = match &event {
                Event::Start(tag) => (tag.local_name(), 1),
                Event::End(tag) => (tag.local_name(), -1),
                Event::Eof => return Some(()),
                text => {
                    self.kept += if open_kept > 0 { text.len() as u64 } else { 0 };
                    continue;
                }
            };
            let name: &str = name.as_ref();
            depth += step;
            open_cells += if name == "c" { step } else { 0 };
            if !STREAMED.contains(&name) {
                open_kept += step;
                if step > 0 {
                    self.keep(name, event.len() as u64);
                }
            }
            if open_cells == 0 {
                limit.start_row();
            }
        }
        None
    }

    fn keep(&mut self, name: &str, tag_bytes: u64) {
        let is_style = ["xf", "font", "fill", "border", "sheet"].contains(&name);
        self.kept += tag_bytes + if is_style { STYLE_COST } else { ELEMENT_COST };
        self.copies += u64::from(["xf", "sheet"].contains(&name));
        if ["name", "numFmt", "Relationship"].contains(&name) {
            self.longest_copied = self.longest_copied.max(tag_bytes);
        }
    }
}
