//! Parties that wait at the door, with the wait that they were quoted.

use jiff::Timestamp;
use maitre_engine::{
    Area, Ask, Bounded, Contact, Enquiry, EnquiryId, EnquiryKind, EnquiryState, Extras,
    Flexibility, Instant, LONGEST_WAIT_MINUTES, Labels, Line, Name, OrBlank, PartySize, Venue,
    minute_of,
};
use maitre_runtime::{
    Access, Code, Command, Effect, EnquiryChange, Error, Operation, Result, Spec, VenueRef,
    WriteContext,
};
use maitre_store::Tx;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    inputs,
    service::enquiries::{open_enquiries, save_enquiry},
    views::{enquiry::EnquiryView, warnings::can_write_to},
    waitlist::{add_enquiries, enquiry_not_allowed},
};

const NOT_TEXTED: &str =
    "No text was sent, since the party gave no phone or this server sends no texts. Call its name.";

/// The parties that wait at the door now, first come first. Some may have come before midnight.
pub fn parties_at_door(tx: &mut Tx, venue: &Venue, now: Timestamp) -> Result<Vec<Enquiry>> {
    let (today, mut all) = (venue.today(now), Vec::new());
    for day in [today.plus(-1), today] {
        all.extend(open_enquiries(tx, venue.rid, day)?);
    }
    all.retain(|it| it.kind == EnquiryKind::WalkIn && it.state_at(venue.zone(), now).is_open());
    Ok(all)
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QuoteWait {
    pub venue: VenueRef,
    pub party_size: PartySize,
    pub last_name: Name,
    /// It is texted that it is on the list.
    #[serde(default)]
    pub phone: OrBlank<Line<40>>,
    #[serde(default)]
    pub area: OrBlank<Area>,
    #[serde(default)]
    pub allergies: Labels,
    /// Such as wheelchair.
    pub needs: Option<Labels>,
    /// By default, until the book has a table for them, after those who already wait.
    pub minutes: Option<Bounded<0, LONGEST_WAIT_MINUTES>>,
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
        let ask =
            inputs::ask(&venue, self.party_size, None, self.area.0.as_ref(), self.needs.as_ref())?;
        let minutes = match self.minutes {
            Some(minutes) => Some(minutes.get()),
            None => {
                let ahead: Vec<Ask> =
                    parties_at_door(ctx.tx, &venue, ctx.now)?.iter().map(Enquiry::ask).collect();
                ctx.service(venue.rid, day)?.wait_behind(&ahead, &ask, &ctx.solver)
            }
        };
        let minutes = minutes.ok_or_else(|| {
            Error::invalid(
                "minutes",
                "is required, since no table will suit them within four hours",
            )
        })?;
        let phone = inputs::phone(&venue, self.phone.0.as_ref())?;
        let contact = Contact { last_name: Some(self.last_name), phone, ..Contact::default() };
        let (allergies, needs) = (self.allergies, self.needs.unwrap_or_default());
        let enquiry = Enquiry::new(
            (venue.rid, day, venue.zone().local(now + i64::from(minutes))),
            EnquiryKind::WalkIn,
            ask,
            (contact, Extras { allergies, needs, ..Extras::default() }),
            (ctx.caller.id().clone(), ctx.secret("").digest()),
            ctx.now,
        );
        let enquiry = Enquiry { flexibility: Flexibility::of::<120>(), ..enquiry };
        Ok(EnquiryView::new(add_enquiries(ctx, vec![enquiry])?, &venue, ctx.now))
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CallParty {
    pub enquiry_id: EnquiryId,
}

impl Operation for CallParty {
    const SPEC: Spec = Spec {
        name: "call_party",
        description: "Text a party that waits at the door that its table is ready. It keeps no table: \
                      accept_request seats it.",
        access: Access::Host,
        effect: Effect::Writes,
        errors: &[Code::InvalidTransition],
        example: r#"{"enquiry_id": 999}"#,
    };
    type Output = EnquiryView;
}

impl Command for CallParty {
    fn run(self, ctx: &mut WriteContext) -> Result<EnquiryView> {
        let (venue, mut enquiry) = ctx.managed(self.enquiry_id, None)?;
        let state = enquiry.state_at(venue.zone(), ctx.now);
        if (enquiry.kind, state) != (EnquiryKind::WalkIn, EnquiryState::Waiting) {
            return Err(enquiry_not_allowed(state, "This party is not waiting at the door"));
        }
        // A second call within the same minute is a second tap.
        if enquiry.texts.called_at.is_none_or(|last| ctx.now.duration_since(last.0).as_mins() >= 1)
        {
            enquiry.texts.called_at = Some(Instant(ctx.now));
            save_enquiry(ctx, &venue, &enquiry, EnquiryChange::Called)?;
        }
        let is_texted = can_write_to(ctx.core, &enquiry.contact);
        let mut view = EnquiryView::new(enquiry, &venue, ctx.now);
        view.warnings.extend((!is_texted).then(|| NOT_TEXTED.into()));
        Ok(view)
    }
}
