//! Imports that take many batches and steps, and exports that do not fit in memory.

use std::{
    io::{Cursor, Read},
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
};

use maitre_booking::check_book;
use maitre_store::{Location, Store, work_done};
use maitre_transfer::{ImportOptions, Progress, export_book, finish_imports, import_file};
use serde_json::{Value, json};

use super::import::fields;
use crate::support::*;

fn file(header: &str, rows: impl Iterator<Item = String>) -> String {
    rows.fold(header.into(), |file, row| format!("{file}\n{row}"))
}

/// A different time in the past for each `n`.
fn past(n: usize) -> String {
    format!("2025-{:02}-{:02} {}:{:02}", 1 + n % 12, 1 + n / 12 % 28, 17 + n % 5, n / 336)
}

fn exported(app: &TestApp, name: &str) -> Vec<Value> {
    serde_json::from_str(&app.export(name)).unwrap()
}

/// Rows that share few addresses and names, so that every part of the rule for guests comes up. One
/// phone is shared by more guests than are ever compared by part of a name.
fn tangled_guests(dice: &mut fastrand::Rng) -> Vec<String> {
    let names = ["Ada,Lee", "Lee,Ada", ",Lee", "A,Lee", "Bo,Lee", "Bo,", ",", "Cy,Fox"];
    let crowd = (0..52).map(|n| format!("In,Room{n},,+12125550100,,,"));
    let row = |n| {
        let name = match dice.u8(..4) {
            0 => format!("In,Room{}", dice.u8(50..56)),
            _ => names[dice.usize(..names.len())].into(),
        };
        let mut email = |odds| match dice.u8(..odds) {
            n @ ..6 => format!("g{n}@example.com"),
            _ => String::new(),
        };
        let (email, other_email) = (email(10), email(80));
        let (phone, visits) = (dice.u8(..4), dice.u8(..9));
        format!("{name},{email},+1212555010{phone},{other_email},{visits},t{}", n % 3)
    };
    let rows = crowd.chain((0..90).map(row)).enumerate();
    rows.map(|(n, row)| format!("{},2,Done,{row}", past(n))).collect()
}

#[test]
fn rows_in_one_batch_find_the_guests_that_they_would_find_one_by_one() {
    let header = "Date,Size,Status,First Name,Last Name,Email,Phone,Email 2,Visits,Guest Tags";
    let rows = tangled_guests(&mut fastrand::Rng::with_seed(7));
    let books = [rows.len(), 1].map(|rows_in_a_file| {
        let app = TestApp::new(TWO_TABLES);
        for rows in rows.chunks(rows_in_a_file) {
            assert_eq!(app.import(file(header, rows.iter().cloned()))[0], rows.len() as u64);
        }
        let guests = exported(&app, "guests.json");
        let place = |r: &Value| guests.iter().position(|guest| guest["gpid"] == r["gpid"]);
        let places: Vec<_> = exported(&app, "reservations.json").iter().map(place).collect();
        let record = |guest| fields(guest, "first_name last_name email phone tags visits maitre");
        (places, guests.iter().map(record).collect::<Vec<_>>())
    });
    assert_eq!(books[0], books[1]);
}

#[test]
fn a_regular_is_one_guest_whose_visits_are_counted_once() {
    let app = TestApp::new(TWO_TABLES);
    let row = |n| format!("{},2,Done,Ann Lee,ann@example.com,{}", past(n), n / 2);
    let visits = file("Date,Size,Status,Name,Email,Visits", (0..1100).map(row));
    assert_eq!([app.import(&*visits), app.import(&*visits)], [[1100, 1], [0, 0]]);
    assert_eq!(fields(&app.guests("ann")[0], "visits revision"), json!([1100, 1]));
    app.import("Name,Email,Visits\nAnn Lee,ann@example.com,1200");
    assert_eq!(app.guests("ann")[0]["visits"], 1200);
}

/// The work that SQLite does for a dry run, which is on SQLite whatever the book is on. Each of the
/// runtime's threads adds its own count as it stops.
fn work_of_dry_run(app: &TestApp, file: String) -> i64 {
    let (total, store) = (Arc::new(AtomicI64::new(0)), Store::open(&Location::Memory).unwrap());
    let (sum, mut runtime) = (total.clone(), tokio::runtime::Builder::new_current_thread());
    runtime.enable_all().on_thread_stop(move || {
        sum.fetch_add(store.read(work_done).unwrap(), Ordering::Relaxed);
    });
    let source = ("v".parse().unwrap(), Cursor::new(file));
    let options = ImportOptions { dry_run: true, ..Default::default() };
    let import = import_file(&app.maitre, app.maitre.operator(), source, options, |_| ());
    assert!(runtime.build().unwrap().block_on(import).unwrap().is_whole);
    total.load(Ordering::Relaxed)
}

#[test]
fn work_grows_with_the_rows_and_not_with_what_they_share() {
    let shapes: [fn(usize) -> String; 3] = [
        |n| format!("{},2,Done,Ann Lee,ann@example.com,,{}", past(n), n + 1),
        |n| format!("{},2,Done,Ann Lee,{n}@example.com,2125550100,", past(n)),
        |n| format!("2026-11-20 19:00,2,Confirmed,Guest N{0},{0}@example.com,,", n / 2),
    ];
    let app = TestApp::new(TWO_TABLES);
    for row in shapes {
        let rows = |count| file("Date,Size,Status,Name,Email,Phone,Visits", (0..count).map(row));
        let [none, few, many] = [0, 500, 2000].map(|count| work_of_dry_run(&app, rows(count)));
        assert!(few > none && many - none < 8 * (few - none), "{}: {none} {few} {many}", row(0));
    }
}

#[test]
fn an_overbooked_day_keeps_every_row_and_takes_corrections() {
    let app = TestApp::new(TWO_TABLES);
    let sheet = |state: &str| {
        let row = |n| format!("{n}x,2026-11-20 19:00,2,Guest N{n},{state}");
        file("Reservation ID,Date,Size,Name,Status", (0..600).map(row))
    };
    let time = "2026-11-20T19:00";
    assert!(app.offers(time, 2));
    let report = app.import_with(sheet("Confirmed"), ImportOptions::default());
    assert_eq!(report["outcomes"], json!({"added": [[2, 3]], "unassigned": [[4, 601]]}));
    assert!(!app.offers(time, 2));
    let report = app.import_with(sheet("Cancelled"), ImportOptions::default());
    assert_eq!(report["outcomes"], json!({"corrected": [[2, 601]]}));
    assert!(app.offers(time, 2));
    assert_eq!(check_book(&app.maitre).unwrap().faults, [""; 0]);
}

fn walk_ins(count: usize) -> String {
    file("Date,Size,Status", (0..count).map(|n| format!("{},2,Done", past(n))))
}

#[test]
fn the_rows_of_an_import_that_was_cut_short_are_known_to_the_next() {
    let app = TestApp::new(TWO_TABLES);
    let source = ("v".parse().unwrap(), Cursor::new(walk_ins(600)));
    let crash = |progress: Progress| assert!(progress.step != "Adding" || progress.done == 0);
    let import = import_file(&app.maitre, app.maitre.operator(), source, Default::default(), crash);
    assert!(app.runtime.block_on(import).is_err());
    assert!(!app.runtime.block_on(finish_imports(&app.maitre)).unwrap());
    app.advance(1);
    let again = app.import_with(walk_ins(600), ImportOptions::default());
    assert_eq!(again["outcomes"], json!({"known": [[2, 601]]}));
    assert_eq!(app.list(json!({})).len(), 600);
}

#[test]
fn one_file_imported_by_two_nodes_at_once_comes_in_once() {
    let app = TestApp::new(TWO_TABLES);
    let import = async |node| {
        let source = ("v".parse().unwrap(), Cursor::new(walk_ins(600)));
        let imported = import_file(node, app.maitre.operator(), source, Default::default(), |_| ());
        imported.await.unwrap().report.reservations_added
    };
    let other = app.second_node(None);
    let added = app.runtime.block_on(async { tokio::join!(import(&app.maitre), import(&other)) });
    assert_eq!((added.0 + added.1, app.list(json!({})).len()), (600, 600));
}

#[test]
fn an_export_waits_for_no_other_venues_import() {
    let app = TestApp::new(TWO_TABLES);
    app.apply(&format!("{TWO_TABLES}\nkey: other")).unwrap();
    let source = ("other".parse().unwrap(), Cursor::new(walk_ins(1)));
    let crash = |progress: Progress| assert_ne!(progress.step, "Adding");
    let import = import_file(&app.maitre, app.maitre.operator(), source, Default::default(), crash);
    assert!(app.runtime.block_on(import).is_err());
    assert!(exported(&app, "reservations.json").is_empty());
    assert!(!app.runtime.block_on(finish_imports(&app.maitre)).unwrap());
}

#[test]
fn exports_that_nobody_reads_hold_no_connection_and_keep_their_moment() {
    let (app, mut dice) = (TestApp::new(TWO_TABLES), fastrand::Rng::with_seed(1));
    // Random notes do not compress, so the export goes to a file.
    let row = |n| {
        let notes: String = (0..3000).map(|_| dice.alphanumeric()).collect();
        format!("{},2,Done,{notes}", past(n))
    };
    app.import(file("Date,Size,Status,Notes", (0..120).map(row)));
    let (whole, actor) = (app.export("reservations.csv"), app.maitre.operator());
    let start = |_| {
        let (venue, what) = ("v".parse().unwrap(), "reservations.csv".parse().unwrap());
        app.runtime.block_on(export_book(&app.maitre, &actor, venue, what)).unwrap()
    };
    let unread: Vec<_> = (0..10).map(start).collect();
    app.book("19:00", 2).unwrap();
    assert_eq!(app.list(json!({})).len(), 121);
    for mut export in unread {
        let mut text = String::new();
        assert_eq!(export.read_to_string(&mut text).unwrap() as u64, export.length);
        assert!(text == whole);
    }
}
