//! Dates, times and money as a locale writes them, by Unicode's CLDR.

use icu_calendar::{Gregorian, week::WeekInformation};
use icu_datetime::{
    FixedCalendarDateTimeFormatter, NoCalendarFormatter,
    fieldsets::{self, enums::DateFieldSet},
    input,
};
use icu_experimental::dimension::currency::{CurrencyType, formatter::CurrencyFormatter};
use icu_locale::{LanguageIdentifier, LocaleExpander, extensions::unicode::Value};
use jiff::civil::{Date, Time};
use maitre_engine::{Country, Language, LocaleTag, Money};

use crate::languages;

/// The parts of a date that are written.
#[derive(Clone, Copy)]
pub(crate) enum DateStyle {
    Full,
    Long,
    Short,
    DayMonthYear,
    DayMonth,
    Weekday,
}

impl DateStyle {
    const ALL: [DateStyle; 6] =
        [Self::Full, Self::Long, Self::Short, Self::DayMonthYear, Self::DayMonth, Self::Weekday];

    fn fields(self) -> DateFieldSet {
        match self {
            DateStyle::Full => DateFieldSet::YMDE(fieldsets::YMDE::long()),
            DateStyle::Long => DateFieldSet::MDE(fieldsets::MDE::long()),
            DateStyle::Short => DateFieldSet::MDE(fieldsets::MDE::medium()),
            DateStyle::DayMonthYear => DateFieldSet::YMD(fieldsets::YMD::medium()),
            DateStyle::DayMonth => DateFieldSet::MD(fieldsets::MD::medium()),
            DateStyle::Weekday => DateFieldSet::E(fieldsets::E::medium()),
        }
    }

    /// For a reader who has no locale.
    pub(crate) fn plain(self) -> &'static str {
        match self {
            DateStyle::Full => "%A %-d %B %Y",
            DateStyle::Long => "%A %-d %B",
            DateStyle::Short => "%a %-d %b",
            DateStyle::DayMonthYear => "%-d %b %Y",
            DateStyle::DayMonth => "%-d %b",
            DateStyle::Weekday => "%a",
        }
    }
}

pub(crate) struct Formats {
    /// In the order of `DateStyle::ALL`.
    dates: Vec<FixedCalendarDateTimeFormatter<Gregorian, DateFieldSet>>,
    month: FixedCalendarDateTimeFormatter<Gregorian, fieldsets::YM>,
    clock: NoCalendarFormatter<fieldsets::T>,
    /// From 1 for Monday.
    pub first_weekday: i8,
    of_money: icu_locale::Locale,
}

/// The language that most people in a country speak.
pub(crate) fn language_of(country: Country) -> Option<Language> {
    let mut tag: LanguageIdentifier = format!("und-{country}").parse().ok()?;
    LocaleExpander::new_common().maximize(&mut tag);
    tag.language.as_str().parse().ok()
}

fn gregorian(date: Date) -> Option<input::Date<Gregorian>> {
    input::Date::try_new_gregorian(date.year().into(), date.month() as u8, date.day() as u8).ok()
}

impl Formats {
    /// The names of days and months are in the reader's language. The clock and money are the venue's.
    pub(crate) fn new(venue: LocaleTag, reader: Language) -> Option<Formats> {
        let tag = |language, keywords: &str| {
            format!("{}{keywords}", LocaleTag { language, ..venue })
                .parse::<icu_locale::Locale>()
                .ok()
        };
        let clock = |tag: icu_locale::Locale| {
            NoCalendarFormatter::try_new(tag.into(), fieldsets::T::hm()).ok()
        };
        let evening = input::Time::try_new(19, 0, 0, 0).ok()?;
        let at_home = clock(tag(venue.language, "-u-nu-latn")?)?.format(&evening).to_string();
        let hours = if at_home.contains("19") { "-u-hc-h23" } else { "-u-hc-h12" };
        // Nobody reads these pages in a language that has no messages, so its script is not used.
        let home = languages().find(|&known| known == venue.language).unwrap_or(reader);
        let date = |style: &DateStyle| {
            FixedCalendarDateTimeFormatter::try_new(tag(reader, "")?.into(), style.fields()).ok()
        };
        Some(Formats {
            dates: DateStyle::ALL.iter().map(date).collect::<Option<_>>()?,
            month: FixedCalendarDateTimeFormatter::try_new(
                tag(reader, "")?.into(),
                fieldsets::YM::long(),
            )
            .ok()?,
            first_weekday: WeekInformation::try_new(tag(venue.language, "")?.into())
                .ok()?
                .first_weekday as i8,
            clock: clock(tag(home, hours)?)?,
            of_money: tag(home, "")?,
        })
    }

    pub(crate) fn date(&self, date: Date, style: DateStyle) -> Option<String> {
        Some(self.dates[style as usize].format(&gregorian(date)?).to_string())
    }

    pub(crate) fn month(&self, date: Date) -> Option<String> {
        Some(self.month.format(&gregorian(date)?).to_string())
    }

    /// With an ordinary space before any AM or PM, as browsers write it.
    pub(crate) fn clock(&self, time: Time) -> Option<String> {
        let time = input::Time::try_new(time.hour() as u8, time.minute() as u8, 0, 0).ok()?;
        Some(self.clock.format(&time).to_string().replace('\u{202f}', " "))
    }

    /// None if the locale would round the sum, as it does with forints.
    pub(crate) fn money(&self, sum: Money) -> Option<String> {
        let currency =
            CurrencyType::try_from(&sum.currency.to_string().parse::<Value>().ok()?).ok()?;
        let locale = (&self.of_money).into();
        let formatter =
            CurrencyFormatter::try_new_symbol(locale, currency, Default::default()).ok()?;
        let number = format!("{:.*}", sum.currency.decimals().into(), sum.major());
        let written = formatter.format_fixed_decimal(&number.parse().ok()?).to_string();
        let digits = |text: &str| {
            text.replace(|c: char| !c.is_ascii_digit(), "").trim_matches('0').to_owned()
        };
        (digits(&written) == digits(&number)).then_some(written)
    }
}
