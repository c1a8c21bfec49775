//! A file to import. What is read from it must survive being staged as JSON.

#![no_main]

use std::{io::Cursor, sync::LazyLock};

use maitre_engine::{Rid, Venue, read_venue};
use maitre_sheets::{Options, Record, Sheet};
use maitre_text::Mistake;

static VENUE: LazyLock<Venue> = LazyLock::new(|| {
    Venue::new(Rid(1), read_venue(include_str!("../../../examples/venue.yaml")).expect("a venue"))
});

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let options = Options::default();
    let stage = |record: Record| {
        let json = serde_json::to_string(&record).expect("a record is JSON");
        serde_json::from_str::<Record>(&json).expect("a record reads back");
        Ok::<_, Mistake>(())
    };
    drop(Sheet::open(Cursor::new(file), &VENUE, &options).and_then(|sheet| sheet.read(stage)));
});
