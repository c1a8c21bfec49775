use maitre_sheets::{DateOrder, Options};
use serde_json::Value;

use crate::{read, read_with, refusal, remarks};

const CLEAN: &str = "Date,Time,Guest Name,Size,Status,Notes
2026-08-14,19:00,Zoë Reed,2,Done,\"Two
lines\"
2026-08-15,20:00,Sam Ash,4,No Show,
";

fn without_lines(mut records: Vec<Value>) -> Vec<Value> {
    records.iter_mut().for_each(|record| record["line"] = Value::Null);
    records
}

#[test]
fn a_file_as_it_is_really_saved_reads_as_a_clean_one() {
    let utf16 = format!("\u{feff}{}", CLEAN.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let (header, rows) = CLEAN.split_once('\n').unwrap();
    let texts = [
        CLEAN.replace(',', ";"),
        format!("sep=|\n{}", CLEAN.replace(',', "|")),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\r").replace("Two\r", "Two\n"),
        CLEAN.trim_end().into(),
        format!("Guest report, August\n\n,,\n{header}\n\n{rows},,,,,\n{header}\n"),
        format!(
            " date , Reservation: Time,guest_name,Size (covers),STATUS,Notes\n{}",
            rows.replace(",2,", ", 2.0 ,")
        ),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let records = without_lines(read(&file));
        assert_eq!(records, without_lines(read(CLEAN)), "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_record_has_the_line_on_which_it_begins() {
    for file in [CLEAN.into(), CLEAN.replace('\n', "\r\n"), CLEAN.trim_end().to_owned()] {
        let spaced = file.replace("2026-08-15", "\n\n2026-08-15");
        assert_eq!(
            read(spaced).iter().map(|record| record["line"].clone()).collect::<Vec<_>>(),
            [2, 6]
        );
    }
}

#[test]
fn what_is_ambiguous_stops_and_names_its_option() {
    let latin: Vec<u8> = CLEAN.chars().map(|c| c as u8).collect();
    assert!(refusal(&latin).starts_with("encoding: is needed, such as windows-1252: line 2"));
    let encoding = Some("windows-1252".into());
    assert_eq!(
        read_with(latin, Options { encoding, ..Options::default() }).unwrap().0,
        read(CLEAN)
    );

    let doubtful = "Date,Size\n05/08/2026 19:00,2\n";
    assert!(refusal(doubtful).starts_with("date_order: is needed"));
    assert!(
        refusal(format!("{doubtful}14/08/2026 19:00,2\n08/14/2026 19:00,2"))
            .contains("line 3 has the day first")
    );
    assert_eq!(read(format!("{doubtful}14/08/2026 19:00,2"))[0]["party"]["at"], "2026-08-05T19:00");
    let month_first = Options { date_order: Some(DateOrder::MonthFirst), ..Options::default() };
    assert_eq!(read_with(doubtful, month_first).unwrap().0[0]["party"]["at"], "2026-05-08T19:00");
}

#[test]
fn a_header_or_a_status_that_is_unknown_can_be_mapped() {
    let file = "Date,Heads,Status\n2026-08-14 19:00,3,Walked";
    assert!(refusal(file).contains("HEADER=party_size"));
    let map = [("heads", "party_size"), ("Walked", "cancelled")]
        .map(|(a, b)| (a.into(), b.into()))
        .into();
    let party = &read_with(file, Options { map, ..Options::default() }).unwrap().0[0]["party"];
    assert_eq!((&party["size"], &party["state"]), (&3.into(), &"cancelled".into()));
}

#[test]
fn a_stray_quotation_mark_never_swallows_rows() {
    let open = CLEAN.replace("lines\"", "lines");
    for file in [open.clone(), format!("{open}2026-08-16,20:00,Al,2,Done,Nice\"\n")] {
        assert_eq!(refusal(file), "file: has a quotation mark on line 2 that is never closed");
    }
}

#[test]
fn a_guest_list_with_a_last_visit_is_still_a_guest_list() {
    let record =
        read("Name,Email,Last Visit Date,Company Name\nBo Ash,bo@example.com,2026-08-14,Acme")
            .remove(0);
    assert_eq!(
        (&record["party"], &record["guest"]["contact"]["last_name"]),
        (&Value::Null, &"Ash".into())
    );
}

#[test]
fn objects_in_a_json_list_may_each_have_other_names() {
    let records = read(r#"[{"name": "Al"}, {"allergies": ["egg"], "name": "Bo", "seat": 4}]"#);
    let guest = &records[1]["guest"];
    assert_eq!((&guest["allergies"][0], &guest["notes"]), (&"egg".into(), &"seat: 4".into()));
}

#[test]
fn only_this_venues_rows_are_taken_from_a_groups_file() {
    let file = "Venue Name,Date,Size\nthe corner,2026-08-14 19:00,2\nUptown,2026-08-14 19:00,2";
    assert_eq!(remarks(file), ["line 3: For another venue"]);
    assert!(refusal(file.replace("the corner", "Downtown")).contains("several venues"));
}

#[test]
fn what_is_not_a_table_is_refused_in_words() {
    let files: [(&[u8], &str); 5] = [
        (b"", "is empty"),
        (b"PK\x03\x04broken", "cannot be read"),
        (b"\xd0\xcf\x11\xe0", "Save it as xlsx"),
        (b"%PDF-1.7\nnothing", "no header"),
        (b"[{\"name\": \"Bo\"}, 3]", "cannot be read"),
    ];
    for (file, words) in files {
        assert!(refusal(file).contains(words), "{}", refusal(file));
    }
}
