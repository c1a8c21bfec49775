//! A venue's booking page: the party, the day, and the times that are free in each area and shift.

use std::sync::Arc;

use askama::Template;
use axum::response::Response;
use maitre_booking::{EventView, MenuView, VenueView};
use maitre_engine::{Area, Day, Money, OrBlank, Reason, Venue};
use maitre_reservations::{AreaSlots, GetVenue, NoTimes, SearchAvailability, Slot, Slots};
use maitre_runtime::{Error, Result, VenueRef};
use maitre_text::Locale;

use super::{
    about,
    choice::Aim,
    party_form::NEEDS,
    tap,
    visit::{Visit, image_address, with_new_key},
};
use crate::pages::{Exposure, Form, Page, cookies::OwnHold, exposed, wording::capitalised};

/// Larger parties choose the last entry, and give their number with their request.
const FEWEST_SIZES_LISTED: u16 = 20;

/// The times of one area, or with no area, of all.
struct Group<'a> {
    area: Option<&'a Area>,
    minimum_spend: Option<Money>,
    slots: Vec<&'a Slot>,
}

/// The times of one shift.
struct ShiftTimes<'a> {
    name: Option<String>,
    menu: Option<MenuView>,
    /// What must be paid or left on booking, apart from a menu.
    cost: Option<String>,
    slots: &'a [&'a Slot],
}

#[derive(Template)]
#[template(path = "guest/times.html")]
struct Times<'a> {
    t: Locale,
    visit: &'a Visit,
    venue: &'a Venue,
    view: VenueView,
    form: Form,
    day: Day,
    /// None if the search was refused.
    found: Option<Slots>,
    url: String,
    mcp: String,
}

impl Times<'_> {
    fn groups(&self) -> Vec<Group<'_>> {
        let Some(found) = &self.found else { return Vec::new() };
        let group = |area| {
            let is_in = |slot: &&Slot| Option::is_none_or(area, |area| slot.is_in_area(area));
            Group { area, minimum_spend: None, slots: found.slots.iter().filter(is_in).collect() }
        };
        let usual: Vec<_> =
            self.view.areas.iter().filter(|area| !self.venue.is_opt_in(area)).collect();
        let has_choice = usual.len() > 1;
        let usual = usual.into_iter().filter(|_| has_choice).map(Some);
        let opt_in = found.opt_in_areas.iter().map(|AreaSlots { area, minimum_spend, slots }| {
            Group { area: Some(area), minimum_spend: *minimum_spend, slots: slots.iter().collect() }
        });
        let groups = [None].into_iter().chain(usual).map(group).chain(opt_in);
        groups.filter(|group| !group.slots.is_empty()).collect()
    }

    fn heading(&self, group: &Group) -> String {
        group.area.map_or_else(|| self.t.say("any-table").into(), |area| capitalised(area))
    }

    fn shifts<'s>(&self, group: &'s Group) -> Vec<ShiftTimes<'s>> {
        let shift_of = |slot: &Slot| self.venue.shift_at(self.day, slot.date_time);
        let has_several = self.venue.file.shifts_on(self.day).count() > 1;
        let same_shift = |one: &&Slot, next: &&Slot| shift_of(one) == shift_of(next);
        let times = |slots: &'s [&'s Slot]| {
            let (first, menu) = (slots[0], MenuView::at(self.venue, slots[0].date_time));
            let cost = match first.deposit {
                _ if !self.view.takes_cards || menu.as_ref().is_some_and(|menu| menu.prepaid) => {
                    None
                }
                Some(deposit) => Some(self.t.say_sum("times-deposit", &deposit).into()),
                None => first.card_required.then(|| self.t.say("times-card").into()),
            };
            let name =
                shift_of(first).and_then(|shift| shift.name.as_deref()).filter(|_| has_several);
            ShiftTimes { name: name.map(capitalised), menu, cost, slots }
        };
        group.slots.chunk_by(same_shift).map(times).collect()
    }

    /// Why there is no time, even in an area that must be asked for.
    fn nothing(&self) -> Option<&NoTimes> {
        self.found.as_ref().filter(|found| found.opt_in_areas.is_empty())?.nothing.as_ref()
    }

    fn why_no_times(&self, nothing: &NoTimes) -> String {
        match nothing.why {
            Reason::Full | Reason::Covers | Reason::Pacing => self.t.say("fully-booked").into(),
            Reason::Closed | Reason::BetweenSeatings => self.t.say("closed-that-day").into(),
            why => self.t.why_no_table(why, nothing.opens_at),
        }
    }

    fn other_events(&self) -> Vec<&EventView> {
        self.view.events.iter().filter(|event| event.date != self.day).collect()
    }

    fn is_on_sale(&self, event: &EventView) -> bool {
        self.venue.zone().minute(event.on_sale_at) <= self.venue.zone().minute(self.view.local_time)
    }

    /// What a party can do if no time suits it.
    fn enquiry(&self) -> Option<Aim> {
        match self.found.as_ref().and_then(|it| it.nothing.as_ref()) {
            _ if self.seatings_ahead().next().is_none() => None,
            Some(nothing) if nothing.is_about_party_size() => Some(Aim::Request),
            Some(nothing) if !nothing.is_worth_enquiring() => None,
            _ if self.lacks_way_to_pay() => Some(Aim::Request),
            _ => Some(Aim::Waitlist),
        }
    }

    fn lacks_way_to_pay(&self) -> bool {
        let needs_card =
            |party| self.seatings_ahead().all(|at| self.venue.needs_card_at(at, party));
        !self.view.takes_cards && self.form.field("party_size").is_ok_and(needs_card)
    }

    fn seatings_ahead(&self) -> impl Iterator<Item = maitre_engine::LocalTime> {
        let now = self.venue.zone().minute(self.view.local_time);
        self.venue.seatings(self.day).into_iter().filter(move |it| it.minute > now).map(|it| it.at)
    }

    fn seatings(&self, aim: &Aim) -> Vec<(String, String)> {
        let times =
            self.seatings_ahead().map(|at| (format!("{} {at}", aim.name()), self.t.clock(&at)));
        [Default::default()].into_iter().chain(times).collect()
    }

    fn sizes(&self) -> Vec<(String, String)> {
        let largest = self.view.max_party_size.map_or(0, |size| size.get());
        let chosen = self.form.get("party_size").parse().unwrap_or(0);
        let last = (largest.max(FEWEST_SIZES_LISTED) + 1).max(chosen).min(200);
        let label =
            |size| self.t.say(if size == last { "guests-or-more" } else { "guests" }).count(size);
        (1..=last).map(|size| (size.to_string(), label(size).into())).collect()
    }

    fn release(&self) -> Option<String> {
        let rules = &self.venue.file.booking;
        let key = if rules.window_days.get() == 0 { "release-same-day" } else { "release-ahead" };
        Some(
            self.t
                .say(key)
                .count(rules.window_days)
                .with("time", self.t.time_of_day(&rules.release_time?))
                .into(),
        )
    }

    fn week(&self) -> Vec<Day> {
        let first = self.day.plus(-2).max(self.view.today);
        (0..7).map(|n| first.plus(n)).collect()
    }

    fn is_closed(&self, day: &Day) -> bool {
        self.venue.file.shifts_on(*day).next().is_none()
    }

    fn path(&self) -> String {
        format!("r/{}", self.venue.file.key)
    }

    /// This page's address for another day.
    fn on(&self, day: &Day) -> String {
        let (day, query) = (
            day.to_string(),
            ["party_size", "need.wheelchair"].map(|name| (name, self.form.get(name))),
        );
        self.visit.link_with(self.path(), query.into_iter().chain([("date", &*day)]))
    }
}

/// The venue that the path names, if it has a booking page.
pub(super) async fn open_venue(page: &mut Page<'_>) -> Result<Arc<Venue>> {
    let name: VenueRef = page.route.field("venue").map_err(|_| Error::not_found("venue"))?;
    let venue = page.maitre().query(&page.caller, move |reader| reader.venue(&name)).await?;
    if venue.provider().is_some() { Err(Error::not_found("booking page")) } else { Ok(venue) }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let venue = open_venue(page).await?;
    let view = page.run(GetVenue { venue: VenueRef::Rid(venue.rid), date_time: None }).await?;
    let visit = Visit::new(page, Some(venue.clone()), None);
    if view.archived {
        let text = visit.t.say("archived").with("restaurant", &venue.file.name).into();
        page.form.problem = Some(Error::not_found("venue"));
        return visit.show(page, &venue.file.name, super::Sorry { t: visit.t, text });
    } else if page.is_post {
        let next = tap::answer(page, &visit, &venue).await;
        if let Some(next) = page.noting(next) {
            return Ok(next);
        }
    }
    page.form = page.form.clone().or_all(&page.query).or("party_size", 2).or("date", view.today);
    let found = search(page, &venue).await;
    let found = page.noting(found);
    let (maitre, day) = (page.maitre(), page.form.get("date").parse().unwrap_or(view.today));
    let [url, mcp] =
        [format!("/r/{}", venue.file.key), "/mcp".into()].map(|path| maitre.url(&path));
    let (title, preview) = (
        visit.t.say("book-title").with("restaurant", &venue.file.name),
        about::preview(visit.t, &view, &url),
    );
    let times = Times {
        t: visit.t,
        visit: &visit,
        venue: &venue,
        view,
        form: with_new_key(&page.form),
        day,
        found,
        url,
        mcp,
    };
    exposed(Exposure::Public, visit.show_with(page, title, Some(preview), times))
}

async fn search(page: &mut Page<'_>, venue: &Venue) -> Result<Slots> {
    let (party_size, date) = (page.form.field("party_size")?, page.form.field("date")?);
    let search = SearchAvailability {
        needs: Some(NEEDS.read(&page.form)?),
        hold_id: OrBlank(OwnHold::read(page.exchange).map(|own| own.hold_id)),
        ..SearchAvailability::new(VenueRef::Rid(venue.rid), date, party_size)
    };
    page.run(search).await
}
