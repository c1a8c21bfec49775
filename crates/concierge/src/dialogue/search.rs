//! Searching, and showing the options a page at a time.

use maitre_engine::EnquiryKind;
use maitre_language::Asked;
use maitre_runtime::{Error, Result};

use crate::{
    conversation::Proposal,
    dialogue::Dialogue,
    options::{OPTIONS_SHOWN, SearchCriteria, SearchResult},
    turn::Turn,
    wording::{paragraph, say},
};

impl Dialogue {
    /// The criteria for a step that the policy takes only once they are complete.
    pub(super) fn complete_criteria(&self) -> Result<SearchCriteria> {
        self.criteria().ok_or_else(|| Error::internal("a search lacks its day, time or size"))
    }

    /// Runs a search. The table that was held is given up first, so that it counts as free.
    pub(super) async fn find(&mut self, mut criteria: SearchCriteria) -> Result<SearchResult> {
        self.withdraw_proposal().await;
        if criteria.only.is_none() {
            criteria.nearby = self.nearby().await?;
        }
        self.query(move |reader| criteria.run(reader)).await
    }

    pub(super) async fn search(&mut self) -> Result<()> {
        let result = self.find(self.complete_criteria()?).await?;
        self.show_result(result).await
    }

    /// Searches. If the diner named one restaurant and it has their very time, that is proposed.
    pub(super) async fn search_or_propose(&mut self) -> Result<()> {
        let criteria = self.complete_criteria()?;
        let result = self.find(criteria.clone()).await?;
        match (&result.choices[..], criteria.exact_time()) {
            ([only], Some(at))
                if criteria.requirements.named.len() == 1 && only.times().any(|it| it == at) =>
            {
                let only = only.clone();
                (self.conversation.options, self.conversation.shown_from) = (result.choices, 0);
                self.propose(criteria, only, at).await
            }
            _ => self.show_result(result).await,
        }
    }

    /// Shows the first options of a search. They have new ids, so those of the last one stop working.
    pub(super) async fn show_result(&mut self, result: SearchResult) -> Result<()> {
        let (SearchResult { choices, remarks, enquiry }, wording) = (result, self.wording());
        remarks.into_iter().for_each(|remark| self.remark(remark));
        let (kind, to_ask) = enquiry.unzip();
        let state = &mut self.conversation;
        (state.options, state.shown_from) = (choices, 0);
        state.mentioned = match &state.options[..] {
            [] => to_ask.or(state.focus.clone()),
            [only] => Some(only.clone()),
            _ => None,
        };
        match kind.filter(|_| state.options.is_empty()) {
            Some(kind) => {
                let question =
                    if kind == EnquiryKind::Waitlist { "ask-waitlist" } else { "ask-request" };
                self.ask_consent(say!(wording, question), Proposal::Enquire(kind)).await
            }
            None => self.show(0).await,
        }
    }

    pub(super) async fn show(&mut self, from: usize) -> Result<()> {
        self.conversation.shown_from = from;
        let (state, wording) = (&self.conversation, self.wording());
        let stands =
            state.booking.as_ref().map(|_| say!(wording, "booking-stands")).unwrap_or_default();
        let options: Vec<_> = state.shown().iter().map(|option| option.listed.clone()).collect();
        let Some(party) = state.requirements.party_size.filter(|_| !options.is_empty()) else {
            return self
                .reply(Turn::say(paragraph([say!(wording, "no-table"), stands])), Vec::new())
                .await;
        };
        let more_available = state.options.len() - from - options.len();
        let message = paragraph([
            stands,
            wording.options(&options, more_available, party, state.requirements.when),
        ]);
        let asked = match options.len() {
            1 => vec![Asked::Choice, Asked::Confirmation, Asked::Time],
            _ => vec![Asked::Choice],
        };
        self.reply(Turn::Options { message, more_available, options }, asked).await
    }

    /// Shows the next page, or else the restaurants that have not been offered: first of the same
    /// cuisine, and then of any.
    pub(super) async fn show_more(&mut self) -> Result<()> {
        let (wording, state) = (self.wording(), &mut self.conversation);
        let next = state.shown_from + OPTIONS_SHOWN;
        let chosen = state.focus.take();
        state.mentioned = None;
        if chosen.is_none() && next < state.options.len() {
            return self.show(next).await;
        }
        let asked = state.requirements.clone();
        match &chosen {
            Some(chosen) => state.passed_over.push(chosen.rid),
            None => state.passed_over.extend(state.options.iter().map(|option| option.rid)),
        }
        state.requirements.forget_named();
        let mut result = self.find(self.complete_criteria()?).await?;
        if result.choices.is_empty() && !asked.preferences.cuisines.is_empty() {
            self.conversation.requirements.preferences.cuisines.clear();
            result = self.find(self.complete_criteria()?).await?;
            result.remarks.insert(0, say!(wording, "other-cuisines"));
        }
        if !result.choices.is_empty() {
            return self.show_result(result).await;
        }
        (self.conversation.requirements, self.conversation.passed_over) = (asked, Vec::new());
        self.remark(say!(wording, "no-other-options"));
        match self.conversation.booking {
            Some(_) => self.keep_booking().await,
            None => self.search().await,
        }
    }
}
