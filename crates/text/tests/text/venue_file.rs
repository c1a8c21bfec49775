use maitre_engine::read_venue;
use maitre_text::{FileKind, FileMistake};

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
    FileMistake::new(read_venue(text).unwrap_err(), FileKind::Venue).to_string()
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
        ("areas:\n- { name: patio }", "line 11: areas[0].name: is not the area of any table"),
        (
            "areas:\n- { name: a, season: { from: 02-30, to: 10-31 } }",
            "line 11: areas[0].season.from: must be a month and a day",
        ),
        ("counters:\n- { id: B, seats: 3, max: 4 }", "line 11: counters[0].max: is above seats"),
        (
            "counters:\n- { id: B, seats: 3, max: 2 }\n- { id: B, seats: 2, max: 2 }",
            "line 12: counters[1].id: would name a seat B1",
        ),
        ("stripe_account: sk_live_1", "line 10: stripe_account: must be a connected account's id"),
        (
            "    menu: { name: Set, price: 50, tax_percent: 101 }",
            "line 10: shifts[0].menu.tax_percent: must be a number from 0 to 100",
        ),
        (
            "    menu: { name: Set, price: 50, final_sale: true, refundable_until_hours: 4 }",
            "line 10: shifts[0].menu.refundable_until_hours: cannot go with final_sale",
        ),
        (
            "    menu: { name: Set, price: 50 }\n    deposit_per_person: 10",
            "line 11: shifts[0].deposit_per_person: cannot go with a menu",
        ),
        (
            "special_days:\n- date: 2027-12-31\n  on_sale: 2028-01-01\n  \
             shifts: [{ first_seating: '20:00', last_seating: '20:00' }]",
            "line 12: special_days[0].on_sale: is after the day itself",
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
fn a_bad_value_that_comes_through_an_alias_is_worded() {
    let found =
        mistake(&SMALL.replace("The Corner", "&name Corner").replace("max: 4", "max: *name"));
    assert!(found.contains("tables[1].max: must be a whole number from 1 to 200"), "{found}");
}
