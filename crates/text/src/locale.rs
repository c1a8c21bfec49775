//! A reader's language, with a venue's way of writing times and money. The methods take
//! references, which is how templates pass values.

use std::{borrow::Cow, collections::HashMap, sync::LazyLock};

use jiff::civil::{Date, Time};
use maitre_engine::{ClockTime, Country, Day, Language, LocalTime, LocaleTag, Money, VenueFile};
use parking_lot::RwLock;

use crate::{
    Message,
    formats::{DateStyle, Formats, language_of},
    languages,
};

/// A venue's locale and country, and the language that its reader wants.
type Wanted = (Option<LocaleTag>, Option<Country>, Option<Language>);

#[derive(Clone, Copy)]
pub struct Locale {
    language: Language,
    formats: Option<&'static Formats>,
}

impl Default for Locale {
    fn default() -> Locale {
        Locale::PLAIN
    }
}

impl Locale {
    /// For programs, and where no place is known: English, a 24-hour clock, and "25.00 USD".
    pub const PLAIN: Locale = Locale { language: Language::ENGLISH, formats: None };

    /// For a guest, in their own language or else the venue's.
    pub fn of(venue: &VenueFile, language: Option<Language>) -> Locale {
        Locale::find((venue.locale, venue.address.country, language))
    }

    pub fn without_venue(language: Option<Language>) -> Locale {
        Locale::find((None, None, language))
    }

    /// Each locale is made once, and kept for as long as the program runs.
    fn find(wanted: Wanted) -> Locale {
        static MADE: LazyLock<RwLock<HashMap<Wanted, Locale>>> = LazyLock::new(RwLock::default);
        let known = MADE.read().get(&wanted).copied();
        known.unwrap_or_else(|| *MADE.write().entry(wanted).or_insert_with(|| Locale::new(wanted)))
    }

    fn new((tag, country, wanted): Wanted) -> Locale {
        let country = tag.and_then(|tag| tag.country).or(country);
        let local = tag.map(|tag| tag.language).or_else(|| language_of(country?));
        let has_messages = |language: &Language| languages().any(|known| known == *language);
        let language =
            wanted.into_iter().chain(local).find(has_messages).unwrap_or(Language::ENGLISH);
        let is_plain = tag.is_none() && country.is_none() && language == Language::ENGLISH;
        let venue = LocaleTag { language: local.unwrap_or(language), country };
        let formats = if is_plain { None } else { Formats::new(venue, language) };
        Locale { language, formats: formats.map(|formats| &*Box::leak(Box::new(formats))) }
    }

    pub fn language(self) -> Language {
        self.language
    }

    /// The message with this key in `locales/`.
    pub fn say(self, key: impl Into<Cow<'static, str>>) -> Message {
        Message::new(self.language, key.into())
    }

    /// An allergen, a diet or a need, such as `tree_nuts`. Any other word stays as it is.
    pub fn word(self, word: &str) -> String {
        let key = format!("word-{}", word.to_lowercase().replace([' ', '-'], "_"));
        self.say(key).found().unwrap_or_else(|| word.into())
    }

    pub fn words(self, words: &[impl std::ops::Deref<Target = str>]) -> String {
        words.iter().map(|word| self.word(word)).collect::<Vec<_>>().join(", ")
    }

    pub fn money(self, sum: &Money) -> String {
        self.formats.and_then(|formats| formats.money(*sum)).unwrap_or_else(|| sum.to_string())
    }

    /// With no cents, if there are none.
    pub fn short_money(self, sum: &Money) -> String {
        let mut written = self.money(sum);
        let last_digit = written.rfind(|c: char| c.is_ascii_digit()).unwrap_or_default();
        let cents = last_digit.saturating_sub(2)..last_digit + 1;
        if matches!(written.get(cents.clone()), Some(".00" | ",00")) {
            written.replace_range(cents, "");
        }
        written
    }

    pub fn clock(self, at: &LocalTime) -> String {
        self.time(at.wall_clock().1)
    }

    /// With no AM or PM, for where there is little room and the hour is plain.
    pub fn short_clock(self, at: &LocalTime) -> String {
        self.clock(at).trim_matches(|c: char| !c.is_ascii_digit()).into()
    }

    pub fn time_of_day(self, time: &ClockTime) -> String {
        let minutes = time.minutes() % 1440;
        self.time(Time::constant((minutes / 60) as i8, (minutes % 60) as i8, 0, 0))
    }

    fn time(self, time: Time) -> String {
        let written = self.formats.and_then(|formats| formats.clock(time));
        written.unwrap_or_else(|| time.strftime("%H:%M").to_string())
    }

    /// Such as "Saturday 14 November 2026 at 19:00".
    pub fn date_time(self, at: &LocalTime) -> String {
        self.at_time(self.full_date(&at.date()), at)
    }

    /// Such as "Sat 14 Nov at 19:00".
    pub fn short_date_time(self, at: &LocalTime) -> String {
        self.at_time(self.short_date(&at.date()), at)
    }

    fn at_time(self, date: String, at: &LocalTime) -> String {
        self.say("date-at-time").with("date", date).with("time", self.clock(at)).into()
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

    /// Such as "Sat".
    pub fn weekday(self, day: &Day) -> String {
        self.date(*day, DateStyle::Weekday)
    }

    /// Such as "November 2026".
    pub fn month(self, day: &Day) -> String {
        let written = self.formats.and_then(|formats| formats.month((*day).into()));
        written.unwrap_or_else(|| Date::from(*day).strftime("%B %Y").to_string())
    }

    /// The first day of a day's week, which in some countries is a Sunday or a Saturday.
    pub fn start_of_week(self, day: &Day) -> Day {
        let first = self.formats.map_or(1, |formats| formats.first_weekday);
        day.plus(-i64::from(
            (Date::from(*day).weekday().to_monday_one_offset() - first).rem_euclid(7),
        ))
    }

    /// Such as "14".
    pub fn day_of_month(self, day: &Day) -> i8 {
        Date::from(*day).day()
    }

    fn date(self, day: Day, style: DateStyle) -> String {
        let written = self.formats.and_then(|formats| formats.date(day.into(), style));
        written.unwrap_or_else(|| Date::from(day).strftime(style.plain()).to_string())
    }
}
