//! Reads what a guest has chosen and typed into the input of the operation that it asks for.

use maitre_booking::{UpgradeChoices, VenueView};
use maitre_engine::{Flag, Labels, Line, List, LocalTime, PartySize};
use maitre_reservations::{BookReservation, CreateHold, NewEnquiry};
use maitre_runtime::{Error, Result, VenueRef};
use serde_json::json;

use crate::{
    http::given_time,
    pages::{Form, Page, fields::read_field},
};

/// The field for how many of an upgrade are wanted is named by this and the upgrade's id.
pub(super) const UPGRADE: &str = "upgrade.";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Book,
    Request,
    Waitlist,
}

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub aim: Aim,
    pub at: LocalTime,
    pub party: PartySize,
}

impl Choice {
    /// A time's button sends both its aim and its time, as `book 2026-11-14T19:00`.
    pub(super) async fn read(page: &mut Page<'_>, venue: &VenueView) -> Result<Choice> {
        let choice = page.form.get("choice").to_owned();
        let (aim, at) = match choice.split_once(' ') {
            Some((aim, at)) => (aim, read_field("time", at)?),
            None => (&*choice, page.typed_time(venue.summary.rid).await?),
        };
        let aim = match aim {
            "request" => Aim::Request,
            "waitlist" => Aim::Waitlist,
            _ => Aim::Book,
        };
        let party = page.form.get("party_size").parse::<u16>().ok().and_then(PartySize::new);
        Ok(Choice {
            aim,
            at,
            party: party.ok_or_else(|| Error::invalid("party_size", "is required"))?,
        })
    }

    pub(super) fn hold(self, form: &Form, venue: &VenueView) -> Result<CreateHold> {
        Ok(CreateHold {
            party_size: Some(self.party),
            needs: Some(needs(form)),
            area: form.or_default("area")?,
            ..CreateHold::new(VenueRef::Rid(venue.summary.rid), given_time(self.at)?)
        })
    }

    /// The booking, without its hold.
    pub(super) fn booking(self, form: &Form, venue: &VenueView) -> Result<BookReservation> {
        let others = form.get("other_allergies").split(',').map(str::trim);
        let allergies = ticked(form, "allergy.").chain(others.filter(|other| !other.is_empty()));
        Ok(BookReservation {
            venue: Some(VenueRef::Rid(venue.summary.rid)),
            date_time: Some(given_time(self.at)?),
            party_size: Some(self.party),
            needs: Some(needs(form)),
            area: form.or_default("area")?,
            first_name: form.or_default("first_name")?,
            last_name: form.or_default("last_name")?,
            email: form.or_default("email")?,
            phone: form.or_default("phone")?,
            special_request: form.or_default("special_request")?,
            allergies: read_field("allergies", Vec::from_iter(allergies))?,
            dietary: read_field("dietary", Vec::from_iter(ticked(form, "diet.")))?,
            upgrades: upgrades(form)?,
            ..BookReservation::default()
        })
    }

    /// For a request, or for a place on the waitlist.
    pub(super) fn enquiry(self, form: &Form, venue: &VenueView) -> Result<NewEnquiry> {
        let waits = self.aim == Aim::Waitlist;
        let booking = self.booking(form, venue)?;
        Ok(NewEnquiry {
            venue: Some(VenueRef::Rid(venue.summary.rid)),
            venues: List::default(),
            date_time: given_time(self.at)?,
            to_date: None,
            auto_accept: if waits { form.or_default("auto_accept")? } else { Flag(false) },
            flexible_minutes: if waits { form.optional("flexible_minutes")? } else { None },
            party_size: self.party,
            first_name: booking.first_name,
            last_name: booking.last_name,
            email: booking.email,
            phone: booking.phone,
            special_request: booking.special_request,
            area: booking.area,
            allergies: booking.allergies,
            dietary: booking.dietary,
            needs: needs(form),
            upgrades: booking.upgrades,
        })
    }
}

/// The names, after `prefix`, of the boxes that are ticked.
fn ticked<'a>(form: &'a Form, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    form.under(prefix).map(|(name, _)| name)
}

pub(super) fn needs(form: &Form) -> Labels {
    let boxes = [("wheelchair", "wheelchair"), ("high_chair", "high chair")];
    let ticked = boxes.into_iter().filter(|(field, _)| form.has(field));
    List(ticked.map(|(_, need)| Line::stored(need)).collect())
}

pub(super) fn upgrades(form: &Form) -> Result<UpgradeChoices> {
    let wanted = form.under(UPGRADE).filter(|(_, count)| *count != "0");
    let choices = wanted.map(|(id, count)| json!({"upgrade_id": id, "quantity": count}));
    read_field("upgrades", Vec::from_iter(choices))
}
