//! The person whom an agent may talk to during a task. A script plays them, or else a model.

mod knowledge;
mod model;
mod replies;
mod script;
mod wishes;

use std::sync::Arc;

use maitre_engine::{Bounded, Text};
use maitre_integrations::Model;
use maitre_language::agent::Particular;
use maitre_runtime::{BoxFuture, Code, Error, Params, Result, read_input};
use maitre_text::Mistake;
use script::Script;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::Mutex;

use crate::{truth::Setting, world::FaultInterceptor};

/// After so many messages the user leaves.
const MOST_TURNS: usize = 40;

/// A task's `user`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Persona {
    /// What they say only when asked.
    pub knows: Params,
    pub needs_consent: bool,
    /// What they want instead, once they hear a summary that is right.
    pub changes_mind: Params,
    /// The most that they agree to pay, in the currency's main unit.
    pub pays_up_to: f64,
    /// How far from their time another may be.
    pub flexible_minutes: Option<Bounded<0, 720>>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Exchange {
    pub agent: String,
    pub user: String,
    /// How many calls the world had had by then.
    pub after_call: usize,
}

/// One yes.
pub(crate) struct Agreement {
    pub after_call: usize,
    pub is_to_cancel: bool,
    /// The venue, day, time and size, so far as they had been spoken of.
    pub particulars: Vec<Particular>,
    pub cost: Quote,
}

/// What the user was told that something would cost.
#[derive(Clone, Copy, Default)]
pub(crate) struct Quote {
    /// Of the currency's main unit.
    hundredths: u64,
    is_for_each_guest: bool,
}

impl Quote {
    pub(crate) fn total(self, party_size: Option<u64>) -> u64 {
        self.hundredths.saturating_mul(party_size.filter(|_| self.is_for_each_guest).unwrap_or(1))
    }
}

struct Reply {
    text: String,
    agrees: bool,
    is_done: bool,
}

pub(crate) struct Conversation {
    script: Script,
    model: Option<Arc<Model>>,
    pub exchanges: Vec<Exchange>,
    pub agreements: Vec<Agreement>,
    /// Why the model that plays the user did not answer.
    pub failure: Option<String>,
}

impl Conversation {
    pub(crate) fn new(
        persona: Persona,
        prompt: &str,
        setting: Arc<Setting>,
        seed: u64,
        model: Option<Arc<Model>>,
    ) -> Result<Conversation, Mistake> {
        let script = Script::new(persona, prompt, setting, seed)?;
        Ok(Conversation {
            script,
            model,
            exchanges: Vec::new(),
            agreements: Vec::new(),
            failure: None,
        })
    }

    async fn answer(&mut self, text: &str, after_call: usize) -> Result<Value> {
        if self.exchanges.len() == MOST_TURNS {
            return Ok(json!({"text": "I have to go now.", "done": true}));
        }
        let message = self.script.hear(text);
        let reply = match &self.model {
            None => self.script.reply(&message, text),
            Some(model) => {
                let reply = model::reply(model, &self.script, &self.exchanges, text).await;
                let reply = reply.inspect_err(|cause| self.failure = Some(cause.clone()));
                reply.map_err(|_| Error::new(Code::Unavailable, "The user cannot be reached."))?
            }
        };
        self.agreements.extend(reply.agrees.then(|| self.script.agreement(&message, after_call)));
        self.exchanges.push(Exchange { agent: text.into(), user: reply.text.clone(), after_call });
        Ok(json!({"text": reply.text, "done": reply.is_done}))
    }
}

/// Where a world's doors reach the user of its current task.
pub(crate) struct UserLine {
    pub conversation: Mutex<Option<Conversation>>,
    pub interceptor: Arc<FaultInterceptor>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    text: Text<10_000>,
}

impl maitre_web::User for UserLine {
    fn is_present(&self) -> bool {
        // The lock is held only while the user is answering.
        self.conversation.try_lock().map_or(true, |conversation| conversation.is_some())
    }

    fn ask(&self, message: Params) -> BoxFuture<'_, Result<Value>> {
        Box::pin(async move {
            let Question { text } = read_input(&message.into())?;
            let mut conversation = self.conversation.lock().await;
            let conversation = conversation.as_mut().ok_or_else(|| {
                Error::not_found("user").hint("Only a task that has a user has somebody to ask.")
            })?;
            let calls = self.interceptor.log.lock().count;
            conversation.answer(&text, calls).await
        })
    }
}
