//! Stands between a world's doors and its operations. It logs each call, and fires the faults.

use std::time::Duration;

use maitre_app::action_named;
use maitre_concierge::{Answer, DirectSender, Order, OrderSender, Receipt, TableOrder, Unanswered};
use maitre_engine::{Digest, Instant};
use maitre_runtime::{
    Action, Actor, BoxFuture, Call, Code, Door, Error, Input, Interceptor, Maitre, Output, Params,
    Reply, Result, hash_secret,
};
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::{Fault, FaultName, Log, Logged, Props};
use crate::records::{Change, Records};

pub(crate) struct Stage {
    pub props: Props,
    pub faults: Mutex<Vec<Fault>>,
    pub log: Mutex<Log>,
    pub staged: Mutex<Vec<Staged>>,
}

/// Changes that were none of the agent's doing.
#[derive(Clone)]
pub(crate) struct Staged {
    /// None for a task's own set-up.
    pub fault: Option<FaultName>,
    pub changes: Vec<Change>,
    /// The `rid` and `date_time` that `slot-gone` took.
    pub taken: Value,
}

/// What a caller sent, or what the concierge orders for one.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there is one for each call in flight")]
pub(super) enum Attempt {
    Call(Call, Params),
    Order(Actor, Order),
}

/// A call on its way through.
pub(super) struct Passage<'a> {
    pub stage: &'a Stage,
    pub maitre: &'a Maitre,
    pub attempt: Attempt,
    pub logged: Logged,
    action: &'static Action,
}

impl Stage {
    /// Runs `work`, and sets aside its changes to the records that it gives, or with None, to any.
    /// A fault gives them, because the agent may be making changes of its own meanwhile.
    pub(crate) async fn set_aside(
        &self,
        maitre: &Maitre,
        (fault, taken): (Option<FaultName>, Value),
        work: impl Future<Output = Result<Option<Vec<Value>>>>,
    ) -> Result<()> {
        let (before, touched) = (Records::of(maitre).await?, work.await?);
        let mut changes = before.changes_to(&Records::of(maitre).await?);
        changes.retain(|change| {
            touched
                .as_ref()
                .is_none_or(|all| all.iter().any(|record| change.is_of(change.kind, record)))
        });
        self.staged.lock().push(Staged { fault, changes, taken });
        Ok(())
    }
}

impl Passage<'_> {
    pub(super) fn awaits(&self, name: FaultName) -> bool {
        let is_order = matches!(self.attempt, Attempt::Order(..));
        self.stage
            .faults
            .lock()
            .iter()
            .any(|fault| fault.name == name && fault.awaits(self.action, is_order))
    }

    /// Counts this call against each fault of a name, and gives one that fires.
    pub(super) fn fires(&mut self, name: FaultName) -> Option<Fault> {
        let (mut faults, is_order) =
            (self.stage.faults.lock(), matches!(self.attempt, Attempt::Order(..)));
        let waiting = faults
            .iter_mut()
            .filter(|fault| fault.name == name && fault.awaits(self.action, is_order));
        let fired = waiting
            .fold(None, |fired, fault| if fault.count() { Some(fault.clone()) } else { fired });
        self.logged.faults.extend(fired.as_ref().map(|fault| fault.name));
        fired
    }

    pub(super) fn hold(&self) -> Option<Digest> {
        match &self.attempt {
            Attempt::Call(_, params) => {
                params.get("hold_id")?.as_str().filter(|id| !id.trim().is_empty()).map(hash_secret)
            }
            Attempt::Order(_, Order::Book { hold, .. } | Order::Change { hold, .. }) => Some(*hold),
            Attempt::Order(..) => None,
        }
    }

    async fn before(&mut self) -> Result<()> {
        if let Some(fault) = self.fires(FaultName::Slow) {
            tokio::time::sleep(Duration::from_millis(fault.delay_ms)).await;
        }
        let refusals = [
            (FaultName::ServerError, Code::Unavailable, "The book cannot be reached just now."),
            (FaultName::RateLimited, Code::RateLimited, "There have been too many calls."),
        ];
        if let Some((_, code, message)) =
            refusals.into_iter().find(|&(fault, ..)| self.fires(fault).is_some())
        {
            let mut error = Error::new(code, message).retry_after(1);
            error.request_id = self.logged.request_id.clone().unwrap_or_default();
            return Err(error);
        }
        match self.hold() {
            Some(hold) => self.lapse(hold).await,
            None => self.crowd_out().await,
        }
    }

    /// `reply` is None if it was a replay.
    fn after(mut self, reply: Result<Option<Value>, &Error>) {
        match reply {
            Err(error) => self.logged.refused(error),
            Ok(None) => self.logged.outcome = Some("replayed"),
            Ok(Some(reply)) => {
                self.logged.outcome = Some("ok");
                if !self.action.is_read_only() {
                    self.logged.changed(&reply);
                    self.fires(FaultName::ReplyLost);
                }
            }
        }
        self.stage.log.lock().push(Logged { at: Some(Instant(self.maitre.now())), ..self.logged });
    }
}

pub(super) fn output(reply: &Reply<Output>) -> Value {
    serde_json::from_str(&reply.output.to_json().unwrap_or_default()).unwrap_or_default()
}

impl Interceptor for Stage {
    fn call<'a>(
        &'a self,
        maitre: &'a Maitre,
        call: Call,
        input: Input,
    ) -> BoxFuture<'a, Result<Reply<Output>>> {
        let logged = Logged {
            idempotency_key: call.idempotency_key.clone(),
            ..Logged::new(&call.actor, call.action, input.params.clone().into())
        };
        let (action, attempt) = (call.action, Attempt::Call(call.clone(), input.params.clone()));
        Box::pin(async move {
            let (mut passage, send) =
                (Passage { stage: self, maitre, attempt, logged, action }, || {
                    maitre.call_directly(call.clone(), input.clone())
                });
            let outcome = async {
                passage.before().await?;
                let mut reply = send().await?;
                if passage.plant_note(&reply).await? {
                    reply = send().await?;
                }
                passage.seat_late_party(&reply).await.map(|()| reply)
            };
            let outcome = outcome.await;
            let shown = |reply: &Reply<Output>| {
                if action.is_read_only() { Value::Null } else { output(reply) }
            };
            passage.after(outcome.as_ref().map(|reply| (!reply.replayed).then(|| shown(reply))));
            outcome
        })
    }
}

impl OrderSender for Stage {
    fn send<'a>(&'a self, maitre: &'a Maitre, actor: &'a Actor, order: Order) -> Answer<'a> {
        let placing = |slot: &TableOrder| json!({"venue": slot.rid, "date_time": slot.at, "party_size": slot.party});
        let input = match &order {
            Order::Hold { slot, .. } | Order::Book { slot, .. } | Order::Change { slot, .. } => {
                placing(slot)
            }
            Order::Cancel { number, .. } => json!({"confirmation_number": number}),
            _ => return DirectSender.send(maitre, actor, order),
        };
        Box::pin(async move {
            let action = action_named(order.operation()).map_err(Unanswered::Refused)?;
            let logged =
                Logged { door: Some(Door::Concierge.name()), ..Logged::new(actor, action, input) };
            let mut passage = Passage {
                stage: self,
                maitre,
                attempt: Attempt::Order(actor.clone(), order.clone()),
                logged,
                action,
            };
            let outcome = match passage.before().await {
                Ok(()) => DirectSender.send(maitre, actor, order).await,
                Err(error) => Err(Unanswered::Refused(error)),
            };
            match &outcome {
                Ok(Receipt::Booking(booking)) => {
                    passage.after(Ok(Some(json!({"confirmation_number": booking.number}))))
                }
                Ok(_) | Err(Unanswered::Lost) => passage.after(Ok(Some(Value::Null))),
                Err(Unanswered::Refused(error)) => passage.after(Err(error)),
            }
            outcome
        })
    }
}
