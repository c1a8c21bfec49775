use std::fmt::Debug;

use maitre_engine::{
    ClockTime, Country, Currency, Day, Degrees, Email, Flag, GivenTime, Instant, Line, List,
    MajorUnits, OrBlank, PartySize, Slug, State, Weekday, Zone,
};
use maitre_text::english;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn refusal<T: DeserializeOwned + Debug>(value: Value) -> String {
    english::serde_error(serde_json::from_value::<T>(value).unwrap_err())
}

#[test]
fn a_value_that_serde_refuses_is_worded_with_its_facts() {
    let cases = [
        (refusal::<PartySize>(json!(0)), "must be a whole number from 1 to 200"),
        (refusal::<Degrees<90>>(json!(91)), "must be a number from -90 to 90"),
        (refusal::<Flag>(json!("maybe")), "must be true or false"),
        (
            refusal::<MajorUnits>(json!("$5")),
            "must be a plain amount from 0 to 100000000, such as 25 or 12.50",
        ),
        (refusal::<Currency>(json!("$")), "must be an ISO 4217 code, such as USD"),
        (refusal::<Line<3>>(json!(" ")), "must not be blank"),
        (refusal::<Line<3>>(json!("four")), "must have at most 3 characters"),
        (refusal::<Line<3>>(json!("a\u{1b}b")), "must not hold the control character U+001B"),
        (
            refusal::<Slug>(json!("a b")),
            "must be up to 64 letters, digits and hyphens, such as harbor-table",
        ),
        (refusal::<List<Slug, 1>>(json!("a, b")), "must have at most 1 items"),
        (
            refusal::<List<Slug, 1>>(json!("[\"a")),
            "must be a list, or its items with commas between them",
        ),
        (
            refusal::<List<Weekday, 7>>(json!("mon, x")),
            "must be one of mon, tue, wed, thu, fri, sat and sun",
        ),
        (
            refusal::<Day>(json!("04/11/2026")),
            "must be a real date, written year first like 2026-11-14",
        ),
        (refusal::<Day>(json!("1899-12-31")), "must be in a year from 1900 to 2299"),
        (refusal::<GivenTime>(json!("2200-01-01T19:00")), "must be in a year from 1980 to 2199"),
        (
            refusal::<GivenTime>(json!("tonight")),
            "must be a real date and time, written like 2026-11-14T19:00",
        ),
        (refusal::<ClockTime>(json!("7")), "must be a time of day, such as 19:00 or 7:00 pm"),
        (
            refusal::<Instant>(json!("now")),
            "must be an instant with its offset, such as 2026-11-14T19:00:00Z",
        ),
        (refusal::<Zone>(json!("Mars")), "must be an IANA time zone, such as America/New_York"),
        (
            refusal::<OrBlank<Email>>(json!("ada")),
            "must be an email address, such as ada@example.com",
        ),
        (refusal::<Country>(json!("USA")), "must be a two-letter country code, such as US or GB"),
        (
            refusal::<State>(json!("gone")),
            "must be booked, confirmed, seated, completed, cancelled or no_show",
        ),
    ];
    for (found, expected) in cases {
        assert_eq!(found, expected);
    }
}

#[test]
fn the_position_that_a_reader_adds_is_kept() {
    let error = serde_json::from_str::<Vec<PartySize>>("[2, 0]").unwrap_err();
    let expected = "must be a whole number from 1 to 200 at line 1 column 6";
    assert_eq!(english::serde_error(error), expected);
}

#[test]
fn serdes_own_messages_are_unchanged() {
    assert_eq!(
        refusal::<PartySize>(json!(true)),
        "invalid type: boolean `true`, expected a number"
    );
}

#[test]
fn a_time_that_happens_twice_is_refused_with_both_readings() {
    let zone: Zone = "America/New_York".parse().unwrap();
    let problem = zone.resolve("2026-11-01T01:30".parse().unwrap()).unwrap_err();
    assert_eq!(
        english::problem(&problem),
        "happens twice as the clocks go back: send 2026-11-01T01:30-04:00 or 2026-11-01T01:30-05:00"
    );
}
