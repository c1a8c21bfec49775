use maitre_engine::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn read<T: DeserializeOwned>(value: Value) -> Option<T> {
    serde_json::from_value(value).ok()
}

fn shown<T: DeserializeOwned + ToString>(text: &str) -> Option<String> {
    read::<T>(json!(text)).map(|value| value.to_string())
}

#[test]
fn a_party_size_is_a_whole_number_however_it_is_sent() {
    for sent in [json!(4), json!(4.0), json!("4"), json!(" 4 ")] {
        assert_eq!(read(sent), PartySize::new(4));
    }
    for sent in
        [json!(0), json!(-1), json!(201), json!(2.5), json!("four"), json!(1e30), json!(true)]
    {
        assert_eq!(read::<PartySize>(sent.clone()), None, "{sent}");
    }
}

#[test]
fn times_of_day_are_read_as_people_write_them() {
    for text in ["19:00", "19:00:00", "7pm", "7:00 PM", "7 p.m.", "19.00", "19h00", "19h"] {
        assert_eq!(shown::<ClockTime>(text).as_deref(), Some("19:00"), "{text}");
    }
    for (text, time) in [("12am", "00:00"), ("12:30 pm", "12:30"), ("24:00", "00:00")] {
        assert_eq!(shown::<ClockTime>(text).as_deref(), Some(time));
    }
    for text in ["7", "25:00", "24:30", "19:60", "13pm", "19:5", "19:00:30", "", "pm", "é"] {
        assert_eq!(shown::<ClockTime>(text), None, "{text}");
    }
}

#[test]
fn a_date_that_could_mean_two_days_is_refused() {
    for text in ["2026-11-04", "2026/11/4", "4 November 2026", "Nov 4, 2026"] {
        assert_eq!(shown::<Day>(text).as_deref(), Some("2026-11-04"), "{text}");
    }
    for text in ["04/11/2026", "04.11.2026", "04/11/26", "2026-02-30", "9999-12-31", "2026-11-04x"]
    {
        assert_eq!(shown::<Day>(text), None, "{text}");
    }
}

fn in_new_york(text: &str) -> Result<String, Problem> {
    let zone: Zone = "America/New_York".parse()?;
    Ok(zone.resolve(text.parse()?)?.to_string())
}

#[test]
fn a_time_with_an_offset_becomes_the_venues_time() {
    let forms = ["T19:00", "T19:00:00", " 19:00", "T19:00-05:00", "T23:00-01:00", "T19:00:59.9"];
    for form in forms {
        assert_eq!(in_new_york(&format!("2026-11-14{form}")).unwrap(), "2026-11-14T19:00");
    }
    for text in ["2026-11-15T00:00Z", "2026-11-15T01:00+01:00", "2026-11-15T01:00:00 01:00"] {
        assert_eq!(in_new_york(text).unwrap(), "2026-11-14T19:00");
    }
    for text in
        ["2026-11-14", "2026-11-31T19:00", "2026-11-14T24:30", "2026-11-14T19:00[Asia/Tokyo]"]
    {
        assert!(in_new_york(text).is_err(), "{text}");
    }
}

#[test]
fn a_time_that_the_clocks_skip_or_repeat_is_not_guessed_at() {
    assert!(in_new_york("2027-03-14T02:30").unwrap_err().contains("does not exist"));
    let twice = in_new_york("2026-11-01T01:30").unwrap_err();
    assert!(twice.contains("2026-11-01T01:30-04:00 or 2026-11-01T01:30-05:00"), "{twice}");
    assert_eq!(in_new_york("2026-11-01T06:30Z").unwrap(), "2026-11-01T01:30-05:00");
}

#[test]
fn text_is_trimmed_and_holds_no_control_characters() {
    assert_eq!(shown::<Name>("  Zoë O'Neil ").as_deref(), Some("Zoë O'Neil"));
    assert_eq!(shown::<Text<9>>("two\nlines").as_deref(), Some("two\nlines"));
    assert_eq!(shown::<Line<3>>("日本語").as_deref(), Some("日本語"));
    for text in ["", " ", "a\0b", "a\r\nBcc: x", "\u{1b}[2J", &"x".repeat(101)] {
        assert_eq!(shown::<Name>(text), None, "{text:?}");
    }
    assert_eq!(shown::<Text<9>>("a\0b"), None);
}

#[test]
fn an_email_is_one_bare_address() {
    assert_eq!(shown::<Email>(" Ada+x@Example.COM").as_deref(), Some("Ada+x@example.com"));
    assert_eq!(shown::<Email>("zoë@example.com").as_deref(), Some("zoë@example.com"));
    for text in ["ada", "ada@localhost", "Ada <ada@example.com>", "a@b.com,c@d.com", "a@b..com"] {
        assert_eq!(shown::<Email>(text), None, "{text}");
    }
}

#[test]
fn phones_are_read_for_the_venues_country() {
    let read = |text, country: &str| Phone::read(text, country.parse().ok()).map(|p| p.to_string());
    let cases = [
        ("(212) 555-0123", "US", "+12125550123"),
        ("1-212-555-0123", "US", "+12125550123"),
        ("+1 555 555 0123", "", "+15555550123"),
        ("020 7946 0018", "GB", "+442079460018"),
        ("+44 (0)20 7946 0018", "US", "+442079460018"),
        ("0044 20 7946 0018", "FR", "+442079460018"),
        ("+33 1 99 00 00 01", "US", "+33199000001"),
        ("011 33 1 99 00 00 01", "US", "+33199000001"),
        ("+39 06 1234 5678", "GB", "+390612345678"),
        ("393 123 4567", "IT", "+393931234567"),
        ("91234 56789", "IN", "+919123456789"),
        ("8 (812) 123-45-67", "RU", "+78121234567"),
        ("212-555-0123 ext. 4", "US", "+12125550123"),
        ("0039 06 1234 5678", "GB", "+390612345678"),
    ];
    for (text, country, number) in cases {
        assert_eq!(read(text, country).as_deref(), Ok(number), "{text}");
    }
    for (text, country) in [("555-0123", "US"), ("2125550123", ""), ("call me", "US"), ("+1", "")] {
        assert!(read(text, country).is_err(), "{text}");
    }
}

#[test]
fn every_countrys_example_numbers_are_read_unchanged() {
    let mut count = 0;
    for plan in phonenumber::metadata::DATABASE.iter() {
        let kinds = [plan.descriptors().mobile(), plan.descriptors().fixed_line()];
        for national in kinds.into_iter().flatten().filter_map(|kind| kind.example()) {
            let number = format!("+{}{national}", plan.country_code());
            assert_eq!(Phone::read(&number, "US".parse().ok()).as_deref(), Ok(&*number));
            if let Ok(country) = plan.id().parse() {
                let dialled = format!("{}{national}", plan.national_prefix().unwrap_or_default());
                for typed in [&dialled, national] {
                    assert_eq!(Phone::read(typed, Some(country)).as_deref(), Ok(&*number));
                }
            }
            count += 1;
        }
    }
    assert!(count > 400);
}

#[test]
fn amounts_become_the_currencys_smallest_unit() {
    let minor = |amount, code: &str| {
        read::<MajorUnits>(amount).unwrap().money(code.parse().unwrap()).amount_minor
    };
    assert_eq!(minor(json!(19.99), "USD"), 1999);
    assert_eq!(minor(json!("2500"), "JPY"), 2500);
    assert_eq!(minor(json!(1.005), "KWD"), 1005);
}
