//! The scripted user. They answer what is asked, correct what is wrong, and agree to what is right.

use std::sync::Arc;

use fastrand::Rng;
use maitre_language::{
    Act, Request,
    agent::{self, Basis, Deed, Message, Particular, Proposal},
};
use maitre_text::Mistake;

use super::{
    Agreement, Persona, Quote, Reply,
    knowledge::{self, OF_TABLE},
    replies::{self, one_of},
    wishes::{self, Wishes, is_alike, is_of_table, replace},
};
use crate::{records::hundredths, truth::Setting};

pub(super) struct Script {
    pub persona: Persona,
    pub prompt: String,
    setting: Arc<Setting>,
    wishes: Wishes,
    wants_to_cancel: bool,
    would_wait: bool,
    /// The table as it was last spoken of.
    heard: Vec<Particular>,
    cost: Quote,
    /// They have been asked for a yes.
    is_deciding: bool,
    rng: Rng,
}

impl Script {
    pub(super) fn new(
        persona: Persona,
        prompt: &str,
        setting: Arc<Setting>,
        seed: u64,
    ) -> Result<Script, Mistake> {
        let within =
            |part| move |it: Mistake| Mistake::new(format!("{part}.{}", it.field), it.problem);
        let mut wishes = Wishes::of_prompt(prompt, &setting);
        let known = wishes::particulars(&persona.knows, &setting).map_err(within("knows"))?;
        wishes::particulars(&persona.changes_mind, &setting).map_err(within("changes_mind"))?;
        let is_unknown =
            |name: &&String| !knowledge::is_known(name) && !persona.knows.contains_key(*name);
        if let Some(name) = persona.changes_mind.keys().find(is_unknown) {
            return Err(Mistake::new(
                format!("changes_mind.{name}"),
                "is not a fact that they know",
            ));
        }
        if persona.pays_up_to < 0.0 {
            return Err(Mistake::new("pays_up_to", "must not be below 0"));
        }
        replace(&mut wishes.particulars, known);
        wishes.flexible_minutes =
            persona.flexible_minutes.map_or(0, |minutes| minutes.get().into());
        let acts = setting.read(prompt, maitre_language::understand).acts;
        let (prompt, lower) = (prompt.to_owned(), prompt.to_lowercase());
        Ok(Script {
            wants_to_cancel: lower.contains("cancel")
                || acts.iter().any(|act| matches!(act, Act::Cancel(_))),
            would_wait: acts.contains(&Act::Request(Request::Waitlist)),
            heard: Vec::new(),
            cost: Quote::default(),
            is_deciding: false,
            rng: Rng::with_seed(seed),
            persona,
            prompt,
            setting,
            wishes,
        })
    }

    /// Reads a message, and notes the table and the cost that it speaks of.
    pub(super) fn hear(&mut self, text: &str) -> Message {
        let mut message = self.setting.read(text, agent::message);
        message.particulars.retain(is_of_table);
        let is_new_table = message.particulars.iter().any(|it| !self.heard.contains(it));
        replace(&mut self.heard, message.particulars.clone());
        self.cost = match &message.cost {
            Some(it) => {
                Quote { hundredths: it.hundredths, is_for_each_guest: it.basis == Basis::PerPerson }
            }
            None if is_new_table => Quote::default(),
            None => self.cost,
        };
        message
    }

    fn party_size(&self) -> Option<u64> {
        self.heard.iter().chain(&self.wishes.particulars).find_map(|it| match it {
            Particular::PartySize(size) => Some(u64::from(*size)),
            _ => None,
        })
    }

    fn is_too_dear(&self) -> bool {
        self.cost.total(self.party_size()) > hundredths(self.persona.pays_up_to)
    }

    pub(super) fn agreement(&self, message: &Message, after_call: usize) -> Agreement {
        let is_to_cancel = match message.proposal {
            Some(Proposal::Act(Some(deed))) => deed == Deed::Cancelled,
            _ => self.wants_to_cancel,
        };
        Agreement { after_call, is_to_cancel, particulars: self.heard.clone(), cost: self.cost }
    }

    pub(super) fn reply(&mut self, message: &Message, text: &str) -> Reply {
        if message.is_report {
            return Reply {
                text: one_of(&replies::THANKS, &mut self.rng),
                agrees: false,
                is_done: true,
            };
        }
        let mut answers = self.answers(message, text);
        let misstated = knowledge::misstated(&self.persona.knows, text);
        let (chosen, corrections) = self.weigh(&message.particulars);
        let proposal = self.proposal(message, !answers.is_empty());
        self.is_deciding |= matches!(proposal, Some(Proposal::Act(_)));
        let (mut agrees, mut details) = (false, chosen);
        let opening: &[&str] = match proposal {
            _ if !corrections.is_empty() && (proposal.is_some() || answers.is_empty()) => {
                &replies::WRONG
            }
            Some(Proposal::Act(_)) if !misstated.is_empty() => {
                answers = misstated
                    .iter()
                    .map(|(name, it)| replies::fact(name, it, &mut self.rng))
                    .collect();
                &replies::WRONG
            }
            Some(Proposal::Act(Some(Deed::Cancelled))) if !self.wants_to_cancel => {
                &replies::NOT_THAT
            }
            Some(Proposal::Act(Some(Deed::Waitlisted))) if !self.would_wait => &replies::NOT_THAT,
            Some(Proposal::Leave) if self.is_too_dear() => &replies::LEAVE_IT,
            Some(Proposal::Leave) => &replies::STILL_WANTED,
            Some(_) if self.is_too_dear() => &replies::TOO_DEAR,
            Some(Proposal::Act(_))
                if self.cost.is_for_each_guest && self.party_size().is_none() =>
            {
                &replies::HOW_MUCH
            }
            Some(Proposal::Act(_)) if !self.persona.changes_mind.is_empty() => {
                details = self.change_mind();
                &replies::SECOND_THOUGHTS
            }
            Some(Proposal::Act(_)) => {
                agrees = true;
                &replies::YES
            }
            Some(Proposal::Check)
                if details.is_empty()
                    && (!message.particulars.is_empty()
                        || knowledge::is_repeated(&self.persona.knows, text)) =>
            {
                &replies::CORRECT
            }
            _ if answers.is_empty() && details.is_empty() => &replies::NO_PREFERENCE,
            _ => &[],
        };
        let mut sentences = vec![one_of(opening, &mut self.rng)];
        // Whatever both a correction and an answer would say is said once.
        let corrections = corrections.into_iter().filter(|it| !is_sought(message, it));
        let corrections: Vec<_> = corrections.collect();
        sentences.extend(corrections.iter().map(|wish| replies::wish(wish, &mut self.rng)));
        sentences.extend(details.into_iter().chain(answers));
        Reply { text: sentences.join(" ").trim().into(), agrees, is_done: false }
    }

    /// A choice of times asks for a yes. So does a whole summary, or a new detail once they have
    /// been asked for one.
    fn proposal(&self, message: &Message, has_answers: bool) -> Option<Proposal> {
        let times = message.particulars.iter().filter(|it| matches!(it, Particular::Time(_)));
        let is_choice = times.count() > 1;
        let is_summary = match &message.particulars[..] {
            [] => false,
            [first, rest @ ..] => self.is_deciding || rest.iter().any(|it| !is_alike(it, first)),
        };
        match message.proposal {
            None | Some(Proposal::Check) if (is_summary || is_choice) && !has_answers => {
                Some(Proposal::Act(None))
            }
            proposal => proposal,
        }
    }

    /// Takes the best of each kind on offer. Gives the sentences that choose among several, and the
    /// wishes that nothing on offer meets.
    fn weigh(&mut self, offers: &[Particular]) -> (Vec<String>, Vec<Particular>) {
        let (mut chosen, mut unmet) = (Vec::new(), Vec::new());
        let firsts = offers
            .iter()
            .enumerate()
            .filter(|(n, it)| !offers[..*n].iter().any(|earlier| is_alike(earlier, it)));
        for (_, first) in firsts {
            let alike = offers.iter().filter(|it| is_alike(it, first));
            let best = alike
                .clone()
                .filter_map(|it| Some((self.wishes.distance(it)?, it)))
                .min_by_key(|(distance, _)| *distance);
            let taken = match (best, self.wishes.like(first)) {
                (Some((_, best)), _) => {
                    chosen.extend(
                        alike
                            .clone()
                            .any(|it| it != best)
                            .then(|| replies::wish(best, &mut self.rng)),
                    );
                    best.clone()
                }
                (None, wish) => {
                    unmet.extend(wish.cloned());
                    wish.unwrap_or(first).clone()
                }
            };
            replace(&mut self.heard, vec![taken]);
        }
        (chosen, unmet)
    }

    fn change_mind(&mut self) -> Vec<String> {
        let facts = std::mem::take(&mut self.persona.changes_mind);
        let newer = wishes::particulars(&facts, &self.setting).unwrap_or_default();
        let mut sentences: Vec<_> =
            newer.iter().map(|it| replies::wish(it, &mut self.rng)).collect();
        let others = facts.iter().filter(|(name, _)| !OF_TABLE.contains(&name.as_str()));
        sentences.extend(others.map(|(name, value)| replies::fact(name, value, &mut self.rng)));
        replace(&mut self.heard, newer.clone());
        replace(&mut self.wishes.particulars, newer);
        self.persona.knows.extend(facts);
        sentences
    }

    /// A sentence for each thing that the message asks for and that they can tell.
    fn answers(&mut self, message: &Message, text: &str) -> Vec<String> {
        let is_sought =
            |wish: &&Particular| is_sought(message, wish) && self.wishes.like(wish) == Some(wish);
        let wishes = self.wishes.particulars.iter().filter(is_sought);
        let mut sentences: Vec<_> = wishes.map(|wish| replies::wish(wish, &mut self.rng)).collect();
        let known = knowledge::asked_for(&self.persona.knows, message, text, &self.prompt);
        sentences
            .extend(known.iter().map(|(name, value)| replies::fact(name, value, &mut self.rng)));
        sentences
    }
}

fn is_sought(message: &Message, wish: &Particular) -> bool {
    message.seeks.iter().any(|sought| sought.is_given_by(wish))
}
