//! Excel's xlsx.

use calamine::{DataRef, Reader, Xlsx};
use maitre_text::Mistake;

use super::{
    input::{EachRow, File, MOST_COLUMNS, MOST_ROW_BYTES, too_wide, unreadable},
    row_limit::too_long,
    workbook_size,
};
use crate::{Options, dates};

/// The days between Excel's two epochs, 1900 and 1904.
const DAYS_TO_1904: f64 = 1462.0;

/// The most sheets that are searched for a header. The workbook is opened again for each.
const MOST_SHEETS_TRIED: usize = 50;

pub(super) fn sheets(file: &mut impl File, options: &Options) -> Result<Vec<String>, Mistake> {
    workbook_size::check(file)?;
    let names = Xlsx::new(file).map_err(unreadable)?.sheet_names();
    if options.sheet.is_none() && names.len() > MOST_SHEETS_TRIED {
        return Err(Mistake::new("sheet", format!("is needed: the workbook has {}", names.len())));
    }
    let Some(wanted) = &options.sheet else { return Ok(names) };
    let found = names.iter().find(|name| name.to_lowercase() == wanted.to_lowercase());
    let missing = || Mistake::new("sheet", format!("must be one of {}", names.join(", ")));
    Ok(vec![found.ok_or_else(missing)?.clone()])
}

pub(super) fn rows(file: &mut impl File, name: &str, each: EachRow) -> Result<(), Mistake> {
    // One shared string can fill any number of cells, so their text is counted as it comes.
    let (most_text, mut all_text, mut row_text) = (workbook_size::most_text(file)?, 0, 0);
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
            row_text = 0;
        }
        let Some(cell) = cell else { return Ok(()) };
        let (column, text) = (cell.get_position().1 as usize, text(cell.get_value(), shift));
        // A row's number names it in the report, and tells an import how far it has got.
        if cell.get_position().0 < row {
            return Err(unreadable("its rows are out of order. Open it, and save it again"));
        }
        row = cell.get_position().0;
        if !text.is_empty() {
            if column >= MOST_COLUMNS {
                return Err(too_wide());
            }
            (row_text, all_text) = (row_text + text.len(), all_text + text.len() as u64);
            if row_text > MOST_ROW_BYTES {
                return Err(too_long(u64::from(row) + 1));
            }
            if all_text > most_text {
                return Err(workbook_size::too_large(most_text));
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
