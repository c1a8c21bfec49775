//! Holds a table, and shows the diner the summary that a yes would book.

use maitre_engine::{ClockTime, Extras, Line, LocalTime};
use maitre_language::Asked;
use maitre_runtime::{Code, Result};
use maitre_text::Locale;

use crate::{
    conversation::{ConversationStatus, OfferedVenue, Proposal, TableOrder, When},
    dialogue::Dialogue,
    options::{CANNOT_CATER, SearchCriteria},
    orders::{Order, Receipt, Unanswered},
    turn::{Prompt, Trouble, Turn},
    venue_match,
};

impl Dialogue {
    /// Drops the current proposal and releases its hold. A hold that cannot be released expires by
    /// itself.
    pub(crate) async fn withdraw_proposal(&mut self) {
        if let Some(Proposal::Table { hold, .. }) = self.conversation.proposal.take() {
            drop(self.send(Order::Release { hold }).await);
        }
    }

    /// Holds and proposes a time at the restaurant in focus. With `takes_nearest`, the nearest free
    /// time will do.
    pub(crate) async fn hold_and_propose(
        &mut self,
        mut criteria: SearchCriteria,
        at: Option<LocalTime>,
        takes_nearest: bool,
    ) -> Result<()> {
        let had = self
            .conversation
            .proposal
            .as_ref()
            .is_some_and(|proposal| matches!(proposal, Proposal::Table { .. }));
        self.withdraw_proposal().await;
        if let Some((day, time)) = at.map(LocalTime::wall_clock) {
            (criteria.day, criteria.when) = (day, When::At(time));
        }
        let (again, wanted) = (criteria.clone(), criteria.when);
        let fresh = self
            .query(move |reader| reader.require_blocking_thread().and_then(|()| again.run(reader)))
            .await?
            .choices
            .pop();
        let mut offered = fresh.iter().flat_map(|fresh| &fresh.listed.available_times);
        let time = match (wanted, offered.next(), offered.next()) {
            (When::At(time), ..) => time,
            (_, Some(only), None) => only.date_time.wall_clock().1,
            _ => return self.search(criteria, "").await,
        };
        let distance = |offered: LocalTime| {
            (offered.minutes_into(criteria.day) - ClockTime::from(time).minutes()).abs()
        };
        let times =
            fresh.iter().flat_map(|fresh| &fresh.listed.available_times).map(|time| time.date_time);
        let nearest = times
            .filter(|&offered| at.is_none_or(|at| at == offered))
            .min_by_key(|&offered| distance(offered));
        let has_nothing = fresh.is_none();
        match fresh.zip(nearest.filter(|&offered| distance(offered) == 0 || takes_nearest && !had))
        {
            Some((fresh, at)) => {
                let warning = fresh
                    .listed
                    .caveats
                    .iter()
                    .any(|caveat| caveat == CANNOT_CATER)
                    .then_some(CANNOT_CATER);
                let notes = warning
                    .into_iter()
                    .chain((distance(at) != 0).then_some("This is the nearest time that is free"));
                let preface: String = notes.map(|note| format!("{note}. ")).collect();
                self.propose(criteria, fresh, at, &preface).await
            }
            None if has_nothing => {
                self.search_again(
                    criteria,
                    "That restaurant has no table for this party and its needs.",
                )
                .await
            }
            None => self.search_again(criteria, "That time is not free.").await,
        }
    }

    /// Searches the same restaurant again, or all restaurants if that one has nothing.
    async fn search_again(&mut self, criteria: SearchCriteria, preface: &str) -> Result<()> {
        self.search(criteria.clone(), preface).await?;
        if self.conversation.options.is_empty()
            && self.conversation.booking.is_none()
            && criteria.only.is_some()
        {
            self.conversation.focus = None;
            return self.search(SearchCriteria { only: None, ..criteria }, preface).await;
        }
        Ok(())
    }

    async fn propose(
        &mut self,
        criteria: SearchCriteria,
        fresh: OfferedVenue,
        at: LocalTime,
        preface: &str,
    ) -> Result<()> {
        let (mut extras, mut area) =
            (venue_match::extras(&criteria.requirements)?, fresh.area.clone());
        if let Some(TableOrder { extras: had, area: promised, .. }) =
            self.conversation.booking.clone().map(|booking| booking.slot)
        {
            (extras, area) = (had.with_all(extras)?, area.or(promised));
        }
        let slot = TableOrder { rid: fresh.rid, at, party: criteria.party, area, extras };
        let (hold, terms, notices) = match self
            .send(Order::Hold { slot: slot.clone(), changing: criteria.changing })
            .await
        {
            Ok(Receipt::Held { hold, terms, notices }) => (hold, terms, notices),
            Err(Unanswered::Refused(error)) if error.code == Code::SlotUnavailable => {
                return self.search_again(criteria, "That time has just gone.").await;
            }
            Err(Unanswered::Refused(error)) => return self.rejected(&error).await,
            _ => {
                let turn = Turn::trouble(
                    Trouble::UpstreamUnavailable,
                    "The restaurant's book did not answer. Nothing was changed. Choose again.",
                );
                return self.reply(turn, vec![Asked::Choice]).await;
            }
        };
        // The summary keeps the ids that the diner chose by, if it has them.
        let known = self.conversation.options.iter().find(|known| known.rid == fresh.rid);
        let time_id = |option: &OfferedVenue| {
            option
                .listed
                .available_times
                .iter()
                .find(|t| t.date_time == at)
                .map(|t| t.time_id.clone())
        };
        let Extras { allergies, dietary, needs, .. } = &slot.extras;
        let prompt = Prompt {
            restaurant: fresh.listed.name.clone(),
            address: fresh.listed.address.clone(),
            date_time: at,
            party_size: slot.party,
            option_id: known.unwrap_or(&fresh).listed.option_id.clone(),
            time_id: known.and_then(time_id).or_else(|| time_id(&fresh)).unwrap_or_default(),
            diner: self.conversation.diner.clone(),
            needs: allergies
                .iter()
                .map(|food| format!("allergy: {food}"))
                .chain(dietary.iter().chain(&**needs).map(Line::to_string))
                .chain(criteria.requirements.concerns.iter().cloned())
                .collect(),
            caveats: fresh.listed.caveats.clone(),
            terms,
            notices: notices.clone(),
        };
        let verb = if criteria.changing.is_some() { "change your booking to" } else { "book" };
        let message = format!(
            "{preface}Shall I {verb} a table for {} on {}?{}{} Say yes to go ahead.",
            slot.party,
            Locale::English.date_time(&at),
            Locale::English
                .terms(&terms, slot.party)
                .iter()
                .map(|fee| format!(" {fee}"))
                .collect::<String>(),
            if notices.is_empty() { "" } else { " The terms in its notices apply." }
        );
        let (day, time) = at.wall_clock();
        (self.conversation.requirements.date, self.conversation.requirements.when) =
            (Some(day), Some(When::At(time)));
        (self.conversation.status, self.conversation.asked) =
            (ConversationStatus::ConfirmationRequired, vec![Asked::Confirmation]);
        self.conversation.turn =
            Turn::ConfirmationRequired { message, confirmation_prompt: Box::new(prompt) };
        (self.conversation.proposal, self.conversation.focus) =
            (Some(Proposal::Table { slot, hold, terms }), Some(fresh));
        Ok(())
    }
}
