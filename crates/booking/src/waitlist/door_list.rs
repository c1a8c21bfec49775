//! Parties that wait at the door, with the wait that they were quoted.

use maitre_engine::{
    Ask, Bounded, Channel, Contact, Enquiry, EnquiryKind, Extras, Flexibility, Line, Name, OrBlank,
    PartySize, Request, minute_of,
};
use maitre_runtime::{
    Access, Command, Effect, Error, Operation, Result, Spec, VenueRef, WriteContext,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{inputs, views::enquiry::EnquiryView, waitlist::add_enquiries};

const LONGEST_WAIT: u16 = 240;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QuoteWait {
    pub venue: VenueRef,
    pub party_size: PartySize,
    pub last_name: Name,
    #[serde(default)]
    pub phone: OrBlank<Line<40>>,
    /// By default, until the book next has a table for them. Others who wait are not counted.
    pub minutes: Option<Bounded<0, LONGEST_WAIT>>,
}

impl Operation for QuoteWait {
    const SPEC: Spec = Spec {
        name: "quote_wait",
        description: "Put a party that is at the door on the list. Its date_time is when it was told to expect a \
                      table, and accept_request seats it. For a later time, use join_waitlist.",
        access: Access::Host,
        effect: Effect::Writes,
        errors: &[],
        example: r#"{"venue": "harbor-table", "party_size": 2, "last_name": "Hopper", "minutes": 20}"#,
    };
    type Output = EnquiryView;
}

impl Command for QuoteWait {
    fn run(self, ctx: &mut WriteContext) -> Result<EnquiryView> {
        let venue = ctx.lock_named_venue(&self.venue)?;
        let (now, day) = (minute_of(ctx.now), venue.today(ctx.now));
        let (service, after) = (ctx.service(venue.rid, day)?, |minutes: u16| {
            venue.zone().local(now + i64::from(minutes))
        });
        let has_table = |&minutes: &u16| {
            let request = Request::new(after(minutes), Ask::new(self.party_size), Channel::WalkIn);
            service.decide(&request, &ctx.solver).is_ok()
        };
        let minutes = self
            .minutes
            .map(Bounded::get)
            .or_else(|| (0..=LONGEST_WAIT).step_by(5).find(has_table));
        let minutes = minutes.ok_or_else(|| {
            Error::invalid(
                "minutes",
                "is required, since no table will suit them within four hours",
            )
        })?;
        let phone = inputs::phone(&venue, self.phone.0.as_ref())?;
        let contact = Contact { last_name: Some(self.last_name), phone, ..Contact::default() };
        let enquiry = Enquiry::new(
            (venue.rid, day, after(minutes)),
            EnquiryKind::WalkIn,
            Ask::new(self.party_size),
            (contact, Extras::default()),
            (ctx.caller.id().clone(), ctx.secret("").digest()),
            ctx.now,
        );
        let enquiry = Enquiry { flexibility: Flexibility::of::<120>(), ..enquiry };
        Ok(EnquiryView::new(add_enquiries(ctx, vec![enquiry])?, &venue, ctx.now))
    }
}
