//! Holds a table, and shows the diner the summary that a yes would book.

use maitre_booking::MenuView;
use maitre_engine::{Extras, Line, LocalTime, Terms};
use maitre_language::Asked;
use maitre_providers::provider_of;
use maitre_runtime::{Code, Result};

use crate::{
    booking::TableOrder,
    conversation::{ConversationStatus, OfferedVenue, Proposal},
    dialogue::Dialogue,
    options::{CANNOT_CATER, SearchCriteria},
    orders::{Order, Receipt, Unanswered},
    requirements::When,
    turn::{Prompt, Trouble, Turn},
    venue_match,
    wording::{Tense, paragraph, say},
};

impl Dialogue {
    /// Drops the current proposal and releases its hold. A hold that cannot be released expires by
    /// itself.
    pub(super) async fn withdraw_proposal(&mut self) {
        if let Some(Proposal::Table { hold, .. }) = self.conversation.proposal.take() {
            drop(self.send(Order::Release { hold }).await);
        }
    }

    /// Holds and proposes a time at the restaurant in focus, or else shows its times. With
    /// `takes_nearest`, the nearest free time will do.
    pub(super) async fn hold_and_propose(
        &mut self,
        at: Option<LocalTime>,
        takes_nearest: bool,
    ) -> Result<()> {
        let state = &mut self.conversation;
        let had_summary = matches!(state.proposal, Some(Proposal::Table { .. }));
        let has_seen_times =
            state.only_option().is_some() && matches!(state.turn, Turn::Options { .. });
        if let Some(at) = at {
            state.requirements.set_time(at.wall_clock());
        }
        let criteria = self.complete_criteria()?;
        let result = self.find(criteria.clone()).await?;
        let Some(fresh) = result.choices.first().cloned() else {
            if result.enquiry.is_some()
                || criteria.changing.is_some()
                || criteria.requirements.named.len() == 1
            {
                return self.show_result(result).await;
            }
            self.remark(say!(self.wording(), "nothing-there"));
            self.conversation.focus = None;
            return self.search().await;
        };
        let times = fresh.times().filter(|&offered| at.is_none_or(|at| at == offered));
        let nearest = times.min_by_key(|&offered| criteria.nearness(offered));
        let is_exact = nearest.is_some_and(|nearest| criteria.minutes_off(nearest) == 0);
        let will_do = match criteria.when {
            When::At(_) => is_exact || takes_nearest && !had_summary,
            When::Soonest(_) | When::Earliest => takes_nearest,
            When::Between(..) | When::Any => {
                fresh.times().count() == 1 || takes_nearest && has_seen_times
            }
        };
        let Some(nearest) = nearest.filter(|_| will_do) else {
            return self.show_result(result).await;
        };
        if matches!(criteria.when, When::At(_)) && !is_exact {
            self.remark(say!(self.wording(), "nearest-time"));
        }
        self.propose(criteria, fresh, nearest).await
    }

    pub(super) async fn propose(
        &mut self,
        criteria: SearchCriteria,
        fresh: OfferedVenue,
        at: LocalTime,
    ) -> Result<()> {
        let (wording, state) = (self.wording(), &mut self.conversation);
        state.requirements.set_time(at.wall_clock());
        (state.focus, state.mentioned) = (Some(fresh.clone()), Some(fresh.clone()));
        let (mut extras, mut area) =
            (venue_match::extras(&criteria.requirements)?, fresh.area.clone());
        match state.booking.clone().map(|booking| booking.slot) {
            Some(had) if criteria.changing.is_some() => {
                let wishes = &criteria.requirements.preferences;
                area = area.or(had.area.filter(|had| !venue_match::is_given_up(had, wishes)));
                extras = venue_match::with_later(had.extras, extras)?;
            }
            Some(had) => {
                // The rest was for the other restaurant.
                let (upgrades, answers, consents) = Default::default();
                extras = Extras { upgrades, answers, consents, ..had.extras }.with_all(extras)?;
            }
            None => extras.language = wording.language(),
        }
        let slot = TableOrder { rid: fresh.rid, at, party: criteria.party, area, extras };
        if criteria.changing.is_none() && self.lacks_email(&slot).await? {
            return self.ask_for_email().await;
        }
        match self.send(Order::Hold { slot: slot.clone(), changing: criteria.changing }).await {
            Ok(Receipt::Held { hold, terms, notices }) => {
                // A yes also cancels the booking that this one replaces, at the fee that it has now.
                if self.conversation.is_moving() {
                    self.conversation.to_replace = self.conversation.booking.clone();
                }
                self.show_summary(&slot, *terms, self.menu_of(&slot).await?, notices);
                self.conversation.proposal = Some(Proposal::Table { slot, hold, terms: *terms });
                Ok(())
            }
            Err(Unanswered::Refused(error)) if error.code == Code::SlotUnavailable => {
                self.remark(say!(wording, "time-gone"));
                self.search().await
            }
            Err(Unanswered::Refused(error)) => self.rejected(&error).await,
            _ => {
                let turn =
                    Turn::trouble(Trouble::UpstreamUnavailable, say!(wording, "book-silent"));
                self.reply(turn, vec![Asked::Choice]).await
            }
        }
    }

    pub(super) async fn menu_of(&self, slot: &TableOrder) -> Result<Option<MenuView>> {
        Ok(self.venues(vec![slot.rid]).await?.first().and_then(|it| MenuView::at(it, slot.at)))
    }

    /// Whether the table's provider would refuse the diner for having given no email address.
    async fn lacks_email(&self, slot: &TableOrder) -> Result<bool> {
        let Some(contact) = self.conversation.diner.contact().filter(|it| it.email.is_none())
        else {
            return Ok(false);
        };
        let venues = self.venues(vec![slot.rid]).await?;
        let remote = venues.iter().filter(|venue| venue.provider().is_some());
        let mut providers = remote.filter_map(|venue| provider_of(&self.maitre, venue).ok());
        Ok(providers.any(|(own, _)| own.connector.missing_field(&contact) == Some("email")))
    }

    pub(super) async fn ask_for_email(&mut self) -> Result<()> {
        let turn =
            Turn::ask_because(Trouble::DinerEmailRequired, say!(self.wording(), "ask-email"));
        self.reply(turn, Vec::new()).await
    }

    pub(super) fn repeat_summary(&mut self) {
        let state = self.conversation.clone();
        if let (
            Some(Proposal::Table { slot, terms, .. }),
            Turn::ConfirmationRequired { confirmation_prompt, .. },
        ) = (state.proposal, state.turn)
        {
            self.show_summary(&slot, terms, confirmation_prompt.menu, confirmation_prompt.notices);
        }
    }

    /// Makes the turn a summary of a table at the restaurant in focus.
    pub(super) fn show_summary(
        &mut self,
        slot: &TableOrder,
        terms: Terms,
        menu: Option<MenuView>,
        notices: Vec<String>,
    ) {
        let state = &self.conversation;
        let Some(fresh) = &state.focus else { return };
        // The summary keeps the ids that the diner chose by, if it has them.
        let known = state.options.iter().find(|known| known.rid == fresh.rid);
        let time_id = |option: &OfferedVenue| {
            let mut times = option.listed.available_times.iter();
            Some(times.find(|time| time.date_time == slot.at)?.time_id.clone())
        };
        let Extras { allergies, dietary, needs, .. } = &slot.extras;
        let prompt = Prompt {
            restaurant: fresh.listed.name.clone(),
            address: fresh.listed.address.clone(),
            date_time: slot.at,
            party_size: slot.party,
            option_id: known.unwrap_or(fresh).listed.option_id.clone(),
            time_id: known.and_then(time_id).or_else(|| time_id(fresh)).unwrap_or_default(),
            diner: state.diner.clone(),
            needs: (allergies.iter().map(|food| format!("allergy: {food}")))
                .chain(dietary.iter().chain(&**needs).map(Line::to_string))
                .chain(state.requirements.concerns.iter().cloned())
                .collect(),
            notes: state.requirements.notes.clone(),
            caveats: fresh.listed.caveats.clone(),
            menu,
            terms,
            notices,
        };
        let message = self.summary_in_words(slot, &prompt);
        let state = &mut self.conversation;
        (state.status, state.asked) =
            (ConversationStatus::ConfirmationRequired, vec![Asked::Confirmation]);
        state.turn = Turn::ConfirmationRequired { message, confirmation_prompt: Box::new(prompt) };
    }

    fn summary_in_words(&self, slot: &TableOrder, prompt: &Prompt) -> String {
        let (state, wording) = (&self.conversation, self.wording());
        let (table, is_new) =
            (wording.table(&prompt.restaurant, slot), state.booking_to_change().is_none());
        let question = if is_new { "summary-new" } else { "summary-change" };
        let replaced = state.to_replace.as_ref().map(|old| {
            let cancel = say!(wording, "summary-leaving", restaurant = old.restaurant);
            paragraph([cancel, wording.cost_of_cancelling(old)])
        });
        let wants_area = !state.requirements.preferences.areas.is_empty();
        let sentences = [
            prompt
                .caveats
                .iter()
                .any(|it| it == CANNOT_CATER)
                .then(|| say!(wording, "cannot-cater")),
            Some(say!(wording, question, table = table, name = state.diner.full_name())),
            slot.area.as_ref().map(|area| say!(wording, "summary-area", area = area)),
            (wants_area && slot.area.is_none()).then(|| say!(wording, "summary-no-area")),
            prompt.menu.as_ref().map(|menu| wording.menu(menu)),
            Some(wording.needs(&slot.extras, Tense::Future)),
            state
                .diner
                .email
                .as_ref()
                .filter(|_| is_new)
                .map(|it| say!(wording, "summary-email", email = it)),
            (is_new && prompt.terms.needs_card(slot.party)).then(|| say!(wording, "summary-card")),
            Some(wording.terms(&prompt.terms, slot.party)),
            (!prompt.notices.is_empty()).then(|| say!(wording, "summary-notices")),
            replaced,
            Some(say!(wording, "say-yes")),
        ];
        paragraph(sentences.into_iter().flatten())
    }
}
