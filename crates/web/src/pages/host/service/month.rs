//! The month view: how full each day is.

use askama::{Template, filters::HtmlSafe};
use maitre_booking::{DayFigures, GetReport};
use maitre_engine::Day;
use maitre_runtime::Result;

use super::{
    address::{Address, View},
    day::ServiceDay,
};
use crate::pages::Page;

#[derive(Template)]
#[template(path = "host/service/month.html")]
pub(super) struct Month<'a> {
    day: &'a ServiceDay<'a>,
    /// Whole weeks, with some days of the months on either side.
    days: Vec<DayFigures>,
    pub first: Day,
    pub first_of_next: Day,
}

impl HtmlSafe for Month<'_> {}

impl<'a> Month<'a> {
    /// None in any other view.
    pub(super) async fn read(page: &mut Page<'_>, day: &'a ServiceDay<'a>) -> Result<Option<Self>> {
        if day.here.view != View::Month {
            return Ok(None);
        }
        let locale = day.stand.locale;
        let first_of = |day: Day| day.plus(1 - i64::from(locale.day_of_month(&day)));
        let first = first_of(day.service.date);
        let first_of_next = first_of(first.plus(31));
        let report = GetReport {
            venue: day.stand.venue_ref(),
            from_date: Some(locale.start_of_week(&first)),
            to_date: Some(locale.start_of_week(&first_of_next.plus(-1)).plus(6)),
        };
        Ok(Some(Month { day, days: page.run(report).await?.days, first, first_of_next }))
    }

    fn link(&self, date: &Day) -> Address {
        self.day.here.on(date).in_view(View::List)
    }

    fn classes(&self, figures: &DayFigures) -> String {
        let fullness = match figures.occupancy_percent() {
            _ if figures.open_seat_minutes == 0 => "closed",
            0 => "empty",
            1..25 => "quarter",
            25..50 => "half",
            _ => "busy",
        };
        let is_outside = !(self.first..self.first_of_next).contains(&figures.date);
        format!("{fullness}{}", if is_outside { " outside" } else { "" })
    }
}
