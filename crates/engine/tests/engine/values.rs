use maitre_engine::{
    ClockTime, Day, Email, Line, MajorUnits, Name, PartySize, Phone, Problem, Text, Zone,
};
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
    assert_eq!(in_new_york("2027-03-14T02:30"), Err(Problem::SkippedTime));
    let [first, second] =
        ["-04:00", "-05:00"].map(|offset| format!("2026-11-01T01:30{offset}").parse().unwrap());
    assert_eq!(in_new_york("2026-11-01T01:30"), Err(Problem::RepeatedTime { first, second }));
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
    let several = ["a@b.com,c@d.com", "a@b.com <c@d.com>", "mailto:a@b.com%0D%0ABcc:c@d.com"];
    for text in ["ada", "ada@localhost", "a@b..com"].into_iter().chain(several) {
        assert_eq!(shown::<Email>(text), None, "{text}");
    }
}

#[test]
fn an_email_has_one_stored_form_however_it_is_typed() {
    let spellings = [
        (
            "ada@example.com",
            "ａｄａ＠ｅｘａｍｐｌｅ．ｃｏｍ|ada@example。com|\u{200f}ada@example.com\u{200b}",
        ),
        ("ada@example.com", "MAILTO:ada%40example.com?subject=Hi|Ada <ada@example.com>"),
        ("ada@example.com", "<mailto:ada@example.com>|ada@example.com.|\u{a0}ada@example.com;"),
        ("zoë@müller.example", "zoe\u{308}@MU\u{308}LLER.example|zoë@xn--mller-kva.example"),
        ("ada@straße.example", "ada@xn--strae-oqa.example"),
        ("用户@例子.广告", "用户＠例子。广告"),
        ("संपर्क@डाटामेल.भारत", "संपर्क@डाटामेल.भारत"),
    ];
    for (stored, typed) in spellings {
        for text in typed.split('|') {
            assert_eq!(shown::<Email>(text).as_deref(), Some(stored), "{text}");
        }
    }
}

#[test]
fn numbers_dates_and_times_are_read_in_any_scripts_digits() {
    assert_eq!([read(json!("٤")), read(json!("４"))], [PartySize::new(4); 2]);
    assert_eq!(shown::<ClockTime>("１９：００").as_deref(), Some("19:00"));
    assert_eq!(shown::<Day>("۲۰۲۶-۱۱-۰۴").as_deref(), Some("2026-11-04"));
    assert_eq!(in_new_york("٢٠٢٦-١١-١٤T١٩:٠٠").unwrap(), "2026-11-14T19:00");
}

#[test]
fn a_phone_has_one_stored_form_however_it_is_typed() {
    let spellings = [
        ("AE", "+971501234567", "٠٥٠١٢٣٤٥٦٧|۰۵۰ ۱۲۳ ۴۵۶۷|971501234567|٠٠٩٧١٥٠١٢٣٤٥٦٧"),
        ("AE", "+971501234567", "\u{202a}+971 50 123 4567\u{202c}|971501234567+|+971 050 1234567"),
        ("IN", "+919123456789", "०९१२३४ ५६७८९|৯১২৩৪৫৬৭৮৯|919123456789"),
        ("TH", "+66812345678", "๐๘๑-๒๓๔-๕๖๗๘"),
        (
            "JP",
            "+819012345678",
            "０９０ー１２３４ー５６７８|＋８１（９０）１２３４－５６７８|〇九〇一二三四五六七八",
        ),
        ("US", "+12125550123", "tel:+1-212-555-0123;ext=4|TEL:%2B12125550123|212.555.0123x4"),
        ("US", "+12125550123", "tel:555-0123;phone-context=+1212|Cell: 212 555 0123 (work)"),
        ("US", "+12125550123", "212‑555‑0123|2125550123,,4|𝟐𝟏𝟐𝟓𝟓𝟓𝟎𝟏𝟐𝟑"),
        ("US", "+442079460018", "0044 20 7946 0018|+0044 20 7946 0018"),
        ("", "+442079460018", "0044 20 7946 0018"),
        ("FR", "+33199000001", "Tél. : 01.99.00.00.01 poste 12|33199000001"),
        ("DE", "+4915123456789", "0151/23456789|4915123456789|+49 (0) 151 23456789"),
        ("DE", "+491711234567", "1711234567.0|1711234567,00|491711234567.0|+491711234567.0"),
        ("AG", "+12684601234", "460 1234|+1 268 460 1234"),
        ("RU", "+79123456789", "8 912 345-67-89 доб. 5|79123456789"),
        ("BY", "+375294911911", "8 029 491-19-11"),
        ("AR", "+5491123456789", "011 15-2345-6789|+54 9 11 2345-6789|+54 11 15 2345 6789"),
        ("BR", "+5511961234567", "(11) 96123-4567|0 21 11 96123-4567"),
        ("MX", "+522221234567", "+52 1 222 123 4567|044 222 123 4567"),
    ];
    for (country, stored, typed) in spellings {
        for text in typed.split('|') {
            assert_eq!(Phone::read(text, country.parse().ok()).as_deref(), Ok(stored), "{text}");
        }
    }
    for text in ["+1 555 0123", "+1 867 5309", "+44 712345"] {
        for country in ["US", "GB", ""] {
            assert!(Phone::read(text, country.parse().ok()).is_err(), "{text} in {country}");
        }
    }
    for text in ["030 12345o78", "o30 1234567", "4.91512E+12", "030 1234567 oder 030 7654321"] {
        assert!(Phone::read(text, "DE".parse().ok()).is_err(), "{text}");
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
