//! Reports, as charts and as a table.

use askama::Template;
use axum::response::Response;
use maitre_booking::{DayFigures, GetReport, Report};
use maitre_runtime::Result;

use super::stand::{Stand, Tab};
use crate::{
    LOCALE,
    pages::{Form, Page},
};

/// The height of a chart's tallest bar, in SVG units.
const HEIGHT: i64 = 100;

struct Chart {
    title: &'static str,
    headline: String,
    note: String,
    /// The figure of the tallest bar.
    highest: String,
    bars: Vec<Bar>,
}

/// One day in a chart.
struct Bar {
    height: i64,
    label: String,
    is_ahead: bool,
}

#[derive(Template)]
#[template(path = "host/reports.html")]
struct ReportsPage<'a> {
    stand: &'a Stand,
    form: &'a Form,
    report: Report,
}

impl ReportsPage<'_> {
    fn charts(&self) -> [Chart; 4] {
        let report = &self.report;
        let parties = format!("in {} parties", report.total(|day| day.parties));
        let of_all_seats = "of all seats, from first seating to last turn".into();
        let no_shows = format!("{}% of parties", report.no_show_percent());
        let turned_away = "covers that asked and found no room".into();
        [
            self.chart("Covers", |day| day.covers, "", parties),
            Chart {
                headline: format!("{}%", report.occupancy_percent()),
                ..self.chart("Occupancy", DayFigures::occupancy_percent, "%", of_all_seats)
            },
            self.chart("No-shows", |day| day.no_shows, "", no_shows),
            self.chart("Turned away", |day| day.turned_away, "", turned_away),
        ]
    }

    /// A chart of one figure, with its total as the headline.
    fn chart(
        &self,
        title: &'static str,
        figure: fn(&DayFigures) -> i64,
        unit: &str,
        note: String,
    ) -> Chart {
        let highest = self.report.days.iter().map(figure).max().unwrap_or(0);
        let bar = |day: &DayFigures| Bar {
            height: HEIGHT * figure(day) / highest.max(1),
            label: format!("{}: {}{unit}", LOCALE.short_date(&day.date), figure(day)),
            is_ahead: day.date > self.stand.today,
        };
        Chart {
            title,
            headline: format!("{}{unit}", self.report.total(figure)),
            note,
            highest: format!("{highest}{unit}"),
            bars: self.report.days.iter().map(bar).collect(),
        }
    }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page, Some(Tab::Reports)).await?;
    let (from, to) = (stand.today.plus(-27), stand.today.plus(7));
    page.form = page.query.clone().or("from_date", from).or("to_date", to);
    let report = read_report(page, &stand).await;
    let report = page.noting(report).unwrap_or_default();
    stand.show(page, "Reports", ReportsPage { stand: &stand, form: &page.form, report })
}

async fn read_report(page: &mut Page<'_>, stand: &Stand) -> Result<Report> {
    let (from_date, to_date) = (page.form.optional("from_date")?, page.form.optional("to_date")?);
    page.run(GetReport { venue: stand.venue_ref(), from_date, to_date }).await
}
