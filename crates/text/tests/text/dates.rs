use maitre_engine::LocalTime;
use maitre_text::Locale;

#[test]
fn a_date_is_written_in_each_style() {
    let at: LocalTime = "2026-11-07T09:05".parse().unwrap();
    assert_eq!(Locale::PLAIN.date_time(&at), "Saturday 7 November 2026 at 09:05");
    assert_eq!(Locale::PLAIN.full_date(&at.date()), "Saturday 7 November 2026");
    assert_eq!(Locale::PLAIN.long_date(&at.date()), "Saturday 7 November");
    assert_eq!(Locale::PLAIN.short_date(&at.date()), "Sat 7 Nov");
    assert_eq!(Locale::PLAIN.day_month_year(&at.date()), "7 Nov 2026");
    assert_eq!(Locale::PLAIN.day_month(&at.date()), "7 Nov");
    assert_eq!(Locale::PLAIN.weekday(&at.date()), "Sat");
    assert_eq!(Locale::PLAIN.day_of_month(&at.date()), 7);
}
