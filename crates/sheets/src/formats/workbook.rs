//! Excel's xlsx.

use std::io::{self, Read};

use calamine::{DataRef, Reader, Xlsx};
use maitre_engine::Invalid;
use zip::ZipArchive;

use super::{EachRow, File, MOST_BYTES, MOST_COLUMNS, too_wide, unreadable};
use crate::{Options, dates};

/// Between Excel's two ideas of where days are counted from.
const DAYS_TO_1904: f64 = 1462.0;

pub(super) fn sheets(file: &mut impl File, options: &Options) -> Result<Vec<String>, Invalid> {
    check_size(file)?;
    let names = Xlsx::new(file).map_err(unreadable)?.sheet_names();
    let Some(wanted) = &options.sheet else { return Ok(names) };
    let found = names.iter().find(|name| name.to_lowercase() == wanted.to_lowercase());
    let missing = || Invalid::new("sheet", format!("must be one of {}", names.join(", ")));
    Ok(vec![found.ok_or_else(missing)?.clone()])
}

/// An archive may understate its size, so each part is unpacked once to see.
fn check_size(file: &mut impl File) -> Result<(), Invalid> {
    let (mut archive, mut left) = (ZipArchive::new(file).map_err(unreadable)?, MOST_BYTES);
    let too_large =
        || Invalid::new("file", format!("unpacks to more than {} MB", MOST_BYTES >> 20));
    if archive.decompressed_size().is_some_and(|size| size > left.into()) {
        return Err(too_large());
    }
    for n in 0..archive.len() {
        let mut part = archive.by_index(n).map_err(unreadable)?.take(left + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

pub(super) fn rows(file: &mut impl File, name: &str, each: EachRow) -> Result<(), Invalid> {
    let mut workbook = Xlsx::new(file).map_err(unreadable)?;
    let shift = if workbook.has_1904_epoch() { DAYS_TO_1904 } else { 0.0 };
    let mut reader = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
    let (mut row, mut cells) = (0, Vec::<String>::new());
    loop {
        let cell = reader.next_cell().map_err(unreadable)?;
        if cell.as_ref().is_none_or(|cell| cell.get_position().0 != row) && !cells.is_empty() {
            let trimmed: Vec<&str> = cells.iter().map(|cell| cell.trim()).collect();
            if each(u64::from(row) + 1, &trimmed).is_break() {
                return Ok(());
            }
            cells.clear();
        }
        let Some(cell) = cell else { return Ok(()) };
        let (column, text) = (cell.get_position().1 as usize, text(cell.get_value(), shift));
        row = cell.get_position().0;
        if !text.is_empty() {
            if column >= MOST_COLUMNS {
                return Err(too_wide());
            }
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
    }
}

fn text(cell: &DataRef, shift: f64) -> String {
    match cell {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(flag) => flag.to_string(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::DateTime(days) => {
            let days = days.as_f64();
            dates::from_serial(if days < 2.0 { days } else { days + shift }).unwrap_or_default()
        }
        DataRef::Error(_) | DataRef::Empty => String::new(),
    }
}
