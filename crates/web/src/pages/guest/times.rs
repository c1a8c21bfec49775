//! A venue's booking page: the party, the day, and the times that are free in each area.

use askama::Template;
use axum::response::Response;
use maitre_booking::{EventView, VenueView};
use maitre_engine::{Area, Day, Money, Reason};
use maitre_reservations::{AreaSlots, GetVenue, NoTimes, SearchAvailability, Slot, Slots};
use maitre_runtime::{Code, Error, Result, VenueRef};

use super::{about, choice::needs, details};
use crate::pages::{Exposure, Form, Page, exposed, wording::capitalised};

/// The times of one area, or with no area, of all.
struct Group<'a> {
    area: Option<&'a Area>,
    minimum_spend: Option<Money>,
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
    /// None if the search was refused.
    found: Option<Slots>,
    url: String,
    mcp: String,
}

impl Times {
    fn groups(&self) -> Vec<Group<'_>> {
        let Some(found) = &self.found else { return Vec::new() };
        let group = |area| {
            let is_in = |slot: &&Slot| Option::is_none_or(area, |area| slot.is_in_area(area));
            Group { area, minimum_spend: None, slots: found.slots.iter().filter(is_in).collect() }
        };
        let is_opt_in =
            |area: &Area| self.venue.area_rules.iter().any(|it| it.opt_in && it.name == *area);
        let usual: Vec<_> = self.venue.areas.iter().filter(|area| !is_opt_in(area)).collect();
        let has_choice = usual.len() > 1;
        let usual = usual.into_iter().filter(|_| has_choice).map(Some);
        let opt_in = found.opt_in_areas.iter().map(|AreaSlots { area, minimum_spend, slots }| {
            Group { area: Some(area), minimum_spend: *minimum_spend, slots: slots.iter().collect() }
        });
        let groups = [None].into_iter().chain(usual).map(group).chain(opt_in);
        groups.filter(|group| !group.slots.is_empty()).collect()
    }

    /// Why there is no time, even in an area that must be asked for.
    fn nothing(&self) -> Option<&NoTimes> {
        self.found.as_ref().filter(|found| found.opt_in_areas.is_empty())?.nothing.as_ref()
    }

    fn why_no_times(&self) -> Option<Reason> {
        self.nothing().map(|nothing| nothing.why)
    }

    fn other_events(&self) -> Vec<&EventView> {
        self.venue.events.iter().filter(|event| event.date != self.day).collect()
    }

    fn is_on_sale(&self, event: &EventView) -> bool {
        let zone = &self.venue.summary.timezone;
        zone.minute(event.on_sale_at) <= zone.minute(self.venue.local_time)
    }

    fn offers_enquiry(&self) -> bool {
        self.found
            .as_ref()
            .and_then(|it| it.nothing.as_ref())
            .is_none_or(NoTimes::is_worth_enquiring)
    }

    fn is_too_large(&self) -> bool {
        self.found
            .as_ref()
            .and_then(|it| it.nothing.as_ref())
            .is_some_and(NoTimes::is_about_party_size)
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
    } else if venue.archived {
        return Err(Error::new(
            Code::NotFound,
            format!("{} no longer takes bookings.", venue.summary.name),
        ));
    } else if !page.is_post {
        page.form = page.query.clone();
    } else if let Some(response) = details::answer(page, &venue).await? {
        return exposed(Exposure::Public, Ok(response));
    }
    page.form = page.form.clone().or("party_size", 2).or("date", venue.today);
    let found = search(page, &venue).await;
    let found = page.noting(found);
    let day = page.form.get("date").parse().unwrap_or(venue.today);
    let [url, mcp] =
        [format!("/r/{}", venue.summary.id), "/mcp".into()].map(|path| page.maitre().url(&path));
    let title = format!("Book a table at {}", venue.summary.name);
    let times = Times { venue, form: page.form.clone(), day, found, url, mcp };
    exposed(Exposure::Public, page.show(&title, times))
}

async fn search(page: &mut Page<'_>, venue: &VenueView) -> Result<Slots> {
    let (party_size, date) = (page.form.field("party_size")?, page.form.field("date")?);
    let search = SearchAvailability::new(VenueRef::Rid(venue.summary.rid), date, party_size);
    page.run(SearchAvailability { needs: Some(needs(&page.form)), ..search }).await
}
