//! Carries out the step that the policy chose.

use maitre_engine::Day;
use maitre_language::{Asked, Doubt, Request, Topic};
use maitre_runtime::Result;

use crate::{
    booking::Extent,
    conversation::Proposal,
    dialogue::Dialogue,
    intent::Intent,
    policy::{Choice, Step, Update},
    turn::Turn,
    wording::{Wording, clock, say},
};

/// "Another day" looks this many days to each side.
const OTHER_DAYS: i64 = 6;

impl Dialogue {
    pub(super) async fn take_step(
        &mut self,
        step: Step,
        intent: &Intent,
        update: Update,
    ) -> Result<()> {
        let wording = self.wording();
        self.conversation.enquiry_wanted = match step {
            Step::AskForMissing | Step::Clarify(_) => {
                intent.enquiry().or(self.conversation.enquiry_wanted)
            }
            _ => None,
        };
        if step != Step::Restate {
            self.withdraw_link().await?;
        }
        match step {
            Step::Book => self.confirm().await,
            Step::TakeOffer => self.take_offer().await,
            Step::Cancel(fee) => self.cancel(fee, false).await,
            Step::PassOnNotes => {
                self.send_needs().await?;
                self.conversation.show_booking(Extent::Full);
                Ok(())
            }
            Step::Enquire(kind) => self.enquire(kind).await,
            Step::LeaveEnquiry => self.leave_enquiry().await,
            Step::KeepEnquiry => {
                self.withdraw_proposal().await;
                self.show_enquiry().await
            }
            Step::AskToLeave => self.propose_leaving().await,
            Step::AskToCancel => self.propose_cancelling().await,
            Step::AskToPassOn => self.propose_passing_on().await,
            Step::AskBookingNumber => {
                self.reply(
                    Turn::ask(say!(wording, "ask-booking-number")),
                    vec![Asked::BookingNumber],
                )
                .await
            }
            Step::AskWhatToChange => {
                self.reply(Turn::ask(say!(wording, "ask-what-to-change")), vec![Asked::Choice])
                    .await
            }
            Step::AskForMissing => self.ask_for_missing().await,
            Step::Clarify(doubt) => {
                let (question, asked) = question_about(&doubt, wording);
                self.reply(Turn::ask(question), asked).await
            }
            Step::EndSearch => self.end_search().await,
            Step::Search => self.search_or_propose().await,
            Step::SearchOtherTimes { earlier, later } => {
                let when = &mut self.conversation.requirements.when;
                *when = when.map(|when| when.widened(earlier, later));
                self.search().await
            }
            Step::SearchOtherDays => self.search_other_days().await,
            Step::MoreOptions => self.show_more().await,
            Step::ShowStaleOptions => {
                self.remark(say!(wording, "stale-option"));
                self.show(self.conversation.shown_from).await
            }
            Step::Propose(at) => {
                let takes_nearest = update.choice != Choice::None && !intent.states_time();
                self.hold_and_propose(at, takes_nearest).await
            }
            Step::ShowOffer => self.show_offer().await,
            Step::DeclineOffer => {
                self.reply(Turn::say(say!(wording, "offer-declined")), Vec::new()).await
            }
            Step::RefuseSecondTable => {
                self.remark(say!(wording, "second-table"));
                self.keep_booking().await
            }
            Step::KeepBooking => self.keep_booking().await,
            Step::Restate => self.restate(intent, update).await,
        }
    }

    pub(super) async fn keep_booking(&mut self) -> Result<()> {
        if self.conversation.proposal.is_some() || !self.conversation.options.is_empty() {
            self.remark(say!(self.wording(), "nothing-changed"));
        }
        self.withdraw_proposal().await;
        self.conversation.show_booking(Extent::Brief);
        Ok(())
    }

    /// Says again where things stand, in the language of this message where the turn has one form.
    async fn restate(&mut self, intent: &Intent, update: Update) -> Result<()> {
        if self.conversation.has_link() {
            return Ok(());
        }
        if let Some(remark) = self.remark_on_idle(intent, update) {
            self.remark(remark);
        }
        let state = &self.conversation;
        let is_asking = matches!(state.turn, Turn::Question(_)) && state.differs_from_booking();
        match (&state.proposal, &state.turn) {
            (Some(Proposal::Table { .. }), _) => self.repeat_summary(),
            (Some(_), _) => {}
            (None, Turn::Options { .. }) => return self.show(state.shown_from).await,
            (None, _) if state.is_only_waiting() => return self.show_enquiry().await,
            (None, _) if state.booking_to_change().is_some() && !is_asking => {
                let is_asked_for = intent.asks_for(Request::Repeat)
                    || intent.questions.iter().any(|question| question.topic == Topic::Booking);
                let extent = if is_asked_for || update.needs || update.notes {
                    Extent::Full
                } else {
                    Extent::Brief
                };
                self.conversation.show_booking(extent);
            }
            (None, _) => {}
        }
        Ok(())
    }

    /// What to say first to a message that moves nothing on.
    fn remark_on_idle(&self, intent: &Intent, update: Update) -> Option<String> {
        let (state, wording) = (&self.conversation, self.wording());
        let is_settled = state.booking.is_some() || state.enquiry.is_some();
        let is_bare = intent.questions.is_empty() && !intent.asks_for(Request::Repeat);
        match state.proposal {
            Some(Proposal::Table { .. }) => is_bare.then(|| say!(wording, "nothing-done-yet")),
            _ if update.notes && !is_settled && !intent.notes.is_empty() => {
                let words = wording.quotes(intent.notes.iter().map(|note| &note.text));
                Some(say!(wording, "will-pass-on", words = words))
            }
            _ if intent.is_blank() && !update.notes => Some(say!(wording, "not-understood")),
            None if intent.thanks && is_bare => Some(say!(wording, "welcome")),
            _ => None,
        }
    }

    /// One question for all that is missing.
    async fn ask_for_missing(&mut self) -> Result<()> {
        let (wording, asked) = (self.wording(), self.conversation.requirements.missing());
        let missing = wording.all_of(asked.iter().map(|asked| match asked {
            Asked::Date => say!(wording, "missing-day"),
            Asked::Time => say!(wording, "missing-time"),
            _ => say!(wording, "missing-party"),
        }));
        self.reply(Turn::ask(say!(wording, "ask-missing", missing = missing)), asked).await
    }

    async fn propose_passing_on(&mut self) -> Result<()> {
        let (state, wording) = (&self.conversation, self.wording());
        let restaurant =
            state.booking.as_ref().map(|it| it.restaurant.to_string()).unwrap_or_default();
        let words = wording.quotes(&state.requirements.notes);
        self.ask_consent(
            say!(wording, "ask-pass-on", restaurant = restaurant, words = words),
            Proposal::PassOn,
        )
        .await
    }

    /// Asks a question whose yes carries out `proposal`.
    pub(super) async fn ask_consent(&mut self, question: String, proposal: Proposal) -> Result<()> {
        self.reply(Turn::ask(question), vec![Asked::Confirmation]).await?;
        self.conversation.proposal = Some(proposal);
        Ok(())
    }

    async fn search_other_days(&mut self) -> Result<()> {
        let (today, wanted) = (self.local_now().date(), &mut self.conversation.requirements);
        if let Some(day) = wanted.date {
            let others =
                (-OTHER_DAYS..=OTHER_DAYS).filter(|n| *n != 0).map(|n| Day::plus(day, n).into());
            wanted.set_days(others.filter(|date| *date >= today));
        }
        self.search().await
    }
}

/// The question that settles a doubt, and what it asks for.
fn question_about(doubt: &Doubt, wording: Wording) -> (String, Vec<Asked>) {
    let either = |choices: Vec<String>, otherwise| match choices.len() {
        2..=4 => say!(wording, "ask-either", choices = wording.one_of(choices)),
        _ => say!(wording, otherwise),
    };
    match doubt {
        Doubt::Date(days) => (
            either(days.iter().map(|day| wording.day(*day)).collect(), "ask-day"),
            vec![Asked::Date],
        ),
        Doubt::PastDate(_) => (say!(wording, "ask-past-day"), vec![Asked::Date]),
        Doubt::Time(times) => {
            (either(times.iter().copied().map(clock).collect(), "ask-time"), vec![Asked::Time])
        }
        Doubt::PartySize(sizes) => {
            let sizes = sizes.iter().map(|size| say!(wording, "people", count = size));
            (either(sizes.collect(), "ask-party"), vec![Asked::PartySize])
        }
        Doubt::Number(n) => {
            let people = say!(wording, "people", count = n);
            let question = say!(wording, "ask-number", people = people, count = n);
            (question, vec![Asked::Time, Asked::PartySize])
        }
        Doubt::Choice(_) => (say!(wording, "ask-option"), vec![Asked::Choice]),
        Doubt::Name(_) => (say!(wording, "ask-first-name"), vec![Asked::Place]),
        Doubt::Allergy => (say!(wording, "ask-allergy"), vec![Asked::Allergy]),
        Doubt::GuestName => (say!(wording, "ask-guest-name"), vec![Asked::GuestName]),
    }
}
