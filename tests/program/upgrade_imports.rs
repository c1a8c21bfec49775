//! Rows that 0.1.0 imported are known again, although more of each is read now.
//!
//! `format_1/imports.sqlite` is what 0.1.0 made of `format_1/imports.csv`, at a venue `north` in
//! the UAE. It read neither phone column, nor the allergies or the booking numbers.

use serde_json::{Value, json};

use crate::server::*;

const FILE: &str = include_str!("format_1/imports.csv");

fn upgraded() -> Site {
    let (site, old) = (Site::new(), include_bytes!("format_1/imports.sqlite"));
    std::fs::write(site.0.folder().join("old.db"), old).unwrap();
    site.run(&["restore", "old.db", "--force"]);
    site
}

fn import(site: &Site, file: &str) -> String {
    std::fs::write(site.0.folder().join("book.csv"), file).unwrap();
    site.run(&["import", "book.csv", "--venue", "north"]).lines().last().unwrap().into()
}

fn exported(site: &Site, what: &str, field: &str) -> Value {
    let file = site.run(&["export", what, "--venue", "north", "--format", "json"]);
    let rows: Vec<Value> = serde_json::from_str(&file).unwrap();
    rows.iter().map(|row| row[field].clone()).collect()
}

#[test]
fn the_same_file_adds_no_booking_and_fills_in_what_was_dropped() {
    let site = upgraded();
    assert_eq!(import(&site, FILE), "Added 0 reservations and 0 guests.");
    assert_eq!(exported(&site, "reservations", "allergies"), json!([["peanuts"], [], [], [], []]));
    let phones = json!([null, "+971501234567", "+971501234568", null]);
    assert_eq!(exported(&site, "guests", "phone"), phones);
    let moved = FILE.replace("2036-05-03,19:00", "2036-05-03,19:30");
    assert_eq!(import(&site, &moved), "Added 0 reservations and 0 guests.");
    site.run(&["check"]);
}

#[test]
fn a_guest_whose_domain_was_stored_in_ascii_is_known_in_its_own_script() {
    let site = upgraded();
    let file = "Date,Size,Name,Email\n2036-06-01 19:00,2,Ann Lee,ann@müller.example";
    assert_eq!(import(&site, file), "Added 1 reservation and 0 guests.");
    assert_eq!(exported(&site, "guests", "email")[0], "ann@müller.example");
}
