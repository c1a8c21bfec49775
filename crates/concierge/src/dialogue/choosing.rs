//! Which option a message points at: by number, by name, or as "the cheaper one".

use maitre_engine::{LocalTime, Rid};
use maitre_language::{Choice as Listed, Pick, Preferences, Request};
use maitre_places::fold;
use maitre_reservations::serves;
use maitre_runtime::Result;

use crate::{
    conversation::{Conversation, OfferedVenue},
    dialogue::Dialogue,
    intent::Intent,
    policy::Choice,
    turn::Turn,
};

impl Dialogue {
    /// Puts the option that the diner chose in focus.
    pub(super) async fn choose(&mut self, intent: &Intent) -> Result<Choice> {
        let state = &self.conversation;
        let is_settled = state.booking_to_change().is_some() && state.options.is_empty();
        let Some(pick) = state.pick_in(intent).filter(|_| !is_settled) else {
            return Ok(Choice::None);
        };
        let alone = state.focus.as_ref().or(state.only_option());
        let chosen = match &pick {
            Pick::Listed(listed) => state.listed(listed).ok_or(Choice::Stale),
            Pick::That => state.pointed_at(&intent.wishes).map(|option| (option, None)),
            Pick::Other => state.other_option(&intent.refused).map(|option| (option, None)),
            Pick::EarliestTime => alone.map(|it| (it, it.times().next())).ok_or(Choice::Unclear),
            Pick::LatestTime => alone.map(|it| (it, it.times().last())).ok_or(Choice::Unclear),
            Pick::Best(criterion) => {
                let rids = state.options.iter().map(|option| option.rid).collect();
                let best = self.best_of(rids, *criterion).await?.map(|(venue, _)| venue.rid);
                let option = state.options.iter().find(|option| Some(option.rid) == best);
                option.map(|option| (option, None)).ok_or(Choice::Unclear)
            }
        };
        let (option, at) = match chosen {
            Ok((option, at)) => (option.clone(), at.or(state.time_on_offered_day(option, intent))),
            Err(failure) => return Ok(failure),
        };
        (self.conversation.mentioned, self.conversation.focus) =
            (Some(option.clone()), Some(option));
        Ok(Choice::Made(at))
    }
}

impl OfferedVenue {
    /// Whether its cuisine or its tags have one of these words.
    pub(super) fn offers_any<'w>(&self, mut words: impl Iterator<Item = &'w String>) -> bool {
        let own = self.listed.cuisines.iter().chain(&self.listed.tags);
        let own: String = own.map(|label| format!(" {}", fold(label))).collect();
        words.any(|word| serves(&own, word))
    }
}

impl Conversation {
    pub(super) fn only_option(&self) -> Option<&OfferedVenue> {
        self.shown().first().filter(|_| self.shown().len() == 1)
    }

    /// The message's own pick, or the one that it implies.
    fn pick_in(&self, intent: &Intent) -> Option<Pick> {
        let by_id = |option: &OfferedVenue| {
            Pick::Listed(Listed {
                option_id: Some(option.listed.option_id.clone()),
                ..Listed::default()
            })
        };
        let looks_on = intent.asks_for(Request::MoreOptions) || intent.cancel.is_some();
        match (&intent.named[..], &intent.pick) {
            ([rid], _) => return self.options.iter().find(|it| it.rid == *rid).map(by_id),
            ([_, ..], _) => return None,
            ([], Some(Pick::That)) if looks_on => return None,
            ([], Some(pick)) => return Some(pick.clone()),
            ([], None) => {}
        }
        let is_offered = matches!(self.turn, Turn::Options { .. });
        if !is_offered || looks_on || self.seeks_other_venue(intent) {
            return None;
        }
        match self.only_option() {
            Some(only) => (intent.agrees() || intent.states_time()).then(|| by_id(only)),
            // A yes to a list takes the one that was spoken of, or the best. It books nothing.
            None if intent.consent.is_some() && intent.agrees() => {
                let is_listed =
                    |it: &&OfferedVenue| self.options.iter().any(|own| own.rid == it.rid);
                let rid = self.mentioned.as_ref().filter(is_listed).or(self.shown().first())?.rid;
                self.options.iter().find(|option| option.rid == rid).map(by_id)
            }
            None => None,
        }
    }

    /// None for an id from an earlier search, or a time that is another option's.
    fn listed(&self, listed: &Listed) -> Option<(&OfferedVenue, Option<LocalTime>)> {
        let time_in = |option: &OfferedVenue| {
            let mut times = option.listed.available_times.iter();
            Some(times.find(|time| Some(&time.time_id) == listed.time_id.as_ref())?.date_time)
        };
        let mut options = self.options.iter();
        let option = match (&listed.option_id, &listed.time_id) {
            (Some(id), _) => options.find(|option| option.listed.option_id == *id),
            (None, Some(_)) => options.find(|option| time_in(option).is_some()),
            (None, None) => self.shown().get(listed.position?.checked_sub(1)?),
        }?;
        (listed.time_id.is_none() || time_in(option).is_some()).then(|| (option, time_in(option)))
    }

    /// "That one", or "the Indian one". If none shown is Indian, that is a new search.
    fn pointed_at(&self, wishes: &Preferences) -> Result<&OfferedVenue, Choice> {
        let words = || wishes.cuisines.iter().chain(&wishes.moods).chain(&wishes.dietary);
        let fitting: Vec<_> = self.shown().iter().filter(|it| it.offers_any(words())).collect();
        match (&fitting[..], self.mentioned.as_ref().or(self.only_option())) {
            ([only], _) if self.focus.is_none() || !wishes.cuisines.is_empty() => Ok(only),
            ([], _) if !wishes.cuisines.is_empty() => Err(Choice::None),
            (_, Some(mentioned)) => Ok(mentioned),
            (_, None) if self.options.is_empty() => Err(Choice::None),
            (_, None) => Err(Choice::Unclear),
        }
    }

    fn other_option(&self, refused: &[Rid]) -> Result<&OfferedVenue, Choice> {
        let this = self.focus.as_ref().or(self.mentioned.as_ref()).map(|option| option.rid);
        let others: Vec<_> = self
            .shown()
            .iter()
            .filter(|option| Some(option.rid) != this && !refused.contains(&option.rid))
            .collect();
        match others[..] {
            [only] => Ok(only),
            [] => Err(Choice::None),
            _ => Err(Choice::Unclear),
        }
    }

    /// "7pm", said of an option that is offered only on other days than the one asked for.
    fn time_on_offered_day(&self, option: &OfferedVenue, intent: &Intent) -> Option<LocalTime> {
        let (wanted, time) = (self.requirements.date?, intent.time()?);
        let is_elsewhen = option.times().all(|at| at.date() != wanted) && !intent.states_day();
        option.times().find(|at| is_elsewhen && at.wall_clock().1 == time)
    }
}
