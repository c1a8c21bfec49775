//! Turns a row of the outbox into something to send. Links and codes are made only now, so the
//! outbox holds no secret.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::{EnquiryState, State, Venue};
use maitre_integrations::{Letter, Webhook};
use maitre_store::{Channel, Delivery};

use super::{Subject, WriteContext};
use crate::{
    Result,
    limits::{MAILS_AN_HOUR, TEXTS_AN_HOUR},
    notices::{Kind, Notice, UNDELIVERED},
    secret::digest,
};

pub(super) enum Outgoing {
    /// With the id of the message.
    Letter(Letter, String),
    Text {
        to: String,
        body: String,
    },
    Webhook(Webhook),
}

pub(super) enum Packing {
    Ready(Outgoing),
    NotBefore(Timestamp),
    Pointless(&'static str),
}

impl WriteContext<'_, '_> {
    pub(super) fn pack(&mut self, delivery: &Delivery) -> Result<Packing> {
        let id = format!("{}.{}", delivery.id, delivery.created_at.as_microsecond());
        let (outgoing, otherwise) = match delivery.channel {
            Channel::Mail if delivery.kind == UNDELIVERED => {
                let letter = serde_json::from_str(&delivery.payload).ok();
                (letter.map(|letter| Outgoing::Letter(letter, id)), "it cannot be read")
            }
            Channel::Mail | Channel::Text => return self.pack_notice(delivery, id),
            Channel::Code => {
                let letter = match &*delivery.kind {
                    kind @ ("password" | "new_role") => {
                        self.staff_letter(kind, &delivery.payload)?
                    }
                    _ => self.code_letter(&delivery.recipient, &delivery.payload)?,
                };
                (letter.map(|letter| Outgoing::Letter(letter, id)), "the sign-in is over")
            }
            Channel::Webhook => {
                let outgoing = self.tx.working_webhook(&delivery.recipient)?.map(|webhook| {
                    let (id, body) =
                        (format!("msg_{}", id.replace('.', "_")), delivery.payload.clone());
                    Outgoing::Webhook(Webhook {
                        url: webhook.url,
                        id,
                        key: webhook.signing_key,
                        body,
                    })
                });
                (outgoing, "the webhook is no longer active")
            }
        };
        Ok(outgoing.map_or(Packing::Pointless(otherwise), Packing::Ready))
    }

    fn pack_notice(&mut self, delivery: &Delivery, id: String) -> Result<Packing> {
        let (to, is_text) = (&delivery.recipient, delivery.channel == Channel::Text);
        let integrations = self.core.integrations.as_ref();
        let goes_out = integrations
            .is_some_and(|o| if is_text { o.texts.is_some() } else { o.smtp.is_some() });
        if is_text && !goes_out {
            return Ok(Packing::Pointless("no text service is set"));
        }
        let Ok(notice) = serde_json::from_str::<Notice>(&delivery.payload) else {
            return Ok(Packing::Pointless("it cannot be read"));
        };
        let venue = self.venue_unlocked(notice.rid)?;
        if self.is_stale(&notice, &venue)? {
            return Ok(Packing::Pointless("it is out of date"));
        }
        if notice.guest.is_some() {
            return Ok(Packing::Ready(Outgoing::Letter(notice.letter(&venue, to, ""), id)));
        }
        if goes_out && delivery.attempts == 0 {
            let name = digest(&[b"sent to", mailbox(to).as_bytes()]);
            let (count, until) = self.tx.tally(&name, self.now, SignedDuration::from_hours(1))?;
            if count > if is_text { TEXTS_AN_HOUR } else { MAILS_AN_HOUR } {
                return Ok(Packing::NotBefore(until));
            }
        }
        let link = self.link(notice.subject)?;
        Ok(Packing::Ready(match is_text {
            true => Outgoing::Text { to: to.clone(), body: notice.short(&venue, &link) },
            false => {
                let calendar = notice.calendar(self.core, &venue, Some(to), self.now);
                Outgoing::Letter(Letter { calendar, ..notice.letter(&venue, to, &link) }, id)
            }
        }))
    }

    fn is_stale(&mut self, notice: &Notice, venue: &Venue) -> Result<bool> {
        let since_start = self.now - venue.zone().instant(notice.at).0;
        Ok(match (notice.kind, notice.subject) {
            (Kind::Reminder, Subject::Reservation(number)) => {
                let is_current = self
                    .tx
                    .reservation(number)?
                    .is_some_and(|r| r.revision == notice.revision && r.stranded(venue).is_none());
                !is_current || since_start.is_positive()
            }
            (Kind::Offered, Subject::Enquiry(id)) => {
                let state = self.tx.enquiry(id)?.map(|e| e.state_at(venue.zone(), self.now));
                state != Some(EnquiryState::Offered)
            }
            (Kind::PrepaymentKept, Subject::Reservation(number)) => {
                let found = self.tx.reservation(number)?;
                !found.is_some_and(|r| r.state == State::NoShow && r.fee.is_some())
            }
            // What is about money is worth telling, however late.
            _ if notice.fee.is_some() => false,
            (Kind::Message | Kind::NotBooked, _) => false,
            _ => since_start > SignedDuration::from_hours(24),
        })
    }

    fn link(&mut self, subject: Subject) -> Result<String> {
        let token = self.secret("manage_");
        self.tx.insert_mailed_link(&subject.to_string(), &token.digest(), self.now)?;
        Ok(self.core.url(&match subject {
            Subject::Reservation(number) => format!("/manage/{number}/{token}"),
            Subject::Enquiry(id) => format!("/enquiry/{id}/{token}"),
            Subject::Payment(id) => format!("/pay/{id}/{token}"),
        }))
    }
}

/// One spelling for all the addresses that are likely to be one inbox.
pub(crate) fn mailbox(address: &str) -> String {
    let address = address.to_lowercase();
    let Some((user, domain)) = address.rsplit_once('@') else { return address };
    format!("{}@{domain}", user.split('+').next().unwrap_or(user).replace('.', ""))
}
