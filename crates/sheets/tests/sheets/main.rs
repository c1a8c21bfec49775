//! Files as people save them.

#![cfg(test)]

mod cells;
mod files;
mod headers;
mod limits;

use std::io::Cursor;

use maitre_engine::{Rid, Venue, read_venue};
use maitre_sheets::{Options, Report, Sheet};
use maitre_text::Mistake;
use serde_json::{Value, json};

const VENUE: &str = "
key: corner
name: The Corner
timezone: America/New_York
address: { country: US }
tables: [{ id: T1, max: 4 }, { id: T2, max: 4 }]
shifts: [{ first_seating: '17:00', last_seating: '01:00' }]
";

fn read_with(file: impl AsRef<[u8]>, options: Options) -> Result<(Vec<Value>, Report), Mistake> {
    let (venue, mut records) = (Venue::new(Rid(1), read_venue(VENUE).unwrap()), Vec::new());
    let report = Sheet::open(Cursor::new(file.as_ref()), &venue, &options)?.read(|record| {
        records.push(json!(record));
        Ok::<_, Mistake>(())
    })?;
    Ok((records, report))
}

fn read(file: impl AsRef<[u8]>) -> Vec<Value> {
    read_with(file, Options::default()).unwrap().0
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    read_with(file, Options::default()).unwrap_err().to_string()
}

fn remarks(file: &str) -> Vec<String> {
    let (_, report) = read_with(file, Options::default()).unwrap();
    report.remarks.iter().map(|(words, lines)| format!("{lines}: {words}")).collect()
}
