//! Fills a book from the records of a sandbox's seed.

use maitre_booking::{Floor, NewBooking, inputs, record_new, seat_if_possible};
use maitre_engine::{
    Area, Contact, Email, Extras, Flag, GivenTime, Gpid, Guest, Labels, Line, List, Minutes, Name,
    PartySize, Reservation, Sitting, Slug, State, TableId, Text, Venue,
};
use maitre_runtime::{Actor, Error, Maitre, Result, VenueRef, WriteContext};
use maitre_store::{
    Message, Sender,
    tables::{guests, messages, venues},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GuestRecord {
    /// The venue's key. It may be left out where there is only one venue.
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
    /// A party that is yet to come gets other tables if these are taken.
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

/// Adds all the records, or none of them. An error's field is a path such as
/// `reservations[3].area`.
pub async fn seed_records(
    maitre: &Maitre,
    actor: &Actor,
    guests: Vec<GuestRecord>,
    reservations: Vec<ReservationRecord>,
) -> Result<()> {
    let work = move |ctx: &mut WriteContext| {
        for (n, guest) in guests.into_iter().enumerate() {
            let venue = venue_or_only(ctx, guest.venue.clone());
            venue.and_then(|venue| seed_guest(ctx, &venue, guest)).map_err(within("guests", n))?;
        }
        for (n, record) in reservations.into_iter().enumerate() {
            let venue = venue_or_only(ctx, record.venue.clone());
            venue
                .and_then(|venue| seed_reservation(ctx, &venue, record))
                .map_err(within("reservations", n))?;
        }
        Ok(())
    };
    maitre.perform(actor, "restore_records", work).await
}

fn within(list: &'static str, n: usize) -> impl Fn(Error) -> Error {
    move |error| {
        let field = error.details.field.as_ref().map(|field| format!(".{field}"));
        error.at(format!("{list}[{n}]{}", field.unwrap_or_default()))
    }
}

fn venue_or_only(ctx: &mut WriteContext, key: Option<Slug>) -> Result<std::sync::Arc<Venue>> {
    let name = match key {
        Some(key) => VenueRef::Key(key),
        None => match venues::find(ctx.tx, &Default::default(), 2)?[..] {
            [only] => VenueRef::Rid(only),
            _ => return Err(Error::invalid("venue", "is required, unless there is only one")),
        },
    };
    ctx.lock_named_venue(&name).map_err(|error| error.at("venue"))
}

/// Inserts the guest, or adds these details to their record. Nothing on record is removed.
fn seed_guest(ctx: &mut WriteContext, venue: &Venue, record: GuestRecord) -> Result<Gpid> {
    let GuestRecord { first_name, last_name, email, notes, allergies, tags, .. } = record;
    let contact = Contact {
        first_name,
        last_name,
        email,
        phone: inputs::phone(venue, record.phone.as_ref())?,
    };
    let known = guests::find_match(ctx.tx, venue, &contact)?;
    let known = known.map(|gpid| guests::get(ctx.tx, gpid)).transpose()?.flatten();
    let mut guest = known.clone().unwrap_or_else(|| Guest::new(venue.rid, &contact));
    guest.absorb(Guest {
        notes: notes.unwrap_or_default(),
        allergies,
        tags,
        ..Guest::new(venue.rid, &contact)
    })?;
    match known {
        Some(known) if known == guest => Ok(guest.gpid),
        Some(_) => Ok(guests::update(ctx.tx, &guest, ctx.now).map(|()| guest.gpid)?),
        None => Ok(guests::insert(ctx.tx, &guest, ctx.now)?),
    }
}

fn seed_reservation(
    ctx: &mut WriteContext,
    venue: &Venue,
    record: ReservationRecord,
) -> Result<()> {
    let (state, sitting) =
        (record.state.unwrap_or(State::Confirmed), sitting_for(ctx, venue, &record)?);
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
    let known = guests::find_match(ctx.tx, venue, &contact)?;
    let gpid = guests::link(ctx.tx, venue.rid, known, &contact, ctx.now)?;
    let began = venue.zone().instant(sitting.at).0.min(ctx.now);
    let extras = Extras { special_request, allergies, dietary, needs, ..Extras::default() };
    let new = NewBooking::new(contact, extras, ctx.caller.id().clone(), ctx.secret("").digest());
    let source = record.source.unwrap_or_else(|| Line::stored("Import"));
    let reservation = Reservation {
        state,
        seated_at: matches!(state, State::Seated | State::Completed).then_some(began),
        gpid,
        notes: record.notes,
        external_reference: record.external_reference,
        reminds: false,
        created_at: began,
        ..new.into_reservation(venue, sitting, source, ctx.now)
    };
    let number = record_new(ctx, venue, reservation, Floor::Update)?.number;
    for MessageRecord { from, text } in record.messages.0 {
        let sender = from.unwrap_or(Sender::Guest);
        messages::insert(
            ctx.tx,
            venue.rid,
            &Message { id: 0, number, sender, text, created_at: ctx.now },
        )?;
    }
    Ok(())
}

fn sitting_for(
    ctx: &mut WriteContext,
    venue: &Venue,
    record: &ReservationRecord,
) -> Result<Sitting> {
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
    if state.has_table() { seat_if_possible(ctx, venue, state, wanted) } else { Ok(wanted) }
}
