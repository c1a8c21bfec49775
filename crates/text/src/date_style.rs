//! The parts of a date that are written. A language chooses their order and their names.

#[derive(Clone, Copy)]
pub(crate) enum DateStyle {
    Full,
    Long,
    Short,
    DayMonthYear,
    DayMonth,
    WeekdayDay,
    Weekday,
    DayOfMonth,
}
