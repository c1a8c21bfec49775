//! Dates for people to read. The methods take references, which is how templates pass values.

use maitre_engine::{Day, LocalTime};

use crate::{Locale, date_style::DateStyle, english};

impl Locale {
    /// Such as "Saturday 14 November 2026 at 19:00".
    pub fn date_time(self, at: &LocalTime) -> String {
        match self {
            Locale::English => english::date_time(*at),
        }
    }

    /// Such as "Saturday 14 November 2026".
    pub fn full_date(self, day: &Day) -> String {
        self.date(*day, DateStyle::Full)
    }

    /// Such as "Saturday 14 November".
    pub fn long_date(self, day: &Day) -> String {
        self.date(*day, DateStyle::Long)
    }

    /// Such as "Sat 14 Nov".
    pub fn short_date(self, day: &Day) -> String {
        self.date(*day, DateStyle::Short)
    }

    /// Such as "14 Nov 2026".
    pub fn day_month_year(self, day: &Day) -> String {
        self.date(*day, DateStyle::DayMonthYear)
    }

    /// Such as "14 Nov".
    pub fn day_month(self, day: &Day) -> String {
        self.date(*day, DateStyle::DayMonth)
    }

    /// Such as "Sat 14".
    pub fn weekday_day(self, day: &Day) -> String {
        self.date(*day, DateStyle::WeekdayDay)
    }

    /// Such as "Sat".
    pub fn weekday(self, day: &Day) -> String {
        self.date(*day, DateStyle::Weekday)
    }

    /// Such as "14".
    pub fn day_of_month(self, day: &Day) -> String {
        self.date(*day, DateStyle::DayOfMonth)
    }

    fn date(self, day: Day, style: DateStyle) -> String {
        match self {
            Locale::English => english::date(day, style),
        }
    }
}
