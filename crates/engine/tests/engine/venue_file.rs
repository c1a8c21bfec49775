use maitre_engine::{VenueFile, read_venue};

const SMALL: &str = "\
key: corner
name: The Corner
timezone: Europe/Oslo
tables:
  - { id: 1, max: 2 }
  - { id: 2, max: 4 }
shifts:
  - first_seating: 17:00
    last_seating: 21:00
";

fn mistake(text: &str) -> String {
    read_venue(text).unwrap_err().to_string()
}

#[test]
fn five_fields_make_a_venue() {
    let file = read_venue(SMALL).unwrap();
    assert_eq!((file.booking.window_days.get(), file.booking.hold_minutes.get()), (90, 5));
    assert_eq!((file.shifts[0].days.len(), file.shifts[0].interval_minutes.get()), (7, 15));
    assert_eq!((&*file.tables[0].id, file.tables[0].min.get()), ("1", 1));
}

#[test]
fn yamls_guesses_about_types_do_no_harm() {
    let file = read_venue(&format!("{SMALL}phone: 22225555\naddress: {{ country: NO }}")).unwrap();
    assert_eq!(file.phone.as_deref(), Some("+4722225555"));
    assert_eq!(file.currency().to_string(), "NOK");
}

#[test]
fn a_file_as_people_save_it_is_the_same_venue() {
    let clean = read_venue(SMALL).unwrap();
    let variants = [
        format!("\u{feff}{SMALL}"),
        SMALL.replace('\n', "\r\n"),
        SMALL.replace(": ", ":\u{a0}"),
        SMALL.replace("17:00", "5 pm").replace("max: 2", "max: '2'"),
        SMALL.replace("key: corner", "key: Corner").replace("Europe/Oslo", "europe/oslo"),
        format!("---\n{SMALL}closures:\ncombinations: []\nbooking:\naddress:\nno_show:\ntags:\n"),
        serde_json::to_string_pretty(&clean).unwrap().replace("  ", "\t"),
    ];
    for text in variants {
        assert_eq!(read_venue(&text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn the_stored_form_reads_back_whole() {
    let file = read_venue(include_str!("../../../../examples/venue.yaml")).unwrap();
    let stored = serde_json::to_string(&file).unwrap();
    assert_eq!(serde_json::from_str::<VenueFile>(&stored).unwrap(), file);
}

#[test]
fn a_mistake_is_named_with_its_line_and_field() {
    let changed = [
        ("max: 4", "max: 4, seats: 4", "line 6: tables[1].seats: unknown field `seats`"),
        ("max: 4", "max: 0", "line 6: tables[1].max: must be a whole number from 1 to 200"),
        ("max: 4", "min: 5, max: 4", "line 6: tables[1].min: is above max"),
        ("id: 2", "id: 1", "line 6: tables[1].id: is the id of an earlier table"),
        ("key: corner", "key: 1789", "line 1: key: must have a letter"),
        ("Oslo", "Olso", "line 3: timezone: must be an IANA time zone"),
        ("21:00", "25:00", "line 9: shifts[0].last_seating: must be a time of day"),
        ("The Corner", "\"a\\0b\"", "line 2: name: must not hold the control character U+0000"),
        (" The Corner", "", "line 2: name: has no value"),
    ];
    for (from, to, expected) in changed {
        let found = mistake(&SMALL.replace(from, to));
        assert!(found.starts_with(expected), "{found}");
    }
    let added = [
        (
            "combinations:\n- max: 6\n  tables: [1, 9]",
            "line 12: combinations[0].tables[1]: there is no table 9",
        ),
        ("closures:\n- { from: 2027-02-30 }", "line 11: closures[0].from: must be a real date"),
        (
            "closures:\n- { from: 2027-02-03, to: 2027-02-01 }",
            "line 11: closures[0].to: is before from",
        ),
        ("currency: JPY\nprice_per_person: 1.5", "line 11: price_per_person: has more decimals"),
        (
            "address: { latitude: 91, longitude: 0 }",
            "line 10: address.latitude: must be a number from",
        ),
        ("name: Again", "line 10: this field is given twice"),
        (
            "  - { days: [sat], first_seating: '20:00', last_seating: '23:00' }",
            "line 10: shifts[1].first_seating: falls within the hours of shifts[0]",
        ),
        (
            "  - { days: [sat], first_seating: '22:00', last_seating: '18:00' }",
            "line 8: shifts[0].first_seating: falls within the hours of shifts[1]",
        ),
    ];
    for (more, expected) in added {
        let found = mistake(&format!("{SMALL}{more}"));
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn what_is_no_venue_is_refused() {
    assert!(mistake("").contains("ends before it describes a venue"));
    assert!(mistake(&format!("{SMALL}---\n{SMALL}")).contains("only one venue"));
    assert!(mistake(&format!("tags: {}", "[".repeat(100_000))).starts_with("line 1"));
    assert!(mistake(&SMALL.replace("name: The Corner\n", "")).contains("missing field `name`"));
}

#[test]
fn an_optional_field_that_is_blank_is_none() {
    let file = |name: &str, more: &str, in_table: &str| {
        read_venue(&format!(
            "key: v\nname: {name}\ntimezone: UTC\n{more}tables: [{{ id: É, max: 4{in_table} }}]\n\
             shifts: [{{ first_seating: '17:00', last_seating: '22:00' }}]"
        ))
    };
    let blanks = "phone: ''\r\nemail: \" \"\naddress: { street: '', country: \"\" }\n";
    assert_eq!(file("V", blanks, ", area: ''"), Ok(file("V", "", "").unwrap()));
    assert_eq!(file("''", "", "").unwrap_err().to_string(), "line 2: name: has no value");
}
