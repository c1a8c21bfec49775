//! One service day, with all that a host stand shows of it.

use maitre_booking::{
    BlockView, EnquiryView, GuestView, OpenMessages, ReservationView, ShiftView, reservation_views,
    unanswered,
};
use maitre_engine::{
    ClockTime, Covers, Day, EnquiryKind, LocalTime, Rid, Seating, Slug, minute_of,
};
use maitre_notify::UndeliveredView;
use maitre_payments::ChargeInTrouble;
use maitre_runtime::{
    Access, Caller, Effect, Maitre, Operation, Query, Reader, Result, Spec, VenueRef,
};
use maitre_store::{
    EnquiryFilter, GuestFilter, ReservationFilter, ReservationOrder,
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
    /// The records of that day's guests.
    pub guests: Vec<GuestView>,
    /// The day's own, and every request that awaits an answer.
    pub enquiries: Vec<EnquiryView>,
    /// For any day: guests' messages that staff have neither answered nor dismissed.
    pub unanswered: Vec<OpenMessages>,
    /// For any day: how many bookings list_stranded_reservations has.
    pub stranded: usize,
    /// For any day: the addresses and numbers that mail or texts did not reach this week.
    pub undelivered: Vec<UndeliveredView>,
    /// For any day: open disputes, and the last two weeks' failed or unanswered fees and refunds.
    pub charges_in_trouble: Vec<ChargeInTrouble>,
    pub blocks: Vec<BlockView>,
    pub shifts: Vec<ShiftView>,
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
    pub fn covers(&self) -> u32 {
        let dining = self.reservations.iter().filter(|party| party.is_dining());
        dining.map(|party| u32::from(party.party_size.get())).sum()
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
        let guests = reader.read(|tx| {
            guests::list(
                tx,
                &GuestFilter { dining: Some((rid, date)), ..Default::default() },
                MOST_PARTIES,
            )
        })?;
        let open = EnquiryFilter { only_open: true, ..Default::default() };
        let mut enquiries = Vec::new();
        for filter in [
            EnquiryFilter { day: Some(date), ..open },
            EnquiryFilter { kind: Some(EnquiryKind::Request), ..open },
        ] {
            enquiries.extend(reader.read(|tx| enquiries::list(tx, rid, &filter, MOST_PARTIES))?);
        }
        enquiries.sort_by_key(|enquiry| enquiry.id);
        enquiries.dedup_by_key(|enquiry| enquiry.id);
        enquiries.retain(|enquiry| enquiry.state_at(venue.zone(), now).is_open());
        enquiries.truncate(MOST_ENQUIRIES);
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
            reservations,
            guests: guests.into_iter().map(Into::into).collect(),
            enquiries: enquiries
                .into_iter()
                .map(|enquiry| EnquiryView::new(enquiry, &venue, now))
                .collect(),
            unanswered: unanswered(reader, &venue)?,
            stranded: reader.read(|tx| reservations::stranded(tx, &venue))?.len(),
            undelivered: reader.read(|tx| UndeliveredView::list(tx, &venue, today))?,
            charges_in_trouble: reader.read(|tx| ChargeInTrouble::list(tx, rid, now))?,
            blocks: reader
                .read(|tx| blocks::list(tx, rid, date..=date))?
                .into_iter()
                .map(Into::into)
                .collect(),
        })
    }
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
