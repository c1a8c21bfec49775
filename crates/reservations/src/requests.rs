//! The staff's side of requests and the waitlist.

use maitre_booking::{
    DueHours, EnquiryView, Obstacle, Payment, ReservationView, TableIds, USUAL_DUE_HOURS,
    close_enquiry, enquiry_not_allowed, inputs,
};
use maitre_engine::{
    Area, Channel, Day, EnquiryId, EnquiryKind, EnquiryState, Flag, GivenTime, OrBlank, Request,
    Text, minute_of,
};
use maitre_runtime::{
    Access, Code, Command, Cursor, Effect, EnquiryChange, Error, Fields, Limit, Listing, Operation,
    Outcome, Paging, Prepared, Query, Reader, Result, Runnable, Spec, VenueRef, WriteContext,
};
use maitre_store::{EnquiryFilter, tables::enquiries};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    command::{BookingCommand, prepare_in_own_book},
    enquiries::book_enquiry,
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListEnquiries {
    pub venue: VenueRef,
    /// A service day.
    pub date: Option<Day>,
    pub kind: Option<EnquiryKind>,
    /// Also those that were booked, declined, withdrawn or expired.
    #[serde(default)]
    pub include_ended: Flag,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default)]
    pub fields: Fields,
}

#[derive(Serialize, JsonSchema)]
pub struct EnquiryList {
    pub enquiries: Listing<EnquiryView>,
    pub next_cursor: Option<String>,
}

impl Operation for ListEnquiries {
    const SPEC: Spec = Spec {
        name: "list_enquiries",
        description: "List a venue's open requests and its waitlist, first come first. For \
                      bookings, use list_venue_reservations.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table", "kind": "request"}"#,
    };
    type Output = EnquiryList;
}

impl Query for ListEnquiries {
    fn run(&self, reader: &mut Reader) -> Result<EnquiryList> {
        let venue = reader.own_venue(&self.venue)?;
        let paging = Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields };
        let (only_open, after) = (!self.include_ended.0, paging.after()?);
        let filter = EnquiryFilter { day: self.date, kind: self.kind, only_open, after };
        let mut found =
            reader.read(|tx| enquiries::list(tx, venue.rid, &filter, paging.wanted()))?;
        let next_cursor = paging.cut(&mut found, |enquiry| enquiry.id);
        let views = found.into_iter().map(|enquiry| EnquiryView::new(enquiry, &venue, reader.now));
        Ok(EnquiryList { enquiries: paging.listing(views.collect())?, next_cursor })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AcceptRequest {
    pub enquiry_id: EnquiryId,
    /// Another time, within the party's flexible_minutes.
    pub date_time: Option<GivenTime>,
    /// Pins the party to these tables.
    pub tables: Option<TableIds>,
    /// Promises this area, in place of any that the party asked for.
    #[serde(default)]
    pub area: OrBlank<Area>,
    /// If it needs a card, how long the guest has to use the link that they are sent. 24 if left out.
    pub due_hours: Option<DueHours>,
    /// Asks for no card or deposit.
    #[serde(default)]
    pub waive_payment: Flag,
    /// Waives the caps and table sizes.
    #[serde(default, rename = "override")]
    pub overrides: Flag,
}

impl Operation for AcceptRequest {
    const SPEC: Spec = Spec {
        name: "accept_request",
        description: "Turn a waiting request, or a party on the waitlist, into a booking. The \
                      guest is mailed, with a link to pay at if the venue's rules ask. It is refused if there is no table.",
        access: Access::Host,
        effect: Effect::Writes,
        errors: &[Code::SlotUnavailable, Code::InvalidTransition, Code::DuplicateBooking],
        example: r#"{"enquiry_id": 999}"#,
    };
    type Output = ReservationView;
}

impl Runnable for AcceptRequest {
    fn prepare(self) -> Prepared {
        prepare_in_own_book(self)
    }
}

impl BookingCommand for AcceptRequest {
    fn run(self, ctx: &mut WriteContext) -> Result<Outcome<ReservationView, Obstacle>> {
        let (venue, enquiry) = ctx.managed(self.enquiry_id, None)?;
        match enquiry.state_at(venue.zone(), ctx.now) {
            EnquiryState::Waiting => {}
            state => return Err(enquiry_not_allowed(state, "It cannot be accepted")),
        }
        if enquiry.kind == EnquiryKind::WalkIn {
            let now = venue.zone().local(minute_of(ctx.now));
            let seating = Request {
                seated_at: Some(ctx.now),
                tables: self.tables.as_deref(),
                overrides: self.overrides.0,
                ..Request::new(now, enquiry.ask(), Channel::WalkIn)
            };
            return book_enquiry(ctx, &venue, enquiry, seating, Payment::Waived, None);
        }
        let at =
            self.date_time.map_or(Ok(enquiry.at), |given| inputs::local_time(&venue, given))?;
        if !enquiry.period(venue.zone()).contains(&venue.zone().minute(at)) && !self.overrides.0 {
            return Err(Error::invalid("date_time", "is outside the party's flexible_minutes"));
        }
        let mut ask = enquiry.ask();
        if let Some(area) = &self.area.0 {
            ask.wishes.area = Some(venue.area(area)?);
        }
        let payment = match ctx.core.abilities.takes_cards && !self.waive_payment.0 {
            true => Payment::Within(self.due_hours.unwrap_or(USUAL_DUE_HOURS)),
            false => Payment::Waived,
        };
        let request = Request {
            is_accepted: true,
            tables: self.tables.as_deref(),
            overrides: self.overrides.0,
            ..Request::new(at, ask, Channel::Staff)
        };
        book_enquiry(ctx, &venue, enquiry, request, payment, None)
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclineRequest {
    pub enquiry_id: EnquiryId,
    /// A few words for the guest's mail.
    #[serde(default)]
    pub text: OrBlank<Text<2000>>,
}

impl Operation for DeclineRequest {
    const SPEC: Spec = Spec {
        name: "decline_request",
        description: "Say no to a request, or take a party off the waitlist. The guest is mailed. \
                      It never cancels a booking.",
        access: Access::Host,
        effect: Effect::Overwrites,
        errors: &[Code::InvalidTransition],
        example: r#"{"enquiry_id": 999, "text": "We are full that night."}"#,
    };
    type Output = EnquiryView;
}

impl Command for DeclineRequest {
    fn run(self, ctx: &mut WriteContext) -> Result<EnquiryView> {
        let (venue, enquiry) = ctx.managed(self.enquiry_id, None)?;
        let enquiry =
            close_enquiry(ctx, &venue, enquiry, EnquiryChange::Declined(self.text.0.as_deref()))?;
        Ok(EnquiryView::new(enquiry, &venue, ctx.now))
    }
}
