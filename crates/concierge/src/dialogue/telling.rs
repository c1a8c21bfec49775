//! Passes the diner's needs, words and details on to a restaurant that has their booking or their
//! enquiry. No table or money is at stake, so it takes no yes.

use maitre_booking::MessageVenue;
use maitre_engine::{Contact, Extras, Labels, OrBlank};
use maitre_reservations::add_to_enquiry;
use maitre_runtime::{Reader, Result, WriteContext};

use crate::{
    booking::Booking,
    conversation::Proposal,
    dialogue::Dialogue,
    diner::GuestDetails,
    intent::Intent,
    orders::{Order, Receipt},
    requirements::Requirements,
    venue_match,
    wording::say,
};

impl Dialogue {
    /// `before` is what the conversation held before this message.
    pub(super) async fn tell_restaurant(
        &mut self,
        text: &str,
        intent: &Intent,
        before: (Requirements, GuestDetails),
    ) -> Result<()> {
        if self.conversation.booking_to_change().is_some() {
            let words = intent.messages_for_restaurant(text).join(" ");
            if !words.is_empty() {
                self.send_message(&words).await?;
            }
        }
        let (mut had, diner) = before;
        let contact = self.conversation.diner.changes_since(&diner);
        if contact != Contact::default() && !self.change_contact(contact).await {
            self.conversation.diner = diner;
        }
        if self.conversation.has_unsent_needs && !self.send_needs().await? {
            // A provider refuses any later change that carries needs which its booking lacks.
            let wanted = &mut self.conversation.requirements;
            std::mem::swap(&mut wanted.preferences, &mut had.preferences);
            (wanted.concerns, wanted.notes) = (had.concerns, had.notes);
        }
        Ok(())
    }

    /// Adds the requirements' needs and notes to the booking and to the enquiry. Returns false if
    /// the booking's restaurant could not be told.
    pub(super) async fn send_needs(&mut self) -> Result<bool> {
        let extras = venue_match::extras(&self.conversation.requirements)?;
        self.conversation.has_unsent_needs = false;
        self.conversation.proposal.take_if(|proposal| matches!(proposal, Proposal::PassOn));
        if let Some(enquiry) = self.conversation.enquiry.clone() {
            let (token, more) = (self.token()?, extras.clone());
            let add = move |ctx: &mut WriteContext| add_to_enquiry(ctx, enquiry.id, &token, &more);
            match self.maitre.perform(&self.unbilled(), "amend_enquiry", add).await {
                Ok(view) => self.conversation.enquiry = Some(view.into()),
                Err(_) => self.remark(say!(
                    self.wording(),
                    "not-passed-on",
                    restaurant = enquiry.restaurant
                )),
            }
        }
        let Some(rid) = self.conversation.booking.as_ref().map(|booking| booking.slot.rid) else {
            return Ok(true);
        };
        let wanted = self.conversation.requirements.clone();
        let is_ruled_out = move |reader: &mut Reader| {
            Ok(venue_match::is_ruled_out(&*reader.venue_by_rid(rid)?, &wanted))
        };
        if self.query(is_ruled_out).await? {
            self.remark(say!(self.wording(), "cannot-cater"));
        }
        // A booking that cannot take them, as when no accessible table is free, still gets a message.
        Ok(self.amend(extras.clone(), Contact::default()).await
            || self.send_message(&in_words(&extras)).await?)
    }

    /// Returns false if there is a booking, and it keeps its old details.
    async fn change_contact(&mut self, contact: Contact) -> bool {
        let Some(Booking { restaurant, .. }) = self.conversation.booking_to_change().cloned()
        else {
            return true;
        };
        let (wording, is_changed) = (self.wording(), self.amend(Extras::default(), contact).await);
        let diner = &self.conversation.diner;
        let addresses = [diner.phone_number.to_string()]
            .into_iter()
            .chain(diner.email.as_ref().map(ToString::to_string));
        self.remark(match is_changed {
            true => say!(
                wording,
                "details-changed",
                name = diner.full_name(),
                addresses = wording.all_of(addresses)
            ),
            false => say!(wording, "not-passed-on", restaurant = restaurant),
        });
        is_changed
    }

    async fn amend(&mut self, extras: Extras, contact: Contact) -> bool {
        let Some(number) = self.conversation.booking.as_ref().map(|booking| booking.number) else {
            return false;
        };
        let reference = self.conversation.reference;
        let answer = self.send(Order::Amend { number, extras, contact, reference }).await;
        let Ok(Receipt::Booking(booking)) = answer else { return false };
        self.conversation.update_booking(*booking);
        true
    }

    /// Writes to the booking's restaurant, and tells the diner whether that worked.
    async fn send_message(&mut self, words: &str) -> Result<bool> {
        let Some(Booking { number, restaurant, .. }) = self.conversation.booking.clone() else {
            return Ok(false);
        };
        let (wording, manage_token) = (self.wording(), OrBlank(Some(self.token()?)));
        let is_sent = match words.parse() {
            Ok(text) => {
                let message = MessageVenue { confirmation_number: number, manage_token, text };
                self.maitre.run(self.unbilled(), message).await.is_ok()
            }
            Err(_) => false,
        };
        let key = if is_sent { "message-sent" } else { "not-passed-on" };
        self.remark(say!(wording, key, restaurant = restaurant, words = wording.quotes([words])));
        Ok(is_sent)
    }
}

/// A party's needs as a message to the staff.
fn in_words(extras: &Extras) -> String {
    let line = |(label, words): (&str, &Labels)| {
        let words: Vec<_> = words.iter().map(|word| word.replace('_', " ")).collect();
        (!words.is_empty()).then(|| format!("{label}: {}.", words.join(", ")))
    };
    let lists =
        [("Allergies", &extras.allergies), ("Diets", &extras.dietary), ("Needs", &extras.needs)];
    let request = extras.special_request.as_ref().map(ToString::to_string);
    lists.into_iter().filter_map(line).chain(request).collect::<Vec<_>>().join("\n")
}
