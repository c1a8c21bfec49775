//! Puts the diner on a restaurant's waitlist.

use maitre_booking::can_write_to;
use maitre_engine::{EnquiryState, Line, LocalTime, OrBlank};
use maitre_language::Asked;
use maitre_reservations::{JoinWaitlist, NewEnquiry};
use maitre_runtime::{Actor, Result, VenueRef};
use maitre_text::Locale;

use crate::{
    conversation::When, dialogue::Dialogue, options::SearchCriteria, turn::Turn, venue_match,
};

impl Dialogue {
    pub(crate) async fn join_waitlist(&mut self, criteria: &SearchCriteria) -> Result<()> {
        let only = self
            .conversation
            .options
            .first()
            .filter(|_| self.conversation.options.len() == 1)
            .map(|option| option.rid);
        let (Some(rid), Some(contact), When::At(time)) =
            (criteria.only.or(only), self.conversation.diner.contact(), criteria.when)
        else {
            let question = "For the waitlist, name one restaurant and one time, as in \"the waitlist at the first one for 7pm\".";
            return self.reply(Turn::ask(question), vec![Asked::Choice]).await;
        };
        let (at, extras) = (
            LocalTime::on(criteria.day, time.into()),
            venue_match::extras(&criteria.requirements)?,
        );
        let enquiry = NewEnquiry {
            venue: Some(VenueRef::Rid(rid)),
            venues: Default::default(),
            to_date: None,
            auto_accept: Default::default(),
            date_time: at.into(),
            flexible_minutes: None,
            party_size: criteria.party,
            first_name: OrBlank(contact.first_name.clone()),
            last_name: OrBlank(contact.last_name.clone()),
            email: OrBlank(contact.email.clone()),
            phone: OrBlank(contact.phone.as_deref().map(Line::stored)),
            special_request: OrBlank(extras.special_request),
            area: OrBlank(None),
            allergies: extras.allergies,
            dietary: extras.dietary,
            needs: extras.needs,
            upgrades: Default::default(),
        };
        let actor = Actor { caller: self.actor.caller.unbilled(), ..self.actor.clone() };
        match self.maitre.run(actor, JoinWaitlist(enquiry)).await {
            Ok(view) if view.state == EnquiryState::Unconfirmed => {
                let message = "The restaurant has sent you a link. You are on its waitlist once you confirm there.";
                self.reply(Turn::say(message), vec![Asked::Choice]).await
            }
            Ok(_) => {
                let next = match can_write_to(&self.maitre, &contact) {
                    true => "the restaurant will write if a table comes free",
                    false => "no text can be sent to you, so the restaurant may ring instead",
                };
                let message = format!(
                    "You are on the waitlist for {}. It is not a booking: {next}.",
                    Locale::English.date_time(&at)
                );
                self.reply(Turn::say(message), vec![Asked::Choice]).await
            }
            Err(error) => self.rejected(&error).await,
        }
    }
}
