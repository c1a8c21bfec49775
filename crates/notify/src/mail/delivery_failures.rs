//! Tells a venue that a mail or a text did not go through, so that staff can use another way.

use maitre_engine::{AlertTopic, CallerId, Contact, Extras, Rid, Venue};
use maitre_integrations::Letter;
use maitre_payments::party_of_checkout;
use maitre_runtime::{Error, Result, Subject, WriteContext};
use maitre_store::{
    Channel, Delivery, DeliveryClass, DeliveryState, NewDelivery, Tx,
    tables::{enquiries, outbox, reservations},
};
use maitre_text::Locale;
use serde::{Deserialize, Serialize};

use crate::mail::{
    digest::QueuedDigest,
    notice::Notice,
    to_venue::{describe, labelled},
};

/// The outbox `kind` of an alert to a venue.
pub(crate) const UNDELIVERED: &str = "undelivered";

/// An alert as the outbox stores it.
#[derive(Serialize, Deserialize)]
pub(crate) struct UndeliveredAlert {
    #[serde(flatten)]
    pub letter: Letter,
    /// Whom it is for, and where they work. None for the venue's own address.
    pub staff: Option<(CallerId, Rid)>,
}

/// Flags a failed delivery in the host stand's inbox, and if it was to a guest, mails those who want
/// to know.
pub(crate) fn alert_venue(ctx: &mut WriteContext, delivery: &Delivery) -> Result<()> {
    if let Some(QueuedDigest { rid, staff: None, .. }) = QueuedDigest::of(delivery) {
        return Ok(outbox::flag_undelivered(ctx.tx, delivery.id, rid)?);
    }
    let notice = serde_json::from_str::<Notice>(&delivery.payload).ok();
    let Some(notice) = notice.filter(|notice| notice.staff.is_none()) else { return Ok(()) };
    outbox::flag_undelivered(ctx.tx, delivery.id, notice.rid)?;
    if notice.is_for_venue() {
        return Ok(());
    }
    let Some((contact, extras)) = party_of(ctx.tx, notice.subject)? else { return Ok(()) };
    let venue = ctx.read_venue(notice.rid)?;
    for recipient in venue.alert_recipients(AlertTopic::Trouble) {
        let locale = Locale::of(&venue.file, Some(recipient.language));
        let mut letter = letter_about(locale, &venue, delivery, &notice);
        letter.to = recipient.address.to_string();
        letter.text += &describe(locale, &contact, &extras);
        let alert =
            UndeliveredAlert { letter, staff: recipient.staff.map(|id| (id.clone(), venue.rid)) };
        let delivery = NewDelivery {
            channel: Channel::Mail,
            recipient: recipient.address,
            kind: UNDELIVERED,
            subject: Some(&notice.subject.to_string()),
            payload: &serde_json::to_string(&alert).map_err(Error::internal)?,
            due_at: ctx.now,
            class: DeliveryClass::Ordinary,
            guest_of: None,
        };
        outbox::enqueue(ctx.tx, delivery, ctx.now)?;
    }
    Ok(())
}

fn party_of(tx: &mut Tx, subject: Subject) -> Result<Option<(Contact, Extras)>> {
    Ok(match subject {
        Subject::Reservation(number) => {
            reservations::get(tx, number)?.map(|r| (r.contact, r.extras))
        }
        Subject::Enquiry(id) => enquiries::get(tx, id)?.map(|e| (e.contact, e.extras)),
        Subject::Payment(id) => {
            party_of_checkout(tx, id)?.map(|party| (party.contact, Extras::default()))
        }
    })
}

fn letter_about(locale: Locale, venue: &Venue, delivery: &Delivery, notice: &Notice) -> Letter {
    let (headline, opening) = match delivery.channel {
        Channel::Text => ("staff-undelivered-text", "staff-undelivered-text-to"),
        _ => ("staff-undelivered-mail", "staff-undelivered-mail-to"),
    };
    let next = match delivery.state {
        DeliveryState::Pending => "staff-undelivered-retried",
        _ => "staff-undelivered-given-up",
    };
    let opening = locale.say(opening).with("address", &delivery.recipient);
    let what = notice.subject_line(locale, venue, &notice.headline(locale));
    let reason =
        labelled(locale, [("staff-label-reason", delivery.result.clone().unwrap_or_default())]);
    let reference = labelled(locale, [("staff-label-reference", notice.subject.to_string())]);
    let (next, advice) = (locale.say(next), locale.say("staff-undelivered-advice"));
    let party = locale.say("party-of").count(notice.party);
    Letter {
        subject: format!("{} ({})", locale.say(headline), notice.subject),
        text: format!("{opening}\n{what}\n\n{reason}{next} {advice}\n\n{reference}{party}\n"),
        ..Letter::default()
    }
}
