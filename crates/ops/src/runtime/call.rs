//! The path that every call takes.

use std::time::Instant;

use jiff::Timestamp;
use maitre_engine::{Ask, ConfirmationNumber, Day, LocalTime, Rid};
use maitre_store::AuditEntry;
use serde_json::Value;

use super::{AuditTarget, Maitre, Reader, WriteContext, metrics::observe, replay::Replay};
use crate::{
    Access, Action, Billing, Caller, Door, Effect, Error, Params, Result,
    catalogue::{Finish, Prepared, PreparedQuery, Running},
    error::Sequel,
    relay::{RemoteQueries, relay_of},
};

#[derive(Clone, Debug)]
pub struct Call {
    pub action: &'static Action,
    pub actor: Actor,
    pub idempotency_key: Option<String>,
}

/// A step of a sign-in or of OAuth, which a door takes by a method and not by name.
#[derive(Clone, Debug)]
pub struct Actor {
    pub caller: Caller,
    pub door: Door,
    pub request_id: String,
}

#[derive(Clone, Debug)]
pub struct Reply {
    /// The operation's output.
    pub json: String,
    /// It is the stored answer to an earlier call with the same idempotency key.
    pub replayed: bool,
    /// None if it was free.
    pub billing: Option<Billing>,
}

/// A refused request, for which to find other times.
#[derive(Clone, Debug)]
pub(crate) struct Near {
    pub rid: Rid,
    pub at: LocalTime,
    pub ask: Ask,
    pub moving: Option<ConfirmationNumber>,
    /// The day whose waitlist was served first. The refusal undid that, so it is done again.
    pub undone_offers: Option<Day>,
}

impl Actor {
    pub(crate) fn entry(
        &self,
        operation: &'static str,
        at: Timestamp,
        audit: AuditTarget,
        outcome: &'static str,
    ) -> AuditEntry {
        AuditEntry {
            at,
            request_id: self.request_id.clone(),
            caller: self.caller.id().clone(),
            door: self.door.name().into(),
            operation: operation.into(),
            rid: audit.rid,
            subject: audit.subject,
            outcome: outcome.into(),
        }
    }
}

impl Call {
    fn entry(&self, at: Timestamp, audit: AuditTarget, outcome: &'static str) -> AuditEntry {
        self.actor.entry(self.action.spec.name, at, audit, outcome)
    }
}

impl Maitre {
    pub async fn call(&self, call: Call, mut params: Params) -> Result<Reply> {
        call.action.tidy(&mut params);
        match &self.0.interceptor {
            Some(interceptor) => interceptor.call(self, call, params).await,
            None => self.call_directly(call, params).await,
        }
    }

    /// Runs an operation as the operator, past any interceptor.
    pub async fn operate(&self, name: &str, params: Value) -> Result<Value> {
        let call =
            Call { action: crate::action(name)?, actor: self.operator(), idempotency_key: None };
        let mut params = crate::read_object(params).unwrap_or_default();
        call.action.tidy(&mut params);
        serde_json::from_str(&self.call_directly(call, params).await?.json).map_err(Error::internal)
    }

    pub fn operator(&self) -> Actor {
        Actor { caller: Caller::operator(), door: Door::CommandLine, request_id: self.request_id() }
    }

    pub async fn call_directly(&self, mut call: Call, params: Params) -> Result<Reply> {
        if call.action.spec.access == Access::Manager {
            call.actor.caller = call.actor.caller.as_manager();
        }
        let Some(price) = self.0.price_of(&call).filter(|_| call.actor.caller.payment().is_some())
        else {
            return self.call_unpaid(call, params).await;
        };
        // A caller who hangs up must not stop its payment from being settled.
        let (maitre, actor) = (self.clone(), call.actor.clone());
        match tokio::spawn(async move { maitre.call_paying(call, params, price).await })
            .await
            .map_err(Error::internal)?
        {
            Err(error) => Err(self.finish(error, &actor.caller, &actor.request_id).await),
            reply => reply,
        }
    }

    /// Any x402 payment has been verified, and is yet to be settled.
    pub(crate) async fn call_unpaid(&self, call: Call, params: Params) -> Result<Reply> {
        let began = Instant::now();
        // Only a call that may go on to a provider needs its input a second time.
        let kept =
            (!self.0.providers().is_empty() && !call.action.is_read_only()).then(|| params.clone());
        let (outcome, audit) = match self.prepare(&call, Value::Object(params)) {
            Ok((Prepared::Query(query), _)) => self.answer(&call, query).await,
            Ok((Prepared::Command(command), replay)) => {
                let tried = self.commit(&call, (replay.clone(), false), command).await;
                let relayed = match (tried.0.as_ref().map_err(|error| &error.sequel), kept) {
                    (Err(Some(Sequel::Relay(rid))), Some(params)) => relay_of(
                        call.action.spec.name,
                        self.clone(),
                        call.actor.clone(),
                        *rid,
                        (params.into(), replay.as_ref().map(|replay| replay.secret)),
                    ),
                    _ => None,
                };
                if let Some(running) = relayed {
                    self.send_on_errand(&call, replay, running).await
                } else {
                    tried
                }
            }
            Ok((Prepared::ExternalCommand(errand), replay)) => {
                self.send_on_errand(&call, replay, errand(self.clone(), call.actor.clone())).await
            }
            Err(error) => (Err(error), AuditTarget::default()),
        };
        let code = outcome.as_ref().map_or_else(|error| error.code.name(), |_| "ok");
        observe(&call, audit.rid, code, began.elapsed());
        let recorded = match call.action.spec.effect {
            Effect::Writes | Effect::Overwrites if outcome.is_ok() => Ok(()),
            Effect::Searches => {
                self.0.journal.note_search(call.entry(self.now(), audit, code));
                Ok(())
            }
            _ => self.0.journal.note(call.entry(self.now(), audit, code)),
        };
        match outcome.and_then(|reply| recorded.map(|()| reply)) {
            Ok(reply) => Ok(reply),
            Err(error) => Err(self.finish(error, &call.actor.caller, &call.actor.request_id).await),
        }
    }

    /// `others` are calls on their way, which the same credit must pay for.
    async fn check_funds(&self, call: &Call, others: usize) -> Result<()> {
        let Some(price) = self.0.price_of(call) else { return Ok(()) };
        let account = call.actor.caller.id().clone();
        let balance =
            self.blocking(move |core| Ok(core.store.read(|tx| tx.balance(&account))?)).await?;
        self.0.check_can_pay(call, price, balance - others as i64 * price.amount_minor)
    }

    async fn answer(&self, call: &Call, query: PreparedQuery) -> (Result<Reply>, AuditTarget) {
        if let Err(error) = self.check_funds(call, 0).await {
            return (Err(error), AuditTarget::default());
        }
        let (json, audit) = self.query(&call.actor.caller, query).await;
        let mut billing = Ok(None);
        if json.is_ok() && self.0.price_of(call).is_some() {
            let billed = call.clone();
            billing =
                self.write(call.actor.caller.clone(), move |ctx| ctx.bill(&billed, false)).await.0;
        }
        (json.and_then(|json| Ok(Reply { json, replayed: false, billing: billing? })), audit)
    }

    /// With the replay goes whether an errand has done the work already.
    async fn commit(
        &self,
        call: &Call,
        replay: (Option<Replay>, bool),
        command: Finish<String>,
    ) -> (Result<Reply>, AuditTarget) {
        let audited = call.clone();
        let work = move |ctx: &mut WriteContext| run_once(ctx, &audited, replay, command);
        self.write(call.actor.caller.clone(), work).await
    }

    /// It has a task of its own, so a caller who hangs up does not stop it half-way.
    async fn send_on_errand(
        &self,
        call: &Call,
        replay: Option<Replay>,
        running: Running,
    ) -> (Result<Reply>, AuditTarget) {
        let (maitre, call) = (self.clone(), call.clone());
        let task = tokio::spawn(async move { maitre.run_errand(&call, replay, running).await });
        task.await.unwrap_or_else(|panic| (Err(Error::unavailable(panic)), AuditTarget::default()))
    }

    /// An errand that has succeeded before is not begun again.
    async fn run_errand(
        &self,
        call: &Call,
        replay: Option<Replay>,
        running: Running,
    ) -> (Result<Reply>, AuditTarget) {
        let unbilled = self.0.price_of(call).map(|_| self.0.errands.begin(call.actor.caller.id()));
        let others = unbilled.as_ref().map_or(0, |own| own.others);
        let name = replay.as_ref().map(|replay| replay.name);
        let earlier = self.blocking(move |core| {
            Ok(name.map(|name| core.store.read(|tx| tx.reply(&name))).transpose()?)
        });
        let finish: Result<Finish<String>> = match earlier.await.map(Option::flatten) {
            Ok(Some(_)) => {
                Ok(Box::new(|_| Err(Error::unavailable("a stored reply has just been purged"))))
            }
            Ok(None) => match self.check_funds(call, others).await {
                Ok(()) => running.await,
                Err(error) => Err(error),
            },
            Err(error) => Err(error),
        };
        match finish {
            Ok(finish) => self.commit(call, (replay, true), finish).await,
            Err(error) => (Err(error), AuditTarget::default()),
        }
    }

    /// A write that is audited like a command, but is not in the catalogue.
    pub(crate) async fn perform<T: Send + 'static>(
        &self,
        actor: &Actor,
        name: &'static str,
        work: impl FnOnce(&mut WriteContext) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let audited = actor.clone();
        let work = move |ctx: &mut WriteContext| {
            ctx.door = audited.door;
            let output = work(ctx)?;
            audit_write(ctx, &audited, name)?;
            Ok(output)
        };
        match self.write(actor.caller.clone(), work).await {
            (Ok(output), _) => Ok(output),
            (Err(error), audit) => {
                drop(self.0.journal.note(actor.entry(name, self.now(), audit, error.code.name())));
                Err(self.finish(error, &actor.caller, &actor.request_id).await)
            }
        }
    }

    fn prepare(&self, call: &Call, params: Value) -> Result<(Prepared, Option<Replay>)> {
        call.actor.caller.check_may_call(&call.action.spec)?;
        let prepared = (call.action.prepare)(&params)?;
        let key = call.idempotency_key.as_deref().filter(|_| !call.action.is_read_only());
        Ok((prepared, key.map(|key| Replay::new(call, key, params)).transpose()?))
    }

    /// Most queries are answered from memory, on the caller's own thread.
    pub(crate) async fn query<T: Send + 'static>(
        &self,
        caller: &Caller,
        query: impl Fn(&mut Reader) -> Result<T> + Send + 'static,
    ) -> (Result<T>, AuditTarget) {
        let mut reader = Reader::new(&self.0, caller, false);
        match query(&mut reader) {
            Err(error) if matches!(error.sequel, Some(Sequel::NeedsPatience)) => {}
            outcome => return (outcome, reader.audit),
        }
        let (mut query, mut abroad) = (query, RemoteQueries::default());
        loop {
            let caller = caller.clone();
            let patiently = self.blocking(move |core| {
                let mut reader = Reader::new(core, &caller, true);
                reader.abroad = abroad;
                Ok((query(&mut reader), reader.audit, reader.abroad, query))
            });
            (query, abroad) = match patiently.await {
                Ok((Ok(_), _, asked, query)) if asked.is_waiting() => {
                    (query, Box::pin(self.ask_providers(asked)).await)
                }
                Ok((outcome, audit, ..)) => return (outcome, audit),
                Err(error) => return (Err(error), AuditTarget::default()),
            };
        }
    }

    /// Makes an error ready for the caller.
    pub(crate) async fn finish(
        &self,
        mut error: Error,
        caller: &Caller,
        request_id: &str,
    ) -> Error {
        error.request_id = request_id.into();
        match error.sequel.take() {
            Some(Sequel::Log(cause)) => tracing::error!(request_id, cause, "failed"),
            Some(Sequel::FindAlternatives(near)) => {
                if let Some(day) = near.undone_offers {
                    // If this fails, the next minute's round makes the offers.
                    let offer = move |ctx: &mut WriteContext| ctx.offer_to_waitlist(near.rid, day);
                    drop(self.write(Caller::operator(), offer).await);
                }
                let reason =
                    error.details.reason.filter(|_| near.moving.is_none()).unwrap_or_default();
                let nearest = move |reader: &mut Reader| {
                    let venue = reader.venue_numbered(near.rid)?;
                    reader.core.demand.refused(
                        reader.caller,
                        &venue,
                        (near.at, near.ask.party),
                        reason,
                        reader.now,
                    );
                    reader.search(&venue, &near.ask, near.moving)?.nearest(near.at)
                };
                let times = self.query(caller, nearest).await.0.unwrap_or_default();
                if times.is_empty() && error.hint == error.code.hint() {
                    error =
                        error.hint("No time nearby would work. Try join_waitlist, request_reservation or another venue.");
                }
                error.details.alternatives = Some(times);
            }
            Some(Sequel::OpenCheckout(plan)) => {
                match self.write(caller.clone(), |ctx| ctx.open_checkout(*plan)).await.0 {
                    Ok(payment) => {
                        error = error.hint("Give the diner payment_url. Paying makes the booking: do not book again, and see get_payment. \
                             A connected diner may use pay_with_saved_card.");
                        (error.details.payment_url, error.details.payment) =
                            (payment.payment_url.clone(), Some(payment));
                    }
                    Err(other) => return Box::pin(self.finish(other, caller, request_id)).await,
                }
            }
            Some(Sequel::NeedsPatience | Sequel::Relay(_)) | None => {}
        }
        error
    }
}

/// Makes an entry at each venue that the write concerned.
fn audit_write(ctx: &mut WriteContext, actor: &Actor, operation: &'static str) -> Result<()> {
    let mut entry = actor.entry(operation, ctx.now, ctx.audit.clone(), "ok");
    ctx.tx.insert_audit(&entry)?;
    for &rid in &ctx.other_audited_venues {
        entry.rid = Some(rid);
        ctx.tx.insert_audit(&entry)?;
    }
    Ok(())
}

/// The change, its audit entry and its stored reply commit together or not at all.
fn run_once(
    ctx: &mut WriteContext,
    call: &Call,
    (replay, is_done): (Option<Replay>, bool),
    command: impl FnOnce(&mut WriteContext) -> Result<String>,
) -> Result<Reply> {
    if let Some(json) = replay.as_ref().map(|replay| replay.earlier(ctx.tx)).transpose()?.flatten()
    {
        ctx.tx.insert_audit(&call.entry(ctx.now, AuditTarget::default(), "replayed"))?;
        return Ok(Reply { json, replayed: true, billing: None });
    }
    ctx.door = call.actor.door;
    let billing = ctx.bill(call, is_done)?;
    let json = command(ctx)?;
    audit_write(ctx, &call.actor, call.action.spec.name)?;
    if let Some(replay) = replay {
        replay.store(ctx, &json)?;
    }
    Ok(Reply { json, replayed: false, billing })
}
