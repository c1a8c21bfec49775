//! Reports, as charts and as a table.

use askama::Template;
use axum::response::Response;
use maitre_booking::{
    DayFigures, Figures, GetGroupReport, GetReport, GroupReport, MoneyFigures, Report,
};
use maitre_engine::Money;
use maitre_runtime::Result;

use super::stand::{Stand, Tab};
use crate::pages::{Form, Page};

/// The height of a chart's tallest bar, in SVG units.
const HEIGHT: i64 = 100;

struct Chart {
    title: String,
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
    /// Empty unless the venue has a group.
    group: GroupReport,
}

/// Each column's sums, of which there is one for each currency.
fn money_columns(figures: &Figures) -> [Vec<Money>; 6] {
    let columns: [fn(&MoneyFigures) -> Money; 6] = [
        |it| it.taken,
        |it| it.refunded,
        |it| it.held,
        |it| it.served,
        |it| it.fees,
        |it| it.disputed,
    ];
    columns.map(|column| figures.money.iter().map(column).collect())
}

impl ReportsPage<'_> {
    fn charts(&self) -> [Chart; 4] {
        let report = &self.report;
        let say = |key| self.stand.say(key);
        let parties = say("reports-in-parties").count(report.total.parties).into();
        let of_all_seats = say("reports-of-all-seats").into();
        let no_shows = say("reports-of-parties").with("percent", report.no_show_percent()).into();
        let turned_away = say("reports-found-no-room").into();
        [
            self.chart("reports-covers", |day| day.figures.covers, "", parties),
            Chart {
                headline: format!("{}%", report.occupancy_percent()),
                ..self.chart("reports-occupancy", DayFigures::occupancy_percent, "%", of_all_seats)
            },
            self.chart("settings-no-shows", |day| day.figures.no_shows, "", no_shows),
            self.chart("reports-turned-away", |day| day.turned_away, "", turned_away),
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
            label: format!("{}: {}{unit}", self.stand.locale.short_date(&day.date), figure(day)),
            is_ahead: day.date > self.stand.today,
        };
        Chart {
            title: self.stand.say(title).into(),
            headline: format!("{}{unit}", self.report.sum(figure)),
            note,
            highest: format!("{highest}{unit}"),
            bars: self.report.days.iter().map(bar).collect(),
        }
    }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page, Some(Tab::Reports)).await?;
    let (from, to) = (stand.today.plus(-27), stand.today.plus(7));
    page.form = page.form.emptied().or_all(&page.query).or("from_date", from).or("to_date", to);
    let report = read_report(page, &stand).await;
    let (report, group) = page.noting(report).unwrap_or_default();
    stand.show(
        page,
        &stand.say("reports-title").to_string(),
        ReportsPage { stand: &stand, form: &page.form, report, group },
    )
}

async fn read_report(page: &mut Page<'_>, stand: &Stand) -> Result<(Report, GroupReport)> {
    let (from_date, to_date) = (page.form.optional("from_date")?, page.form.optional("to_date")?);
    let report = page.run(GetReport { venue: stand.venue_ref(), from_date, to_date }).await?;
    let group = match stand.settings.group {
        Some(_) => {
            page.run(GetGroupReport { venue: stand.venue_ref(), from_date, to_date }).await?
        }
        None => GroupReport::default(),
    };
    Ok((report, group))
}
