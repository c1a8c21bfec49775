//! A venue's booking page: the party, the day, and the times that are free in each area.

use askama::Template;
use axum::response::Response;
use maitre_booking::VenueView;
use maitre_engine::{Area, Day, Reason};
use maitre_reservations::{GetVenue, NoTimes, SearchAvailability, Slot, Slots};
use maitre_runtime::{Error, Result, VenueRef};

use super::{about, choice::needs, details};
use crate::pages::{Exposure, Form, Page, exposed, wording::capitalised};

/// The times of one area, or with no area, of all.
struct Group<'a> {
    area: Option<&'a Area>,
    slots: Vec<&'a Slot>,
}

impl Group<'_> {
    fn heading(&self) -> String {
        self.area.map_or("Any table".into(), |area| capitalised(area))
    }
}

#[derive(Template)]
#[template(path = "guest/times.html")]
struct Times {
    venue: VenueView,
    form: Form,
    day: Day,
    slots: Vec<Slot>,
    nothing: Option<NoTimes>,
    url: String,
    mcp: String,
}

impl Times {
    fn groups(&self) -> Vec<Group<'_>> {
        let group = |area| {
            let is_in = |slot: &&Slot| Option::is_none_or(area, |area| slot.is_in_area(area));
            Group { area, slots: self.slots.iter().filter(is_in).collect() }
        };
        let areas = self.venue.areas.iter().filter(|_| self.venue.areas.len() > 1);
        let groups = [None].into_iter().chain(areas.map(Some)).map(group);
        groups.filter(|group| !group.slots.is_empty()).collect()
    }

    fn why_no_times(&self) -> Option<Reason> {
        self.nothing.as_ref().map(|nothing| nothing.why)
    }

    fn offers_enquiry(&self) -> bool {
        self.nothing.as_ref().is_none_or(NoTimes::is_worth_enquiring)
    }

    fn is_too_large(&self) -> bool {
        self.nothing.as_ref().is_some_and(NoTimes::is_about_party_size)
    }

    fn sizes(&self) -> Vec<(String, String)> {
        let most = self
            .venue
            .max_party_size
            .map_or(0, |size| size.get())
            .max(self.form.get("party_size").parse().unwrap_or(0));
        (1..=most.clamp(12, 200))
            .map(|size| {
                (size.to_string(), format!("{size} {}", if size == 1 { "guest" } else { "guests" }))
            })
            .collect()
    }

    fn days_ahead(&self) -> String {
        match self.venue.policies.booking.window_days.get() {
            0 => "on the day".into(),
            1 => "the day before".into(),
            days => format!("{days} days ahead"),
        }
    }

    fn week(&self) -> Vec<Day> {
        let first = self.day.plus(-2).max(self.venue.today);
        (0..7).map(|n| first.plus(n)).collect()
    }

    /// This page's address for another day.
    fn on(&self, day: &Day) -> String {
        let party: u16 = self.form.get("party_size").parse().unwrap_or(2);
        format!(
            "r/{}?party_size={party}&date={day}{}",
            self.venue.summary.id,
            if self.form.has("wheelchair") { "&wheelchair=true" } else { "" }
        )
    }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let venue = page.run(GetVenue { venue: page.route.field("venue")?, date_time: None }).await?;
    if venue.summary.provider.is_some() {
        return Err(Error::not_found("booking page"));
    } else if !page.is_post {
        page.form = page.query.clone();
    } else if let Some(response) = details::answer(page, &venue).await? {
        return exposed(Exposure::Public, Ok(response));
    }
    page.form = page.form.clone().or("party_size", 2).or("date", venue.today);
    let found = search(page, &venue).await;
    let (slots, nothing) =
        page.noting(found).map(|found| (found.slots, found.nothing)).unwrap_or_default();
    let day = page.form.get("date").parse().unwrap_or(venue.today);
    let [url, mcp] =
        [format!("/r/{}", venue.summary.id), "/mcp".into()].map(|path| page.maitre().url(&path));
    let title = format!("Book a table at {}", venue.summary.name);
    let times = Times { venue, form: page.form.clone(), day, slots, nothing, url, mcp };
    exposed(Exposure::Public, page.show(&title, times))
}

async fn search(page: &mut Page<'_>, venue: &VenueView) -> Result<Slots> {
    let (party_size, date) = (page.form.field("party_size")?, page.form.field("date")?);
    let search = SearchAvailability::new(VenueRef::Rid(venue.summary.rid), date, party_size);
    page.run(SearchAvailability { needs: Some(needs(&page.form)), ..search }).await
}
