use serde_json::{Value, json};

use crate::{read, remarks};

fn party(headers: &str, cells: &str) -> Value {
    let found = read(format!("Size|{headers}\n2|{cells}")).pop();
    found.map_or(Value::Null, |mut record| record["party"].take())
}

#[test]
fn a_date_is_read_in_any_common_spelling() {
    let spellings = "2026-08-14|2026/8/14|20260814|14/08/2026|8/14/26|14.08.2026|14-8-26|14-Aug-26|\
        14 August 2026|Aug 14, 2026|Friday, August 14th, 2026|Fri 14/08/2026|14 août 2026|\
        14. August 2026|vie, 14 de agosto de 2026|2026-Aug-14|46248|2026-08-14 00:00:00|2026年8月14日";
    for date in spellings.split('|') {
        assert_eq!(
            party("Date|Time", &format!("{date}|19:30"))["at"],
            "2026-08-14T19:30",
            "{date}"
        );
    }
}

#[test]
fn a_time_is_read_in_any_common_spelling() {
    let spellings = "19:00|19:00:00|7:00 PM|07:00PM|7pm|7 p.m.|7:00p|7.00 pm|19.00|19h|19h00|1900|19|\
        19:00 Uhr|0.7916666667|7:00:00\u{202f}PM|1899-12-30 19:00:00|19:00-21:00";
    for time in spellings.split('|') {
        assert_eq!(
            party("Date|Time", &format!("2026-08-14|{time}"))["at"],
            "2026-08-14T19:00",
            "{time}"
        );
    }
}

#[test]
fn a_date_and_a_time_may_share_a_cell_and_have_an_offset() {
    let spellings = "2026-08-14T19:30|8/14/2026 7:30 PM|14.08.2026, 19:30|7:30pm Aug 14 2026|46248.8125|\
        2026-08-14T23:30:00Z|2026-08-15T01:30:00.000+02:00|2026-08-14 23:30:00 UTC|2026-08-14 19:30:00 -0400";
    for both in spellings.split('|') {
        assert_eq!(party("Date", both)["at"], "2026-08-14T19:30", "{both}");
    }
}

#[test]
fn what_is_no_date_or_time_is_never_guessed() {
    let cells = [
        "2026-02-30|19:00",
        "14 Aug|19:00",
        "2026-08-14|",
        "2026-08-14|7",
        "2026-08-14|25:00",
        "2026-08-14|13:00 am",
        "|19:00",
        "2026-03-08|02:30",
        "2026-08-14 00:00|",
    ];
    for cells in cells {
        assert_eq!(party("Date|Time", cells), Value::Null, "{cells}");
    }
}

#[test]
fn after_midnight_a_shifts_date_is_the_night_before() {
    assert_eq!(party("Date|Time|Shift Name", "2026-08-14|00:30|LATE")["at"], "2026-08-15T00:30");
    assert_eq!(party("Date|Time", "2026-08-14|00:30")["at"], "2026-08-14T00:30");
}

#[test]
fn a_whole_name_is_split_where_its_last_name_begins() {
    let names = [
        ("Mary Ann Evans", json!(["Mary Ann", "Evans"])),
        ("Evans, Mary", json!(["Mary", "Evans"])),
        ("Ludwig van Beethoven", json!(["Ludwig", "van Beethoven"])),
        ("Sam Davis, Jr.", json!(["Sam", "Davis, Jr."])),
        ("Null", json!([null, "Null"])),
        ("Walk-In", json!([null, null])),
    ];
    for (name, expected) in names {
        let contact = &party("Date|Guest Name", &format!("2026-08-14 19:00|{name}"))["contact"];
        assert_eq!(json!([contact["first_name"], contact["last_name"]]), expected);
    }
}

#[test]
fn a_phone_that_cannot_be_read_is_kept_in_the_notes_and_a_masked_one_is_none() {
    let phones = [
        ("(212) 555-0111", json!(["+12125550111", null])),
        ("2125550111.0", json!(["+12125550111", null])),
        ("442079460123", json!(["+442079460123", null])),
        ("***-***-0111", json!([null, null])),
        ("2.12556E+09", json!([null, "Phone: 2.12556E+09"])),
    ];
    for (phone, expected) in phones {
        let party = party("Date|Phone", &format!("2026-08-14 19:00|{phone}"));
        assert_eq!(json!([party["contact"]["phone"], party["notes"]]), expected);
    }
}

#[test]
fn an_allergy_among_the_tags_reaches_the_allergies() {
    let record = read(
        "Date,Size,Name,Guest Tags,Tags\n2026-08-14 19:00,2,Bo,\"VIP,Nut allergy\",Soy allergy",
    )
    .remove(0);
    assert_eq!(record["guest"]["allergies"], json!(["Nut allergy"]));
    assert_eq!(record["party"]["extras"]["allergies"], json!(["Soy allergy"]));
}

#[test]
fn each_fault_of_a_row_is_named_with_its_line() {
    let file = "Date,Size,Status,Table\n2026-08-14 19:00,0,,\n2026-08-14 19:00,2,Vanished,\n\n2026-08-14 19:00,2,,t1+99\n1,2,3,4,5\nTotal,4";
    let expected = [
        "line 7: A total",
        "line 6: It has more cells than the header. Is a separator outside quotes?",
        "line 2: Size must be a number of guests",
        "line 3: Status \"Vanished\" is unknown. Map it, as in \"Vanished=confirmed\"",
        "line 5: Table 99 does not exist",
    ];
    assert_eq!(remarks(file), expected);
}

#[test]
fn a_time_with_no_am_or_pm_is_the_one_at_which_the_venue_is_open() {
    for (cell, time) in [
        ("7:30", "19:30"),
        ("07:30", "19:30"),
        ("730", "19:30"),
        ("7:30 AM", "07:30"),
        ("2:00", "02:00"),
    ] {
        assert_eq!(
            party("Date|Time", &format!("2026-08-14|{cell}"))["at"],
            format!("2026-08-14T{time}"),
            "{cell}"
        );
    }
    assert!(remarks("Date,Time,Size\n2026-08-14,7:30,2")[0].contains("taken for PM"));
}
