//! Joins and leaves a waitlist, takes its offer, and sends a request to the staff.

use maitre_booking::can_write_to;
use maitre_engine::{Bounded, EnquiryKind, Line, OrBlank, Rid, Zone};
use maitre_language::Asked;
use maitre_reservations::{AcceptOffer, LeaveWaitlist, NewEnquiry, answer_obstacle};
use maitre_runtime::{Command, Reader, Result, VenueRef, WriteContext};

use crate::{
    booking::Extent,
    conversation::{OfferedVenue, Proposal},
    dialogue::Dialogue,
    enquiry::read_enquiry,
    options::SearchCriteria,
    requirements::When,
    turn::Turn,
    venue_match,
    wording::say,
};

impl Dialogue {
    /// Sends an enquiry in place of any earlier one. It has the conversation's manage token, so
    /// the booking that it may become is the conversation's too.
    pub(super) async fn enquire(&mut self, kind: EnquiryKind) -> Result<()> {
        let (wording, criteria, state) =
            (self.wording(), self.complete_criteria()?, &self.conversation);
        let venue =
            state.mentioned.as_ref().or(state.focus.as_ref()).or(state.only_option()).cloned();
        let Some(venue) = venue else {
            self.conversation.enquiry_wanted = Some(kind);
            return self
                .reply(Turn::ask(say!(wording, "enquiry-needs-venue")), vec![Asked::Choice])
                .await;
        };
        if criteria.days.len() > 1 || matches!(criteria.when, When::Earliest | When::Any) {
            self.conversation.enquiry_wanted = Some(kind);
            let (key, asked) = if criteria.days.len() > 1 {
                ("ask-day", Asked::Date)
            } else {
                ("ask-time", Asked::Time)
            };
            return self.reply(Turn::ask(say!(wording, key)), vec![asked]).await;
        }
        self.withdraw_proposal().await;
        let found = self.venues(vec![venue.rid]).await?;
        let area = OrBlank(found.first().and_then(|it| criteria.area_to_request(it)));
        let least = found.first().and_then(|it| it.minimum_spend(area.0.as_ref()));
        let new = NewEnquiry { area, ..self.new_enquiry(venue.rid, &criteria)? };
        let token = self.token()?;
        let earlier = self.conversation.enquiry.as_ref().map(|enquiry| enquiry.id);
        let add = move |ctx: &mut WriteContext| {
            if let Some(enquiry_id) = earlier {
                LeaveWaitlist { enquiry_id, manage_token: OrBlank(Some(token.clone())) }
                    .run(ctx)?;
            }
            new.clone().add(kind, token.clone(), ctx)
        };
        let (maitre, actor) = (&self.maitre, &self.unbilled());
        let name =
            if kind == EnquiryKind::Waitlist { "join_waitlist" } else { "request_reservation" };
        let explain = async |obstacle| answer_obstacle(maitre, actor, obstacle, None, None).await;
        let view = match maitre.try_perform(actor, name, add, explain).await {
            Ok(view) => view,
            Err(error) => return self.rejected(&error).await,
        };
        if let Some(left) = self.conversation.enquiry.clone().filter(|it| it.slot.rid != venue.rid)
        {
            self.remark(left.describe_withdrawn(wording));
        }
        if let Some(least) = least {
            self.remark(say!(wording, "minimum-spend", amount = least));
        }
        if !can_write_to(&self.maitre, &view.contact) {
            self.remark(say!(wording, "cannot-text"));
        }
        let state = &mut self.conversation;
        (state.enquiry, state.has_unsent_needs, state.options) =
            (Some(view.into()), false, Vec::new());
        if state.booking.is_none() {
            (state.focus, state.mentioned) = (Some(venue.clone()), Some(venue));
        }
        self.show_enquiry().await
    }

    fn new_enquiry(&self, rid: Rid, criteria: &SearchCriteria) -> Result<NewEnquiry> {
        let contact = self.conversation.diner.contact().unwrap_or_default();
        let extras = venue_match::extras(&criteria.requirements)?;
        let (best, period) = criteria.period(criteria.days[0], &Zone::UTC);
        // A range of times becomes its middle, to the quarter of an hour, and half its length.
        let (best, flexible_minutes) = match criteria.when {
            When::At(_) => (best, None),
            _ => ((best + 14) / 15 * 15, Bounded::new(period.end() - best)),
        };
        Ok(NewEnquiry {
            venue: Some(VenueRef::Rid(rid)),
            venues: Default::default(),
            to_date: None,
            auto_accept: Default::default(),
            date_time: Zone::UTC.local(best).into(),
            flexible_minutes,
            party_size: criteria.party,
            first_name: OrBlank(contact.first_name),
            last_name: OrBlank(contact.last_name),
            email: OrBlank(contact.email),
            phone: OrBlank(contact.phone.as_deref().map(Line::stored)),
            special_request: OrBlank(extras.special_request),
            area: OrBlank(None),
            allergies: extras.allergies,
            dietary: extras.dietary,
            needs: extras.needs,
            upgrades: Default::default(),
            language: self.wording().language(),
            answers: Default::default(),
            allows_texts: None,
            allows_marketing: None,
        })
    }

    pub(super) async fn show_enquiry(&mut self) -> Result<()> {
        let Some(enquiry) = &self.conversation.enquiry else { return Ok(()) };
        let message = enquiry.describe(self.wording());
        if self.conversation.booking.is_some() {
            self.remark(message);
            self.conversation.show_booking(Extent::Brief);
            return Ok(());
        }
        if enquiry.offer.is_some() {
            return self.show_offer().await;
        }
        self.reply(Turn::say(message), Vec::new()).await
    }

    /// Shows the table on offer as a summary, which a yes then takes.
    pub(super) async fn show_offer(&mut self) -> Result<()> {
        let enquiry = self.conversation.enquiry.as_ref();
        let offer = enquiry.and_then(|it| Some((it.offered_table()?, it.offer.as_ref()?.terms)));
        let Some((slot, terms)) = offer else { return Ok(()) };
        if self.conversation.proposal.is_none() {
            self.remark(say!(self.wording(), "offer-came"));
        }
        let rid = slot.rid;
        let find = move |reader: &mut Reader| {
            Ok(OfferedVenue::unsearched(reader, &*reader.venue_by_rid(rid)?))
        };
        self.conversation.focus = Some(self.query(find).await?);
        self.conversation.requirements.set_time(slot.at.wall_clock());
        self.conversation.requirements.party_size = Some(slot.party);
        self.show_summary(&slot, terms, self.menu_of(&slot).await?, Vec::new());
        self.conversation.proposal = Some(Proposal::Offer);
        Ok(())
    }

    pub(super) async fn take_offer(&mut self) -> Result<()> {
        let enquiry = self.conversation.enquiry.as_ref();
        let offer =
            enquiry.and_then(|it| Some((it.id, it.offered_table()?, it.offer.as_ref()?.terms)));
        let Some((enquiry_id, slot, terms)) = offer else { return Ok(()) };
        let accept = AcceptOffer { enquiry_id, manage_token: OrBlank(Some(self.token()?)) };
        let accepted = self.maitre.run(self.unbilled(), accept).await;
        // It is looked up even after an error, since a second yes may have taken it meanwhile.
        self.refresh().await?;
        match accepted {
            Err(error) if self.conversation.booking.is_none() => {
                self.not_booked(error, slot, terms).await
            }
            _ => Ok(()),
        }
    }

    pub(super) async fn propose_leaving(&mut self) -> Result<()> {
        let Some(enquiry) = &self.conversation.enquiry else { return Ok(()) };
        let key = if enquiry.kind == EnquiryKind::Request { "ask-withdraw" } else { "ask-leave" };
        self.ask_consent(
            say!(self.wording(), key, restaurant = enquiry.restaurant),
            Proposal::Leave,
        )
        .await
    }

    pub(super) async fn leave_enquiry(&mut self) -> Result<()> {
        let withdrawn = self.withdraw_enquiry().await?;
        let message = withdrawn.unwrap_or_else(|| say!(self.wording(), "not-waiting"));
        if self.conversation.booking.is_some() {
            self.remark(message);
            return self.keep_booking().await;
        }
        self.conversation.focus = None;
        self.reply(Turn::say(message), Vec::new()).await
    }

    /// Withdraws the enquiry, if there is one, and gives the sentence that says so.
    pub(super) async fn withdraw_enquiry(&mut self) -> Result<Option<String>> {
        let Some(enquiry) = self.conversation.enquiry.take() else { return Ok(None) };
        let leave =
            LeaveWaitlist { enquiry_id: enquiry.id, manage_token: OrBlank(Some(self.token()?)) };
        self.maitre.run(self.unbilled(), leave).await?;
        Ok(Some(enquiry.describe_withdrawn(self.wording())))
    }

    /// Learns what the restaurant has done with the enquiry.
    pub(super) async fn refresh_enquiry(&mut self) -> Result<()> {
        let id = self.conversation.enquiry.as_ref().map(|enquiry| enquiry.id);
        let Some((id, token)) = id.zip(self.token.clone()) else { return Ok(()) };
        let was_only_waiting = self.conversation.is_only_waiting();
        let view = self.query(move |reader| read_enquiry(reader, id, &token)).await?;
        let Some(news) = self.conversation.update_enquiry(view) else { return Ok(()) };
        self.remark(news);
        if was_only_waiting && self.conversation.enquiry.is_none() {
            self.conversation.focus = None;
            return self.reply(Turn::say(say!(self.wording(), "ask-what-next")), Vec::new()).await;
        }
        Ok(())
    }
}
