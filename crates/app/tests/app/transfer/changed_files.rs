//! Imports that lose nothing, and files that come back changed.

use maitre_booking::check_book;
use maitre_transfer::ImportOptions;
use serde_json::{Value, json};

use super::import::fields;
use crate::support::*;

const SHEET: &str = "Date,Time,Name,Phone,Size,Status,Allergies
2026-11-20,19:00,Ann Lee,2125550141,2,Confirmed,
2026-11-20,19:00,Bob Ray,2125550142,4,Confirmed,
2026-11-21,20:00,Cy Doe,,2,Confirmed,egg
";

fn book(app: &TestApp, names: &str) -> Value {
    let mut all = app.list(json!({}));
    all.sort_by_key(|r| r["confirmation_number"].as_i64());
    all.iter().map(|r| fields(r, names)).collect()
}

#[test]
fn a_corrected_sheet_corrects_its_bookings() {
    let corrections = [
        ("19:00,Ann", "20:30,Ann", 0, "date_time", json!("2026-11-20T20:30")),
        ("2026-11-20,19:00,Ann", "2026-11-21,19:00,Ann", 0, "date_time", json!("2026-11-21T19:00")),
        ("2026-11-21,20:00", "2026-11-19,20:00", 2, "date_time", json!("2026-11-19T20:00")),
        ("0141,2", "0141,3", 0, "party_size", json!(3)),
        ("0141", "0149", 0, "phone", json!("+12125550149")),
        ("Cy Doe,,", "Cy Doe,2125550143,", 2, "phone", json!("+12125550143")),
        ("Bob Ray", "Bob Rey", 1, "last_name", json!("Rey")),
        ("Cy Doe", "Cy Dow", 2, "last_name", json!("Dow")),
        ("4,Confirmed", "4,Cancelled", 1, "state", json!("cancelled")),
        ("egg", "soy", 2, "allergies", json!(["egg", "soy"])),
    ];
    for (was, is, row, field, expected) in corrections {
        let (app, corrected) = (TestApp::new(TWO_TABLES), SHEET.replace(was, is));
        assert_eq!(app.import(SHEET), [3, 3]);
        let dry_run = ImportOptions { dry_run: true, ..Default::default() };
        let preview = app.import_with(&*corrected, dry_run);
        assert_eq!(app.import_with(&*corrected, ImportOptions::default()), preview);
        assert_eq!(fields(&preview, "reservations_added guests_added"), json!([0, 0]), "{is}");
        assert_eq!(preview["outcomes"]["corrected"], json!([[row + 2, row + 2]]), "{is}");
        assert_eq!(book(&app, field)[row][0], expected, "{is}");
        let again = app.import_with(&*corrected, ImportOptions::default());
        assert_eq!(again["outcomes"], json!({"known": [[2, 4]]}), "{is}");
        assert_eq!(check_book(&app.maitre).unwrap().faults, [""; 0]);
        app.run_due_jobs();
        assert_eq!(app.admin("list_mail", json!({})).unwrap()["deliveries"], json!([]));
    }
}

#[test]
fn a_corrected_time_frees_its_table_and_a_corrected_phone_reaches_the_guest() {
    let app = TestApp::new(ONE_TABLE);
    let row = |time, phone| format!("Date,Size,Name,Phone\n2026-11-12 {time},2,Ann Lee,{phone}");
    for (time, phone) in [
        ("19:00", "2125550141"),
        ("19:30", "2125550141"),
        ("21:00", "2125550141"),
        ("21:00", "2125550149"),
    ] {
        app.import(row(time, phone));
        assert_eq!(book(&app, "date_time tables"), json!([[at(time), ["T1"]]]));
    }
    assert!(app.offers("19:00", 2) && !app.offers("21:00", 2));
    let phones: Vec<_> = app.guests("").iter().map(|guest| guest["phone"].clone()).collect();
    assert_eq!(phones, ["+12125550149"]);
}

#[test]
fn another_booking_by_the_same_guest_is_no_correction() {
    let header = SHEET.lines().next().unwrap();
    let files = [
        format!("{SHEET}2026-11-20,21:00,Ann Lee,2125550141,2,Confirmed,"),
        format!(
            "{header}\n2026-11-20,21:00,Ann Lee,2125550141,2,,\n{}",
            &SHEET[header.len() + 1..]
        ),
        format!("{header}\n2026-11-27,19:00,Ann Lee,2125550141,2,Confirmed,"),
        format!("{header}\n2026-11-20,12:00,Ann Lee,2125550141,2,Confirmed,"),
        format!("{header}\n2026-11-20,19:00,Tom Lee,2125550141,2,Confirmed,"),
        format!("{header}\n2026-11-21,20:00,Cy Doe,,2,,\n2026-11-27,19:00,Ann Lee,2125550141,2,,"),
    ];
    for file in files {
        let app = TestApp::new(TWO_TABLES);
        app.import(SHEET);
        let before = book(&app, "date_time last_name first_name");
        assert_eq!(app.import(&*file)[0], 1, "{file}");
        let after = book(&app, "date_time last_name first_name");
        assert_eq!(json!(after.as_array().unwrap()[..3]), before, "{file}");
    }
}

#[test]
fn a_row_that_comes_both_as_it_was_and_as_corrected_is_two_bookings() {
    let app = TestApp::new(TWO_TABLES);
    let file = |times: &[&str]| {
        times.iter().fold("Date,Size,Name".into(), |file: String, time| {
            file + &format!("\n2026-11-12 {time},2,Ann Lee")
        })
    };
    let added = [&["19:00"][..], &["20:00"], &["19:00", "20:00"], &["19:00", "20:00"]];
    assert_eq!(added.map(|times| app.import(file(times))[0]), [1, 0, 1, 0]);
    assert_eq!(book(&app, "date_time"), json!([[at("20:00")], [at("19:00")]]));
}

#[test]
fn a_hosts_change_outlasts_the_sheet_which_can_still_add_an_allergy() {
    let app = TestApp::new(TWO_TABLES);
    app.import(SHEET);
    let cy = app.list(json!({})).remove(2);
    app.manage(&cy, json!({"party_size": 3, "allergies": ["milk"]})).unwrap();
    app.import(SHEET);
    assert_eq!(fields(&app.get(&cy), "party_size allergies"), json!([3, ["milk"]]));
    let corrected = SHEET.replace("20:00,Cy", "21:00,Cy").replace("egg", "soy");
    let report = app.import_with(corrected, ImportOptions::default());
    assert!(report["remarks"].to_string().contains("which stands"), "{report}");
    let expected = json!(["2026-11-21T20:00", 3, ["milk", "soy"]]);
    assert_eq!(fields(&app.get(&cy), "date_time party_size allergies"), expected);
}

#[test]
fn an_erased_guest_is_not_brought_back_by_a_changed_row() {
    let (app, file) = (
        TestApp::new(TWO_TABLES),
        "Date,Size,Name,Email,Message\n2026-09-04 19:00,2,Ann Lee,ann@example.com,",
    );
    app.import(file);
    app.admin("erase_guest", json!({"gpid": app.guests("ann")[0]["gpid"]})).unwrap();
    assert_eq!(app.import(format!("{file}Ann is back")), [0, 0]);
    assert!(!book(&app, "first_name email notes").to_string().to_lowercase().contains("ann"));
}

#[test]
fn no_filled_cell_is_lost_unless_its_column_is_mapped_to_ignore() {
    let app = TestApp::new(TWO_TABLES);
    let file = "Date,Size,Name,Food allergies,Message,Deposit paid,Card\n\
                2026-11-20 19:00,2,Ann Lee,peanuts,Our anniversary,40,4242";
    let mut options = ImportOptions::default();
    options.reading.map.push(("Card".into(), "ignore".into()));
    app.import_with(file, options);
    let expected = json!([[["peanuts"], "Message: Our anniversary\nDeposit paid: 40"]]);
    assert_eq!(book(&app, "allergies notes"), expected);
}

#[test]
fn a_regular_with_only_a_name_is_one_guest() {
    let app = TestApp::new(TWO_TABLES);
    let visits = "Date,Size,Name,Status\n2026-09-04 19:00,2,Renée Proof,Done\n\
                  2026-09-11 19:00,2,RENEE PROOF,Done\n2026-09-18 19:00,2,\"Proof, Renée\",Done";
    assert_eq!(app.import(visits), [3, 1]);
    assert_eq!(app.import("Name,Allergies\nRenée Proof,egg"), [0, 0]);
    assert_eq!(app.import("Date,Size,Name\n2026-11-20 19:00,2,Renée Proof"), [1, 0]);
    assert_eq!(fields(&app.guests("proof")[0], "visits allergies"), json!([3, ["egg"]]));
    // What shows of two masked phones is enough to tell two people apart.
    assert_eq!(app.import("Name,Phone\nJo Ash,***-0111\nJo Ash,***-0222"), [0, 2]);
}

#[test]
fn a_row_that_is_added_to_an_export_is_imported() {
    let app = TestApp::new(TWO_TABLES);
    let ann = json!({"first_name": "Ann", "last_name": "Lee", "email": "ann@example.com"});
    app.book_with(&app.host, "19:00", 2, ann).unwrap();
    let guests = app.export("guests.csv") + ",Bo,Ash,bo@example.com,,,nuts,,,,\r\n";
    assert_eq!([app.import(&*guests), app.import(guests)], [[0, 1], [0, 0]]);
    assert_eq!(app.guests("bo")[0]["allergies"], json!(["nuts"]));

    let export = app.export("reservations.csv");
    let copied = export.lines().nth(1).unwrap().replace("2026-11-12T19", "2026-11-13T19");
    let file = format!("{export}{copied}\r\n,2026-11-14 19:00,3,,Cy,Doe,cy@example.com\r\n");
    assert_eq!([app.import(&*file), app.import(file)], [[2, 1], [0, 0]]);
    let gpid = |name| app.guests(name)[0]["gpid"].clone();
    assert_eq!(book(&app, "gpid"), json!([[gpid("ann")], [gpid("ann")], [gpid("cy")]]));
}

#[test]
fn a_status_is_not_believed_where_its_date_rules_it_out() {
    let app = TestApp::new(TWO_TABLES);
    let rows = [
        ("2026-11-20 19:00", "Paid", "confirmed"),
        ("2026-11-21 19:00", "No show", "confirmed"),
        ("2026-11-12 19:00", "Seated", "confirmed"),
        ("2026-11-12 19:00", "Done", "confirmed"),
        ("2026-11-22 19:00", "Cancelled", "cancelled"),
        ("2026-11-12T12:15", "Seated", "seated"),
        ("2026-11-01 19:00", "Seated", "completed"),
        ("2026-11-02 19:00", "No show", "no_show"),
    ];
    let lines = rows.map(|(at, status, _)| format!("{at},2,{status},{status} Guest\n"));
    let report =
        app.import_with(format!("Date,Size,Status,Name\n{}", lines.concat()), Default::default());
    assert_eq!(book(&app, "state"), json!(rows.map(|(.., state)| [state])));
    let remark = "It cannot be completed before its time, so it is confirmed";
    assert_eq!(report["remarks"][remark], json!([[2, 2], [5, 5]]));
    assert!(!app.offers("19:00", 2));
    assert_eq!(app.guests("paid")[0]["visits"], 0);
}

#[test]
fn a_short_id_moves_a_booking_only_within_its_own_sheet() {
    let app = TestApp::new(TWO_TABLES);
    let sheet = |days: [u8; 2], second: &str| {
        let [one, two] = days.map(|day| format!("2026-11-{day} 19:00,2"));
        format!("ID,Date,Size,Name\n1,{one},Ann Lee\n2,{two},{second}")
    };
    let (first, next) = (sheet([13, 13], "Bo Ash"), sheet([20, 20], "Cy Doe"));
    assert_eq!([&first, &next, &first, &next].map(|file| app.import(&**file)[0]), [2, 2, 0, 0]);
    assert_eq!(app.import(sheet([20, 21], "Cy Doe")), [0, 0]);
    let days = [13, 13, 20, 21].map(|day| [format!("2026-11-{day}T19:00")]);
    assert_eq!(book(&app, "date_time"), json!(days));
}

/// How many bookings there are after two files. A row is a day of November, a time, and the rest.
fn bookings_after(first: &[&str], second: &[&str]) -> usize {
    let app = TestApp::new(TWO_TABLES);
    // Importing them again must add nothing.
    for rows in [first, second, first, second] {
        app.import(format!("Date,Name,Size,Email\n2026-11-{}", rows.join("\n2026-11-")));
    }
    app.list(json!({})).len()
}

const BO: &str = "20 20:00,Bo King,4,bo@example.com";
const CY: &str = "21 20:00,Cy Dee,4,cy@example.com";

#[test]
fn separate_bookings_do_not_overwrite_each_other() {
    let johns =
        ["20 19:00,John Smith,2,john1@example.com", "20 19:00,John Smith,2,other@example.com"];
    assert_eq!(bookings_after(&johns[..1], &johns[1..]), 2);
    assert_eq!(bookings_after(&[johns[0], BO], &[johns[1], BO]), 2);
    assert_eq!(bookings_after(&johns[..1], &[johns[1], johns[0]]), 2);
    let ada = |at: &str, size: u8| format!("{at},Ada Love,{size},ada@example.com");
    for (time, size) in [("20 21:00", 6), ("20 21:00", 2), ("20 18:30", 6)] {
        assert_eq!(bookings_after(&[&ada("20 18:00", 2)], &[&ada(time, size)]), 2, "{time}");
    }
    let (first, next_day, next_week) = (ada("20 19:00", 2), ada("21 19:00", 2), ada("27 19:00", 2));
    assert_eq!(bookings_after(&[&first, BO, CY], &[BO, CY, &next_day]), 4);
    assert_eq!(bookings_after(&[&first, BO, CY], &[BO, CY, &next_week]), 4);
    assert_eq!(bookings_after(&[&first, BO, CY], &[&next_week, BO, CY]), 4);
    assert_eq!(bookings_after(&["20 19:00,Jon Smyth,2,", BO], &["20 19:00,Eve Ash,2,", BO]), 3);
}

#[test]
fn one_corrected_cell_doubles_nothing_even_if_the_sheet_is_sorted_again() {
    let was = "20 19:00,Jon Smyth,2,";
    for is in ["20 19:00,John Smith,2,", "20 21:00,Jon Smyth,2,", "20 19:00,Jon Smyth,3,"] {
        assert_eq!(bookings_after(&[was, BO], &[is, BO]), 2, "{is}");
        assert_eq!(bookings_after(&[was, BO, CY], &[BO, CY, is]), 3, "{is}");
    }
}

#[test]
fn a_status_that_only_mentions_cancelling_cancels_nothing_and_is_kept() {
    let statuses = [
        ("Confirmed - free cancellation", "confirmed"),
        ("Confirmada (cancelación gratuita)", "confirmed"),
        ("Cancellation requested", "confirmed"),
        ("Pendiente (cancelación gratuita)", "booked"),
        ("Stornierung angefragt", "confirmed"),
        ("Not cancelled yet", "confirmed"),
        ("Cancelled?", "confirmed"),
        ("Cancelled by the guest on the phone and then reinstated", "confirmed"),
        ("Cancelled - child is ill", "cancelled"),
    ];
    for (status, state) in statuses {
        let app = TestApp::new(TWO_TABLES);
        app.import(format!("Date,Size,Name,Status\n2026-11-20 19:00,2,Ann Lee,{status}"));
        assert_eq!(book(&app, "state notes"), json!([[state, format!("Status: {status}")]]));
    }
}

#[test]
fn an_export_is_known_again_however_a_spreadsheet_has_written_its_numbers() {
    let (from, to) = (TestApp::new(TWO_TABLES), TestApp::new(TWO_TABLES));
    from.book("19:00", 2).unwrap();
    let export = from.export("reservations.csv");
    assert_eq!(to.import(&*export), [1, 1]);
    for number in ["100001.0", "\"100,001\"", "1.00001E+05"] {
        assert_eq!(to.import(&*export.replacen("100001", number, 1)), [0, 0], "{number}");
    }
}
