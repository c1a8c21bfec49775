//! Tells a venue that a mail or a text did not go through, so that staff can use another way.

use maitre_integrations::Letter;
use maitre_payments::party_of_checkout;
use maitre_runtime::{Error, Result, Subject, WriteContext};
use maitre_store::{
    Channel, Delivery, DeliveryClass, DeliveryState, NewDelivery,
    tables::{enquiries, outbox, reservations},
};
use maitre_text::Locale;

use crate::mail::{notice::Notice, to_venue::describe};

/// The outbox `kind` of an alert to a venue. Its payload is a finished letter.
pub(crate) const UNDELIVERED: &str = "undelivered";

/// Flags a failed delivery in the host stand's inbox, and mails the venue unless its own address is
/// the one that fails.
pub(crate) fn alert_venue(ctx: &mut WriteContext, delivery: &Delivery) -> Result<()> {
    let Ok(notice) = serde_json::from_str::<Notice>(&delivery.payload) else { return Ok(()) };
    outbox::flag_undelivered(ctx.tx, delivery.id, notice.rid)?;
    if notice.guest.is_some() {
        return Ok(());
    }
    let venue = ctx.read_venue(notice.rid)?;
    let party = match notice.subject {
        Subject::Reservation(number) => {
            reservations::get(ctx.tx, number)?.map(|r| describe(&r.contact, &r.extras))
        }
        Subject::Enquiry(id) => {
            enquiries::get(ctx.tx, id)?.map(|e| describe(&e.contact, &e.extras))
        }
        Subject::Payment(id) => party_of_checkout(ctx.tx, id)?
            .map(|party| describe(&party.contact, &Default::default())),
    };
    let (Some(address), Some(party)) = (venue.file.email.as_deref(), party) else {
        return Ok(());
    };
    let means = if delivery.channel == Channel::Text { "text" } else { "mail" };
    let next = match delivery.state {
        DeliveryState::Pending => "It will be tried again",
        _ => "It will not be sent again",
    };
    let (to, reason) = (&delivery.recipient, delivery.result.as_deref().unwrap_or_default());
    let locale = Locale::for_staff(&venue.file);
    let what = notice.subject_line(locale, &venue, &notice.headline(locale));
    let subject = notice.subject.to_string();
    let letter = Letter {
        to: address.into(),
        subject: format!("A {means} to a guest did not go through ({subject})"),
        text: format!(
            "This {means} to {to} did not go through:\n{what}\n\nThe reason: {reason}\n\
             {next}. Please reach the guest another way, or correct their details.\n\n\
             Reference: {subject}\nParty of {}\n{party}",
            notice.party
        ),
        ..Letter::default()
    };
    let payload = serde_json::to_string(&letter).map_err(Error::internal)?;
    let delivery = NewDelivery {
        channel: Channel::Mail,
        recipient: address,
        kind: UNDELIVERED,
        subject: Some(&subject),
        payload: &payload,
        due_at: ctx.now,
        class: DeliveryClass::Ordinary,
        guest_of: None,
    };
    Ok(outbox::enqueue(ctx.tx, delivery, ctx.now)?)
}
