//! The words of the calendar and the day.

use jiff::civil::Weekday;

use crate::{
    Meal,
    text::{Lexicon, Phrases, Sentence},
};

pub(crate) static WEEKDAYS: Lexicon<Weekday> = Lexicon::new(&[
    (Weekday::Monday, "monday, mon"),
    (Weekday::Tuesday, "tuesday, tue, tues"),
    (Weekday::Wednesday, "wednesday, wed, weds"),
    (Weekday::Thursday, "thursday, thu, thur, thurs"),
    (Weekday::Friday, "friday, fri"),
    (Weekday::Saturday, "saturday, sat"),
    (Weekday::Sunday, "sunday, sun"),
]);

pub(crate) static MONTHS: Lexicon<u32> = Lexicon::new(&[
    (1, "january, jan"),
    (2, "february, feb"),
    (3, "march, mar"),
    (4, "april, apr"),
    (5, "may"),
    (6, "june, jun"),
    (7, "july, jul"),
    (8, "august, aug"),
    (9, "september, sep, sept"),
    (10, "october, oct"),
    (11, "november, nov"),
    (12, "december, dec"),
]);

/// Days from today.
pub(crate) static NEAR_DAYS: Lexicon<i64> = Lexicon::new(&[
    (-1, "yesterday"),
    (0, "today, tonight, this evening, this afternoon, this morning, this lunchtime, this noon"),
    (1, "tomorrow"),
    (2, "day after tomorrow, night after tomorrow, day after next, night after next, overmorrow"),
]);

/// Month and day.
pub(crate) static HOLIDAYS: Lexicon<(u32, u32)> = Lexicon::new(&[
    ((1, 1), "new years day, new year day"),
    ((1, 25), "burns night"),
    ((2, 14), "valentines, valentines day, valentine day, st valentines day"),
    ((3, 17), "st patricks day, st . patricks day, saint patricks day, st paddys day"),
    ((5, 5), "cinco de mayo"),
    ((7, 14), "bastille day"),
    ((10, 31), "halloween"),
    ((12, 24), "christmas eve, xmas eve"),
    ((12, 25), "christmas, christmas day, xmas, xmas day"),
    ((12, 26), "boxing day"),
    ((12, 31), "new years eve, new year eve, nye, hogmanay"),
]);

/// Days whose date depends on the year or the country. The diner is asked for the date.
pub(crate) static MOVABLE_DAYS: Phrases = Phrases::new(
    "easter, easter sunday, easter monday, easter saturday, good friday, black friday, \
     thanksgiving, mothers day, mothering sunday, fathers day, labor day, labour day, \
     memorial day, bank holiday, bank holiday monday, chinese new year, lunar new year, \
     super bowl sunday, next month, end of the month",
);

pub(crate) static MEALS: Lexicon<Meal> = Lexicon::new(&[
    (Meal::Breakfast, "breakfast, morning"),
    (Meal::Brunch, "brunch"),
    (Meal::Lunch, "lunch, lunchtime, luncheon"),
    (Meal::Afternoon, "afternoon"),
    (Meal::Dinner, "dinner, dinnertime, supper, evening, tonight, night"),
    (Meal::LateNight, "late night, late supper, late dinner, late tonight"),
]);

/// Whether a date, a meal or a time of day starts here.
pub(crate) fn is_calendar_word(s: &Sentence, at: usize) -> bool {
    WEEKDAYS.at(s, at).is_some() && !s.is(at, &["sun", "mon"])
        || MONTHS.at(s, at).is_some() && !(s.is(at, &["mar", "may"]) && s.digits(at + 1) == 0)
        || NEAR_DAYS.at(s, at).is_some()
        || HOLIDAYS.at(s, at).is_some()
        || MOVABLE_DAYS.starts(s, at)
        || MEALS.at(s, at).is_some()
        || s.is(at, &["am", "pm", "oclock", "noon", "midnight", "ish", "half", "weekend"])
}

pub(crate) fn is_month(s: &Sentence, at: usize) -> bool {
    MONTHS.at(s, at).is_some()
}

/// Weeks ahead.
pub(crate) static WEEKS: Lexicon<i64> = Lexicon::new(&[
    (0, "this week, this weekend, the weekend, weekend"),
    (1, "next week, next weekend, the following week, the coming week"),
    (2, "week after next, the week after next, after next, weekend after next"),
]);

/// Months ahead.
pub(crate) static MONTHS_AHEAD: Lexicon<i64> =
    Lexicon::new(&[(0, "this month, the month, the current month"), (1, "next month")]);
