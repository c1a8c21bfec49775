//! Works out which restaurants a question is about, and puts the answers before the turn.

use std::sync::Arc;

use maitre_engine::{Rid, Venue};
use maitre_language::{Criterion, Question, Topic};
use maitre_runtime::{Reader, Result};

use crate::{
    answers::Answerer,
    conversation::{OfferedVenue, Proposal},
    dialogue::{Dialogue, names::venues_named},
    options::{OPTIONS_SHOWN, ranking},
    wording::{paragraph, say},
};

/// Before any search, "which is cheapest?" compares this many of the best-ranked venues.
const MOST_COMPARED: usize = 150;

impl Dialogue {
    pub(super) async fn answer_questions(&mut self, questions: &[Question]) -> Result<()> {
        let later = std::mem::take(&mut self.remarks);
        for question in questions {
            for sentence in self.answer_question(question).await? {
                self.remark(sentence);
            }
        }
        later.into_iter().for_each(|sentence| self.remark(sentence));
        Ok(())
    }

    async fn answer_question(&mut self, question: &Question) -> Result<Vec<String>> {
        let (wording, topic) = (self.wording(), &question.topic);
        match topic {
            Topic::Help => return Ok(vec![say!(wording, "help")]),
            Topic::Booking => return Ok(self.describe_status().into_iter().collect()),
            Topic::Best(criterion) => return self.answer_which(*criterion).await,
            _ => {}
        }
        let rids = self.subjects(question).await?;
        let venues = self.venues(rids).await?;
        let mut answers: Vec<String> = match &venues[..] {
            [] => return Ok(vec![say!(wording, "which-restaurant")]),
            [venue]
                if *topic == Topic::Fees
                    && let Some(own) = self.own_fees(venue) =>
            {
                vec![own]
            }
            _ => venues.iter().map(|venue| self.answerer().about(venue, topic)).collect(),
        };
        if matches!(topic, Topic::Other(subject) if subject.may_be_need) {
            answers.push(say!(wording, "tell-me-need"));
        }
        if let [venue] = &venues[..] {
            self.mention(venue.clone()).await?;
        }
        Ok(answers)
    }

    /// How the diner's booking or enquiry stands, unless the turn itself says so.
    fn describe_status(&self) -> Option<String> {
        let (state, wording) = (&self.conversation, self.wording());
        match &state.enquiry {
            Some(_) if state.is_only_waiting() => None,
            Some(enquiry) => Some(enquiry.describe(wording)),
            None => state.booking.is_none().then(|| say!(wording, "nothing-booked")),
        }
    }

    async fn answer_which(&mut self, criterion: Criterion) -> Result<Vec<String>> {
        let mut rids: Vec<Rid> =
            self.conversation.options.iter().map(|option| option.rid).collect();
        if rids.is_empty() {
            let ranked = ranking::rank(&self.nearby().await?, &self.conversation.requirements, &[]);
            rids = ranked.venues.iter().take(MOST_COMPARED).map(|venue| venue.rid).collect();
        }
        let Some((venue, answer)) = self.best_of(rids, criterion).await? else {
            return Ok(vec![say!(self.wording(), "cannot-compare")]);
        };
        self.mention(venue).await?;
        Ok(vec![answer])
    }

    /// The best of some venues, and the sentence that names it.
    pub(super) async fn best_of(
        &self,
        rids: Vec<Rid>,
        by: Criterion,
    ) -> Result<Option<(Arc<Venue>, String)>> {
        let venues = self.venues(rids).await?;
        Ok(self.answerer().best(&venues, by).map(|(venue, answer)| (venue.clone(), answer)))
    }

    /// The restaurant that a question names, or else the one last spoken of, or else all those shown.
    async fn subjects(&mut self, question: &Question) -> Result<Vec<Rid>> {
        let mut rids = match &question.restaurant {
            Some(name) => venues_named(&self.nearby().await?, name),
            None => Vec::new(),
        };
        let state = &self.conversation;
        let by_position = question.position.and_then(|n| state.shown().get(n.checked_sub(1)?));
        let one = (by_position.filter(|_| rids.len() != 1).map(|option| option.rid))
            .or(state.mentioned.as_ref().filter(|_| rids.is_empty()).map(|option| option.rid))
            .or(state.booking_to_change().filter(|_| rids.is_empty()).map(|it| it.slot.rid));
        match one {
            Some(rid) => rids = vec![rid],
            None if rids.is_empty() && state.options.is_empty() => {
                rids.clone_from(&state.requirements.named)
            }
            None if rids.is_empty() => rids.extend(state.shown().iter().map(|option| option.rid)),
            None => {}
        }
        rids.truncate(OPTIONS_SHOWN);
        Ok(rids)
    }

    /// The fees of the diner's own table at `venue`, if they have one with any.
    fn own_fees(&self, venue: &Venue) -> Option<String> {
        let (state, wording) = (&self.conversation, self.wording());
        if let Some(booking) =
            state.booking.as_ref().filter(|booking| booking.slot.rid == venue.rid)
        {
            let terms = booking.terms.map(|terms| wording.terms(&terms, booking.slot.party));
            let rates = booking.terms.map(|terms| wording.fee_rates(&terms));
            let later =
                rates.into_iter().chain(terms).filter(|_| booking.cancellation_fee.is_none());
            return Some(paragraph([wording.cost_of_cancelling(booking)].into_iter().chain(later)));
        }
        match &state.proposal {
            // The summary, which follows, has the sums for the whole party.
            Some(Proposal::Table { slot, terms, .. }) if slot.rid == venue.rid => {
                Some(wording.fee_rates(terms)).filter(|rates| !rates.is_empty())
            }
            _ => None,
        }
    }

    async fn mention(&mut self, venue: Arc<Venue>) -> Result<()> {
        let state = &self.conversation;
        let known = state.focus.iter().chain(&state.options).find(|option| option.rid == venue.rid);
        self.conversation.mentioned = Some(match known {
            Some(option) => option.clone(),
            None => self.query(move |reader| Ok(OfferedVenue::unsearched(reader, &venue))).await?,
        });
        Ok(())
    }

    pub(super) async fn venues(&self, rids: Vec<Rid>) -> Result<Vec<Arc<Venue>>> {
        self.query(move |reader: &mut Reader| {
            rids.iter().map(|rid| reader.venue_by_rid(*rid)).collect()
        })
        .await
    }

    fn answerer(&self) -> Answerer<'_> {
        let wanted = &self.conversation.requirements;
        Answerer {
            core: &self.maitre,
            wording: self.wording(),
            place: wanted.place.as_ref(),
            day: wanted.date,
        }
    }
}
