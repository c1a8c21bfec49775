//! Takes in records that were made elsewhere. They are facts, so no rule refuses them and nobody is
//! told of them. Only this holds: a table is never shared.

use maitre_engine::*;
use maitre_store::{Message, Sender};
use serde::{Deserialize, Serialize};

use crate::{
    Actor, Code, Error, Maitre, Result,
    operations::{NewBooking, VenueRef, inputs},
    runtime::WriteContext,
};

/// Each placing first tries again for all who have no table, so with this many, the rest are left
/// for the book to place when it next opens the day.
const HOPELESS: usize = 20;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GuestRecord {
    /// A key. It may be left out where there is only one venue.
    pub venue: Option<Slug>,
    pub first_name: Option<Name>,
    pub last_name: Option<Name>,
    pub email: Option<Email>,
    pub phone: Option<Line<40>>,
    pub notes: Option<Text<4000>>,
    pub allergies: Labels,
    pub tags: Labels,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReservationRecord {
    pub venue: Option<Slug>,
    pub date_time: GivenTime,
    pub party_size: PartySize,
    /// Confirmed if left out.
    pub state: Option<State>,
    pub first_name: Option<Name>,
    pub last_name: Option<Name>,
    pub email: Option<Email>,
    pub phone: Option<Line<40>>,
    pub special_request: Option<Text<2000>>,
    #[serde(default)]
    pub allergies: Labels,
    #[serde(default)]
    pub dietary: Labels,
    #[serde(default)]
    pub needs: Labels,
    pub area: Option<Area>,
    /// A party that is yet to come gets others if these are taken.
    #[serde(default)]
    pub tables: List<TableId, 50>,
    #[serde(default)]
    pub pinned: Flag,
    pub duration_minutes: Option<Minutes>,
    pub notes: Option<Text<4000>>,
    pub external_reference: Option<Line<100>>,
    pub source: Option<Line<120>>,
    #[serde(default)]
    pub messages: List<MessageRecord, 100>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MessageRecord {
    /// The guest if left out.
    pub from: Option<Sender>,
    pub text: Text<2000>,
}

impl Maitre {
    /// All or none. An error's field is a path such as `reservations[3].area`.
    pub async fn restore(
        &self,
        actor: &Actor,
        guests: Vec<GuestRecord>,
        reservations: Vec<ReservationRecord>,
    ) -> Result<()> {
        let work = move |ctx: &mut WriteContext| {
            for (n, guest) in guests.into_iter().enumerate() {
                let venue = ctx.venue_or_only(guest.venue.clone());
                venue
                    .and_then(|venue| ctx.restore_guest(&venue, guest))
                    .map_err(within("guests", n))?;
            }
            for (n, record) in reservations.into_iter().enumerate() {
                let venue = ctx.venue_or_only(record.venue.clone());
                venue
                    .and_then(|venue| ctx.restore_reservation(&venue, record))
                    .map_err(within("reservations", n))?;
            }
            Ok(())
        };
        self.perform(actor, "restore_records", work).await
    }
}

fn within(list: &'static str, n: usize) -> impl Fn(Error) -> Error {
    move |error| {
        let field = error.details.field.as_ref().map(|field| format!(".{field}"));
        error.at(format!("{list}[{n}]{}", field.unwrap_or_default()))
    }
}

impl WriteContext<'_, '_> {
    fn venue_or_only(&mut self, key: Option<Slug>) -> Result<std::sync::Arc<Venue>> {
        let name = match key {
            Some(key) => VenueRef::Key(key),
            None => match self.tx.find_venues(&Default::default(), 2)?[..] {
                [only] => VenueRef::Rid(only),
                _ => return Err(Error::invalid("venue", "is required, unless there is only one")),
            },
        };
        self.venue(&name).map_err(|error| error.at("venue"))
    }

    /// What is on record already stays, and is added to.
    fn restore_guest(&mut self, venue: &Venue, record: GuestRecord) -> Result<Gpid> {
        let GuestRecord { first_name, last_name, email, notes, allergies, tags, .. } = record;
        let contact = Contact {
            first_name,
            last_name,
            email,
            phone: inputs::phone(venue, record.phone.as_ref())?,
        };
        let known = self.tx.match_guest(venue, &contact)?;
        let known = known.map(|gpid| self.tx.guest(gpid)).transpose()?.flatten();
        let mut guest = known.clone().unwrap_or_else(|| Guest::new(venue.rid, &contact));
        guest.absorb(Guest {
            notes: notes.unwrap_or_default(),
            allergies,
            tags,
            ..Guest::new(venue.rid, &contact)
        })?;
        match known {
            Some(known) if known == guest => Ok(guest.gpid),
            Some(_) => Ok(self.tx.update_guest(&guest, self.now).map(|()| guest.gpid)?),
            None => Ok(self.tx.insert_guest(&guest, self.now)?),
        }
    }

    fn restore_reservation(&mut self, venue: &Venue, record: ReservationRecord) -> Result<()> {
        let (state, sitting) =
            (record.state.unwrap_or(State::Confirmed), self.sitting_for(venue, &record)?);
        let ReservationRecord {
            first_name,
            last_name,
            email,
            special_request,
            allergies,
            dietary,
            needs,
            ..
        } = record;
        let contact = Contact {
            first_name,
            last_name,
            email,
            phone: inputs::phone(venue, record.phone.as_ref())?,
        };
        let known = self.tx.match_guest(venue, &contact)?;
        let gpid = self.tx.link_guest(venue.rid, known, &contact, self.now)?;
        let began = venue.zone().instant(sitting.at).0.min(self.now);
        let extras = Extras { special_request, allergies, dietary, needs, upgrades: Vec::new() };
        let new =
            NewBooking::new(contact, extras, self.caller.id().clone(), self.secret("").digest());
        let source = record.source.unwrap_or_else(|| Line::stored("Import"));
        let mut reservation = Reservation {
            state,
            seated_at: matches!(state, State::Seated | State::Completed).then_some(began),
            gpid,
            notes: record.notes,
            external_reference: record.external_reference,
            reminds: false,
            created_at: began,
            ..new.into_reservation(venue, sitting, source, self.now)
        };
        reservation.number = self.tx.insert_reservation(&reservation)?;
        for MessageRecord { from, text } in record.messages.0 {
            let (number, sender) = (reservation.number, from.unwrap_or(Sender::Guest));
            self.tx.insert_message(
                venue.rid,
                &Message { id: 0, number, sender, text, created_at: self.now },
            )?;
        }
        self.enter(venue, &reservation)
    }

    fn sitting_for(&mut self, venue: &Venue, record: &ReservationRecord) -> Result<Sitting> {
        let (at, party) = (inputs::local_time(venue, record.date_time)?, record.party_size);
        let ask = inputs::ask(venue, party, None, record.area.as_ref(), Some(&record.needs))?;
        let (day, state) = (venue.service_day(at), record.state.unwrap_or(State::Confirmed));
        if let Some(n) = record.tables.iter().position(|id| !venue.has_table(id)) {
            return Err(Error::invalid(format!("tables[{n}]"), "is not one of the venue's tables"));
        }
        let wanted = Sitting {
            day,
            at,
            party,
            minutes: record.duration_minutes.unwrap_or(venue.turn_near(day, at, party)),
            custom_minutes: record.duration_minutes.is_some(),
            wishes: ask.wishes,
            tables: record.tables.to_vec(),
            pinned: record.pinned.0 && state.has_table(),
            by_staff: true,
        };
        if state.has_table() { self.seat_anyhow(venue, state, wanted) } else { Ok(wanted) }
    }

    /// On its own tables if they are free, or else on any, or else unassigned.
    pub(crate) fn seat_anyhow(
        &mut self,
        venue: &Venue,
        state: State,
        wanted: Sitting,
    ) -> Result<Sitting> {
        let Sitting { day, at, party, minutes, custom_minutes, .. } = wanted;
        let ask = Ask {
            party,
            wishes: wanted.wishes.clone(),
            minutes: custom_minutes.then_some(minutes),
        };
        let request = Request {
            overrides: true,
            seated_at: (state == State::Seated).then(|| venue.zone().instant(at).0.min(self.now)),
            ..Request::new(at, ask, Channel::Staff)
        };
        let is_worth_trying = self.day_books(venue.rid, day)?[1].unassigned() < HOPELESS;
        let own = Some(&*wanted.tables).filter(|tables| !tables.is_empty());
        for tables in own.map(Some).into_iter().chain([None]).filter(|_| is_worth_trying) {
            match self.place(venue, &Request { tables, ..request.clone() }) {
                Ok(Placement { sitting, .. }) => {
                    return Ok(Sitting { pinned: sitting.pinned && wanted.pinned, ..sitting });
                }
                Err(error)
                    if [Code::SlotUnavailable, Code::InvalidRequest].contains(&error.code) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Sitting { tables: Vec::new(), pinned: false, ..wanted })
    }
}
