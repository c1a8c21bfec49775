//! A venue file. One that is accepted must make a venue, and must survive being stored as JSON.

#![no_main]

use maitre_engine::{Rid, Venue, VenueFile, read_venue};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(file) = read_venue(text) else { return };
    let json = serde_json::to_string(&file).expect("a venue is JSON");
    let mut stored: VenueFile = serde_json::from_str(&json).expect("a venue reads back");
    assert!(stored.check().is_ok());
    drop(Venue::new(Rid(1), stored));
});
