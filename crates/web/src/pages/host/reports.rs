//! Reports, as charts and as a table.

use askama::Template;
use axum::response::Response;
use maitre_engine::Day;
use maitre_runtime::Result;
use serde::Deserialize;
use serde_json::json;

use super::Stand;
use crate::pages::{Form, Page};

/// Of a chart's bars, in its own units.
const HEIGHT: i64 = 100;

#[derive(Deserialize)]
struct Figures {
    date: Day,
    parties: i64,
    covers: i64,
    seat_minutes: i64,
    open_seat_minutes: i64,
    no_shows: i64,
    cancellations: i64,
    turned_away: i64,
}

#[derive(Deserialize)]
struct Source {
    source: String,
    covers: i64,
}

#[derive(Default, Deserialize)]
struct Report {
    days: Vec<Figures>,
    sources: Vec<Source>,
}

struct Chart {
    title: &'static str,
    headline: String,
    note: String,
    most: String,
    /// Each day's height, and its words.
    bars: Vec<(i64, String)>,
}

#[derive(Template)]
#[template(path = "host/reports.html")]
struct Reports {
    stand: Stand,
    form: Form,
    report: Report,
}

fn percent(part: i64, whole: i64) -> i64 {
    (200 * part + whole) / (2 * whole).max(1)
}

impl Figures {
    fn occupancy(&self) -> i64 {
        percent(self.seat_minutes.min(self.open_seat_minutes), self.open_seat_minutes)
    }
}

impl Reports {
    fn sum(&self, figure: fn(&Figures) -> i64) -> i64 {
        self.report.days.iter().map(figure).sum()
    }

    fn charts(&self) -> [Chart; 4] {
        let chart = |title, figure: fn(&Figures) -> i64, unit: &str, total: i64, note: String| {
            let most = self.report.days.iter().map(figure).max().unwrap_or(0);
            let bar = |day: &Figures| {
                (
                    HEIGHT * figure(day) / most.max(1),
                    format!("{}: {}{unit}", day.date.spelt("%a %-d %b"), figure(day)),
                )
            };
            Chart {
                title,
                headline: format!("{total}{unit}"),
                note,
                most: format!("{most}{unit}"),
                bars: self.report.days.iter().map(bar).collect(),
            }
        };
        let (parties, no_shows) = (self.sum(|day| day.parties), self.sum(|day| day.no_shows));
        let occupancy = percent(
            self.sum(|day| day.seat_minutes.min(day.open_seat_minutes)),
            self.sum(|day| day.open_seat_minutes),
        );
        [
            chart(
                "Covers",
                |day| day.covers,
                "",
                self.sum(|day| day.covers),
                format!("in {parties} parties"),
            ),
            chart(
                "Occupancy",
                Figures::occupancy,
                "%",
                occupancy,
                "of all seats, from first seating to last turn".into(),
            ),
            chart(
                "No-shows",
                |day| day.no_shows,
                "",
                no_shows,
                format!("{}% of parties", percent(no_shows, parties + no_shows)),
            ),
            chart(
                "Turned away",
                |day| day.turned_away,
                "",
                self.sum(|day| day.turned_away),
                "covers that asked and found no room".into(),
            ),
        ]
    }

    fn share(&self, source: &Source) -> i64 {
        percent(source.covers, self.sum(|day| day.covers))
    }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page).await?;
    page.form = page
        .query
        .clone()
        .or("from_date", stand.venue.today.plus(-27))
        .or("to_date", stand.venue.today.plus(7));
    let report = page
        .call(
            "get_report",
            page.form.filled(json!({"venue": stand.venue.rid}), &["from_date", "to_date"]),
        )
        .await;
    let reports =
        Reports { report: page.noting(report).unwrap_or_default(), stand, form: page.form.clone() };
    reports.stand.show(page, "Reports", &reports)
}
