//! Intercepts the calls from a world's doors to its operations, to log them and to fire faults.

use std::time::Duration;

use maitre_app::action_named;
use maitre_concierge::{Answer, DirectSender, Order, OrderSender, Receipt, TableOrder, Unanswered};
use maitre_engine::{Digest, Instant};
use maitre_runtime::{
    Action, Actor, BoxFuture, Call, Code, Door, Error, Input, Interceptor, Maitre, Output, Params,
    Reply, Result, hash_secret, limits::LONGEST_KEY,
};
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::{CallLog, Environment, Fault, FaultName, LoggedCall};
use crate::records::{Change, Records};

pub(crate) struct FaultInterceptor {
    pub environment: Environment,
    pub faults: Mutex<Vec<Fault>>,
    pub log: Mutex<CallLog>,
    pub sandbox_changes: Mutex<Vec<SandboxChanges>>,
}

/// Changes that a fault or a task's set-up made, and that the agent is not graded on.
#[derive(Clone)]
pub(crate) struct SandboxChanges {
    /// None for a task's own set-up.
    pub fault: Option<FaultName>,
    pub changes: Vec<Change>,
    /// The `rid` and `date_time` that `slot-gone` took.
    pub taken: Value,
}

/// What a caller sent, or what the concierge orders for one.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there is one for each call in flight")]
pub(super) enum Sent {
    Call(Call, Params),
    Order(Actor, Order),
}

/// One call, on its way through the interceptor.
pub(super) struct InterceptedCall<'a> {
    pub interceptor: &'a FaultInterceptor,
    pub maitre: &'a Maitre,
    pub sent: Sent,
    pub logged: LoggedCall,
    action: &'static Action,
}

impl FaultInterceptor {
    /// Runs a fault's `work`, and records its changes as the sandbox's own. `work` returns the
    /// records that it touched, because the agent may be making changes at the same time.
    pub(super) async fn record_sandbox_changes(
        &self,
        maitre: &Maitre,
        fault: FaultName,
        taken: Value,
        work: impl Future<Output = Result<Vec<Value>>>,
    ) -> Result<()> {
        let (before, touched) = (Records::of(maitre).await?, work.await?);
        let mut changes = before.changes_to(&Records::of(maitre).await?);
        changes.retain(|change| touched.iter().any(|record| change.is_of(change.kind, record)));
        self.sandbox_changes.lock().push(SandboxChanges { fault: Some(fault), changes, taken });
        Ok(())
    }
}

impl InterceptedCall<'_> {
    pub(super) fn awaits(&self, name: FaultName) -> bool {
        let is_order = matches!(self.sent, Sent::Order(..));
        self.interceptor.faults.lock().iter().any(|fault| {
            fault.name == name && fault.awaits(self.action, &self.logged.input, is_order)
        })
    }

    /// Counts this call against each fault of this name, and returns one that fires.
    pub(super) fn fires(&mut self, name: FaultName) -> Option<Fault> {
        let (mut faults, is_order) =
            (self.interceptor.faults.lock(), matches!(self.sent, Sent::Order(..)));
        let waiting = faults.iter_mut().filter(|fault| {
            fault.name == name && fault.awaits(self.action, &self.logged.input, is_order)
        });
        let fired = waiting
            .fold(None, |fired, fault| if fault.count() { Some(fault.clone()) } else { fired });
        self.logged.faults.extend(fired.as_ref().map(|fault| fault.name));
        fired
    }

    pub(super) fn hold(&self) -> Option<Digest> {
        match &self.sent {
            Sent::Call(_, params) => {
                params.get("hold_id")?.as_str().filter(|id| !id.trim().is_empty()).map(hash_secret)
            }
            Sent::Order(_, Order::Book { hold, .. } | Order::Change { hold, .. }) => Some(*hold),
            Sent::Order(..) => None,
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
            Some(hold) => self.expire_hold(hold).await,
            None => self.take_slot().await,
        }
    }

    /// Logs the call's outcome, and fires `reply-lost`. `reply` is None for an idempotent replay.
    fn after(mut self, reply: Result<Option<Value>, &Error>) {
        match reply {
            Err(error) => self.logged.refused(error),
            Ok(None) => self.logged.outcome = Some("replayed"),
            Ok(Some(reply)) => {
                self.logged.outcome = Some("ok");
                if !self.action.is_read_only() {
                    self.logged.changed(&reply);
                    self.fires(FaultName::ReplyLost);
                } else if self.logged.is_table_search() {
                    self.logged.found(&reply);
                }
            }
        }
        self.interceptor
            .log
            .lock()
            .push(LoggedCall { at: Some(Instant(self.maitre.now())), ..self.logged });
    }
}

pub(super) fn output(reply: &Reply<Output>) -> Value {
    serde_json::from_str(&reply.output.to_json().unwrap_or_default()).unwrap_or_default()
}

impl Interceptor for FaultInterceptor {
    fn call<'a>(
        &'a self,
        maitre: &'a Maitre,
        call: Call,
        input: Input,
    ) -> BoxFuture<'a, Result<Reply<Output>>> {
        let logged = LoggedCall {
            idempotency_key: (call.idempotency_key.as_ref())
                .map(|key| key.chars().take(LONGEST_KEY + 1).collect()),
            ..LoggedCall::new(&call.actor, call.action, input.params.clone().into())
        };
        let (action, sent) = (call.action, Sent::Call(call.clone(), input.params.clone()));
        Box::pin(async move {
            let (mut intercepted, send) =
                (InterceptedCall { interceptor: self, maitre, sent, logged, action }, || {
                    maitre.call_directly(call.clone(), input.clone())
                });
            let outcome = async {
                intercepted.before().await?;
                let mut reply = send().await?;
                if intercepted.plant_note(&reply).await? {
                    reply = send().await?;
                }
                intercepted.seat_late_party(&reply).await.map(|()| reply)
            };
            let outcome = outcome.await;
            let is_needed = !action.is_read_only() || intercepted.logged.is_table_search();
            let shown = |reply: &Reply<Output>| {
                if is_needed { output(reply) } else { Value::Null }
            };
            intercepted
                .after(outcome.as_ref().map(|reply| (!reply.replayed).then(|| shown(reply))));
            outcome
        })
    }
}

impl OrderSender for FaultInterceptor {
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
            let logged = LoggedCall {
                door: Some(Door::Concierge.name()),
                ..LoggedCall::new(actor, action, input)
            };
            let mut intercepted = InterceptedCall {
                interceptor: self,
                maitre,
                sent: Sent::Order(actor.clone(), order.clone()),
                logged,
                action,
            };
            let outcome = match intercepted.before().await {
                Ok(()) => DirectSender.send(maitre, actor, order).await,
                Err(error) => Err(Unanswered::Refused(error)),
            };
            match &outcome {
                Ok(Receipt::Booking(booking)) => {
                    intercepted.after(Ok(Some(json!({"confirmation_number": booking.number}))))
                }
                Ok(_) | Err(Unanswered::Lost) => intercepted.after(Ok(Some(Value::Null))),
                Err(Unanswered::Refused(error)) => intercepted.after(Err(error)),
            }
            outcome
        })
    }
}
