//! One service day, with all that a host stand shows of it.

use jiff::Timestamp;
use maitre_booking::{
    BlockView, EnquiryView, GuestView, OpenMessages, ReservationView, ShiftPlanView, ShiftView,
    parties_at_door, reservation_views, unanswered,
};
use maitre_engine::{
    ClockTime, Covers, Day, Enquiry, EnquiryKind, Guest, LocalTime, Reservation, Rid, Seating,
    Slug, State, Venue, minute_of,
};
use maitre_notify::UndeliveredView;
use maitre_payments::ChargeInTrouble;
use maitre_runtime::{
    Access, Caller, Effect, Maitre, Operation, Query, Reader, Result, Spec, VenueRef,
};
use maitre_store::{
    EnquiryFilter, GuestFilter, ReservationFilter, ReservationOrder, Tx,
    tables::{blocks, enquiries, guests, reservations},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MOST_PARTIES: usize = 5000;
const MOST_ENQUIRIES: usize = 400;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetService {
    pub venue: VenueRef,
    /// The venue's own today if left out.
    pub date: Option<Day>,
}

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "Service")]
pub struct ServiceView {
    pub date: Day,
    pub today: Day,
    pub local_time: LocalTime,
    pub reservations: Vec<ReservationView>,
    /// For today: the parties of the day before that still have their tables.
    pub carried_over: Vec<ReservationView>,
    /// The records of those parties' guests.
    pub guests: Vec<GuestView>,
    /// The day's own, every request that awaits an answer, and for today, all who wait at the door.
    pub enquiries: Vec<EnquiryView>,
    /// For any day: guests' messages that staff have neither answered nor dismissed.
    pub unanswered: Vec<OpenMessages>,
    /// For any day: how many bookings list_stranded_reservations has.
    pub stranded: usize,
    /// For any day: the addresses and numbers that mail or texts did not reach this week.
    pub undelivered: Vec<UndeliveredView>,
    /// For any day: open disputes, and the last two weeks' failed or unanswered fees and refunds.
    pub charges_in_trouble: Vec<ChargeInTrouble>,
    /// Those that reach into the day, whenever they began.
    pub blocks: Vec<BlockView>,
    pub shifts: Vec<ShiftView>,
    /// One for each shift.
    pub shift_plans: Vec<ShiftPlanView>,
    pub pacing: Vec<Interval>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Interval {
    pub date_time: LocalTime,
    /// Those that arrive in it.
    pub covers: u32,
    pub max_covers: Option<Covers>,
}

impl ServiceView {
    /// The parties that were carried over, and then the day's own.
    pub fn parties(&self) -> impl Iterator<Item = &ReservationView> + Clone {
        self.carried_over.iter().chain(&self.reservations)
    }
}

impl Operation for GetService {
    const SPEC: Spec = Spec {
        name: "get_service",
        description: "Read one day at once: its bookings, guests, waitlist, pacing and unanswered messages. \
                      It is long: to find one booking, use list_venue_reservations.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = ServiceView;
}

impl Query for GetService {
    fn run(&self, reader: &mut Reader) -> Result<ServiceView> {
        let (venue, now) = (reader.own_venue(&self.venue)?, reader.now);
        let (rid, today) = (venue.rid, venue.today(now));
        let date = self.date.unwrap_or(today);
        let that_day = ReservationFilter { day: Some(date), ..Default::default() };
        let parties = reader.read(|tx| {
            reservations::list(tx, rid, &that_day, ReservationOrder::ByTime(None), MOST_PARTIES)
        })?;
        let carried_over =
            if date == today { carried_over(reader, &venue, today)? } else { Vec::new() };
        let guests = reader.read(|tx| guests_of(tx, (rid, date), &carried_over))?;
        let enquiries = reader.read(|tx| open_enquiries(tx, &venue, date, now))?;
        let reservations = reservation_views(reader, &venue, parties)?;
        let arrivals: Vec<_> = reservations
            .iter()
            .filter(|r| r.is_dining())
            .map(|r| (venue.zone().minute(r.date_time), r.party_size.get()))
            .collect();
        let interval = |(seating, max_covers): (Seating, _)| {
            let within = arrivals
                .iter()
                .filter(|(minute, _)| (seating.minute..seating.until).contains(minute));
            Interval {
                date_time: seating.at,
                covers: within.map(|&(_, covers)| u32::from(covers)).sum(),
                max_covers,
            }
        };
        Ok(ServiceView {
            date,
            today,
            local_time: venue.zone().local(minute_of(now)),
            shifts: ShiftView::all(&venue, date),
            pacing: venue.pacing(date).map(interval).collect(),
            shift_plans: reader.read(|tx| ShiftPlanView::all(tx, &venue, date))?,
            reservations,
            carried_over: reservation_views(reader, &venue, carried_over)?,
            guests: guests.into_iter().map(Into::into).collect(),
            enquiries: enquiries
                .into_iter()
                .map(|enquiry| EnquiryView::new(enquiry, &venue, now))
                .collect(),
            unanswered: unanswered(reader, &venue)?,
            stranded: reader.read(|tx| reservations::stranded(tx, &venue))?.len(),
            undelivered: reader.read(|tx| UndeliveredView::list(tx, &venue, today))?,
            charges_in_trouble: reader.read(|tx| ChargeInTrouble::list(tx, rid, now))?,
            blocks: reader.read(|tx| blocks_in(tx, &venue, date))?,
        })
    }
}

/// Yesterday's parties that are still seated, or whose turn is not over.
fn carried_over(reader: &Reader, venue: &Venue, today: Day) -> Result<Vec<Reservation>> {
    let (day, states) = (Some(today.plus(-1)), Some(&State::WITH_TABLE[..]));
    let (filter, order) =
        (ReservationFilter { day, states, ..Default::default() }, ReservationOrder::ByTime(None));
    let mut found =
        reader.read(|tx| reservations::list(tx, venue.rid, &filter, order, MOST_PARTIES))?;
    found.retain(|r| r.state == State::Seated || !r.is_past(venue, reader.now));
    Ok(found)
}

fn guests_of(tx: &mut Tx, dining: (Rid, Day), carried_over: &[Reservation]) -> Result<Vec<Guest>> {
    let mut all = guests::list(
        tx,
        &GuestFilter { dining: Some(dining), ..Default::default() },
        MOST_PARTIES,
    )?;
    for gpid in carried_over.iter().filter_map(|r| r.gpid) {
        if all.iter().all(|known| known.gpid != gpid) {
            all.extend(guests::get(tx, gpid)?);
        }
    }
    Ok(all)
}

fn open_enquiries(tx: &mut Tx, venue: &Venue, date: Day, now: Timestamp) -> Result<Vec<Enquiry>> {
    let mut all =
        if date == venue.today(now) { parties_at_door(tx, venue, now)? } else { Vec::new() };
    let open = EnquiryFilter { only_open: true, ..Default::default() };
    for filter in [
        EnquiryFilter { day: Some(date), ..open },
        EnquiryFilter { kind: Some(EnquiryKind::Request), ..open },
    ] {
        all.extend(enquiries::list(tx, venue.rid, &filter, MOST_PARTIES)?);
    }
    all.sort_by_key(|enquiry| enquiry.id);
    all.dedup_by_key(|enquiry| enquiry.id);
    all.retain(|enquiry| enquiry.state_at(venue.zone(), now).is_open());
    // However many requests there are, nobody at the door is left out.
    all.sort_by_key(|enquiry| enquiry.kind != EnquiryKind::WalkIn);
    all.truncate(MOST_ENQUIRIES);
    all.sort_by_key(|enquiry| enquiry.id);
    Ok(all)
}

/// The day's own blocks, and those of the days beside it that reach into it.
fn blocks_in(tx: &mut Tx, venue: &Venue, date: Day) -> Result<Vec<BlockView>> {
    let zone = venue.zone();
    let end_of = |day: Day| {
        let midnight = zone.start_of(day.plus(1));
        venue.service_hours(day).map_or(midnight, |hours| hours.end.max(midnight))
    };
    let (from, to) = (end_of(date.plus(-1)), end_of(date));
    let mut all = blocks::list(tx, venue.rid, date.plus(-1)..=date.plus(1))?;
    all.retain(|block| {
        let start = zone.minute(block.at);
        block.day == date || start < to && from < start + i64::from(block.minutes)
    });
    all.sort_by_key(|block| (zone.minute(block.at), block.id));
    Ok(all.into_iter().map(Into::into).collect())
}

/// A value that changes whenever a venue's book does, and each minute. It is read from memory, so a
/// page can ask several times a second.
pub async fn book_version(maitre: &Maitre, caller: &Caller, venue: Slug) -> Result<String> {
    let pulse = move |reader: &mut Reader| {
        let rid = reader.own_venue(&VenueRef::Key(venue.clone()))?.rid;
        Ok(format!("{}.{}", reader.version(rid)?, minute_of(reader.now)))
    };
    maitre.query(caller, pulse).await
}

/// A time of day within one of a venue's service days, which may run past midnight.
pub async fn time_on(maitre: &Maitre, venue: Rid, day: Day, time: ClockTime) -> Result<LocalTime> {
    let resolve = move |reader: &mut Reader| Ok(reader.venue_by_rid(venue)?.time_on(day, time));
    maitre.query(&Caller::operator(), resolve).await
}

pub async fn in_the_evening(
    maitre: &Maitre,
    venue: Rid,
    at: LocalTime,
) -> Result<Option<LocalTime>> {
    let resolve = move |reader: &mut Reader| Ok(reader.venue_by_rid(venue)?.in_the_evening(at));
    maitre.query(&Caller::operator(), resolve).await
}
