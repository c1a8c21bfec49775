//! Stopping online bookings for a day or a shift, and taking them again.

use maitre_engine::{ClockTime, Day, Line, Name, OrBlank, Shift, Venue};
use maitre_runtime::{
    Access, Command, Effect, Error, Operation, Result, Spec, VenueRef, WriteContext,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    service::offers::{offer_to_waitlist, take_back_withheld_offers},
    venues::{lock_venues, store_venue},
};

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "ShiftOfDay")]
pub struct ShiftView {
    #[schemars(extend("x-untrusted" = true))]
    pub name: Option<Name>,
    pub first_seating: ClockTime,
    pub last_seating: ClockTime,
    /// The staff have stopped online bookings for it.
    pub stopped: bool,
}

impl ShiftView {
    pub fn all(venue: &Venue, day: Day) -> Vec<ShiftView> {
        let view = |shift: &Shift| ShiftView {
            name: shift.name.clone(),
            first_seating: shift.first_seating,
            last_seating: shift.last_seating,
            stopped: venue.file.is_stopped(day, shift),
        };
        venue.file.shifts_on(day).map(view).collect()
    }
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct DayShifts {
    pub date: Day,
    pub shifts: Vec<ShiftView>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StopOnlineBookings {
    pub venue: VenueRef,
    /// The venue's own today if left out.
    pub date: Option<Day>,
    /// A shift's name or its first seating. The whole day if left out.
    #[serde(default)]
    pub shift: OrBlank<Line<100>>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ResumeOnlineBookings {
    pub venue: VenueRef,
    /// The venue's own today if left out.
    pub date: Option<Day>,
    /// A shift's name or its first seating. The whole day if left out.
    #[serde(default)]
    pub shift: OrBlank<Line<100>>,
}

impl Operation for StopOnlineBookings {
    const SPEC: Spec = Spec {
        name: "stop_online_bookings",
        description: "Take no more online bookings for a day or one of its shifts. Bookings stand, \
                      and staff can still book. To take tables out of service, use block_tables.",
        access: Access::Host,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"venue": "harbor-table", "date": "2026-11-14"}"#,
    };
    type Output = DayShifts;
}

impl Command for StopOnlineBookings {
    fn run(self, ctx: &mut WriteContext) -> Result<DayShifts> {
        set_stopped(ctx, &self.venue, self.date, self.shift.0.as_deref(), true)
    }
}

impl Operation for ResumeOnlineBookings {
    const SPEC: Spec = Spec {
        name: "resume_online_bookings",
        description: "Undo stop_online_bookings. The waitlist is offered the free tables first. It \
                      does not open a day that is closed.",
        access: Access::Host,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"venue": "harbor-table", "date": "2026-11-14"}"#,
    };
    type Output = DayShifts;
}

impl Command for ResumeOnlineBookings {
    fn run(self, ctx: &mut WriteContext) -> Result<DayShifts> {
        set_stopped(ctx, &self.venue, self.date, self.shift.0.as_deref(), false)
    }
}

fn set_stopped(
    ctx: &mut WriteContext,
    venue: &VenueRef,
    date: Option<Day>,
    shift: Option<&str>,
    is_stopped: bool,
) -> Result<DayShifts> {
    lock_venues(ctx)?;
    let mut venue = ctx.lock_named_venue(venue)?;
    let today = venue.today(ctx.now);
    let date = date.unwrap_or(today);
    if date < today || date > today.plus(3660) {
        return Err(Error::invalid("date", "must be from today to ten years ahead"));
    }
    let shift = shift.map(|name| shift_named(&venue, date, name)).transpose()?;
    let mut file = venue.file.clone();
    file.online_stops.retain(|stop| today <= stop.date);
    file.set_stopped(date, shift, is_stopped);
    if file != venue.file {
        venue = store_venue(ctx, Venue::new(venue.rid, file))?;
        if is_stopped {
            take_back_withheld_offers(ctx, &venue, date)?;
        }
        offer_to_waitlist(ctx, venue.rid, date)?;
    }
    Ok(DayShifts { date, shifts: ShiftView::all(&venue, date) })
}

pub(crate) fn shift_named<'a>(venue: &'a Venue, day: Day, name: &str) -> Result<&'a Shift> {
    let is_it = |shift: &&Shift| {
        shift.name.as_ref().is_some_and(|own| own.to_lowercase() == name.to_lowercase())
            || name.parse() == Ok(shift.first_seating)
    };
    match venue.file.shifts_on(day).filter(is_it).collect::<Vec<_>>()[..] {
        [shift] => Ok(shift),
        [] => {
            Err(Error::invalid("shift", "is not the name or the first seating of a shift that day"))
        }
        _ => {
            Err(Error::invalid("shift", "is the name of several that day: give its first seating"))
        }
    }
}
