//! A booking as a file for the guest's calendar.

use maitre_engine::State;
use maitre_notify::{Notice, NoticeKind};
use maitre_reservations::GetReservation;
use maitre_runtime::{Operation, Query, Reader, Result, Spec};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct GetCalendarFile(pub GetReservation);

#[derive(Clone, Serialize, JsonSchema)]
pub struct CalendarFile {
    /// The text of an .ics file.
    #[schemars(extend("x-untrusted" = true))]
    pub calendar: Option<String>,
}

impl Operation for GetCalendarFile {
    const SPEC: Spec = Spec {
        name: "get_calendar_file",
        description: "Get a booking as an iCalendar file, the same event as its mail has. For its details, use get_reservation.",
        ..GetReservation::SPEC
    };
    type Output = CalendarFile;
}

impl Query for GetCalendarFile {
    fn run(&self, reader: &mut Reader) -> Result<CalendarFile> {
        let r = reader.managed(self.0.confirmation_number, self.0.manage_token.0.as_ref())?;
        let notice = Notice::of_reservation(
            if r.state == State::Cancelled { NoticeKind::Cancelled } else { NoticeKind::Booked },
            &r,
        );
        Ok(CalendarFile {
            calendar: notice.calendar(reader.core, &*reader.venue_by_rid(r.rid)?, None, reader.now),
        })
    }
}
