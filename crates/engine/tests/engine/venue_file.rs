use maitre_engine::{FileError, FileProblem, VenueFile, read_venue};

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
fn an_optional_field_that_is_blank_is_none() {
    let file = |name: &str, more: &str, in_table: &str| {
        read_venue(&format!(
            "key: v\nname: {name}\ntimezone: UTC\n{more}tables: [{{ id: É, max: 4{in_table} }}]\n\
             shifts: [{{ first_seating: '17:00', last_seating: '22:00' }}]"
        ))
    };
    let blanks = "phone: ''\r\nemail: \" \"\naddress: { street: '', country: \"\" }\n";
    assert_eq!(file("V", blanks, ", area: ''"), Ok(file("V", "", "").unwrap()));
    let no_name =
        FileError { line: Some(2), field: Some("name".into()), problem: FileProblem::NoValue };
    assert_eq!(file("''", "", ""), Err(no_name));
}
