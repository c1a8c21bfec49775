//! The path that every call takes: check the caller's rights, read the input, run, and record.

pub(crate) mod admission;
pub(crate) mod audited_writes;
pub(crate) mod execution;
pub(crate) mod idempotency;
pub(crate) mod in_flight;
pub(crate) mod limiter;
pub(crate) mod payload;

use std::time::Instant;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    actor::Actor,
    audit::Audited,
    call::{
        execution::Execution,
        idempotency::Replay,
        payload::{Input, Output, Reply},
    },
    error::{Error, Result},
    hooks::{Billing, BoxFuture, Meter},
    maitre::{Core, Maitre},
    operation::{
        Action, Params,
        kinds::{Prepared, PreparedQuery, Runnable},
        tidy::read_object,
    },
    reader::Reader,
    spec::{Access, Effect},
    write_context::WriteContext,
};

#[derive(Clone, Debug)]
pub struct Call {
    pub action: &'static Action,
    pub actor: Actor,
    pub idempotency_key: Option<String>,
}

impl Maitre {
    /// Calls an operation by name, with JSON in and out.
    pub async fn call(&self, call: Call, mut params: Params) -> Result<Reply> {
        call.action.tidy(&mut params);
        self.intercept(call, Input::json(params)).await?.try_map(Output::into_json)
    }

    /// Calls an operation by type. It is checked, charged and recorded like a call by name.
    pub async fn run<O, Kind>(&self, actor: Actor, operation: O) -> Result<O::Output>
    where
        O: Runnable<Kind> + Serialize + Clone + Sync,
    {
        Ok(self.run_billed(actor, operation).await?.output)
    }

    /// [`Maitre::run`], for a door that tells its caller what the call cost.
    pub async fn run_billed<O, Kind>(&self, actor: Actor, operation: O) -> Result<Reply<O::Output>>
    where
        O: Runnable<Kind> + Serialize + Clone + Sync,
    {
        let never_stored = |_: &str| Err(Error::internal("a call with no key was replayed"));
        self.call_typed(actor, None, operation)
            .await?
            .try_map(|output| output.into_value(never_stored))
    }

    /// [`Maitre::run`], but a second call with the same key gets the first one's reply.
    pub async fn run_once<O, Kind>(
        &self,
        actor: Actor,
        idempotency_key: Option<String>,
        operation: O,
    ) -> Result<Reply<O::Output>>
    where
        O: Runnable<Kind, Output: DeserializeOwned> + Serialize + Clone + Sync,
    {
        let read_stored = |json: &str| serde_json::from_str(json).map_err(Error::internal);
        self.call_typed(actor, idempotency_key, operation)
            .await?
            .try_map(|output| output.into_value(read_stored))
    }

    /// Calls an operation by name as the operator, bypassing any interceptor.
    pub async fn operate(&self, name: &str, params: Value) -> Result<Value> {
        let call =
            Call { action: self.action(name)?, actor: self.operator(), idempotency_key: None };
        let mut params = read_object(params).unwrap_or_default();
        call.action.tidy(&mut params);
        let reply = self.call_directly(call, Input::json(params)).await?;
        serde_json::from_str(&reply.output.into_json()?).map_err(Error::internal)
    }

    async fn call_typed<O, Kind>(
        &self,
        actor: Actor,
        idempotency_key: Option<String>,
        operation: O,
    ) -> Result<Reply<Output>>
    where
        O: Runnable<Kind> + Serialize + Clone + Sync,
    {
        let needs_params = idempotency_key.is_some() || self.hooks.interceptor.is_some();
        let call = Call { action: self.action(O::SPEC.name)?, actor, idempotency_key };
        self.intercept(call, Input::typed(operation, needs_params)?).await
    }

    fn intercept(&self, call: Call, input: Input) -> BoxFuture<'_, Result<Reply<Output>>> {
        match &self.hooks.interceptor {
            Some(interceptor) => interceptor.call(self, call, input),
            None => self.call_directly(call, input),
        }
    }

    /// Runs a call without going through the interceptor. The future is large, so it is boxed:
    /// otherwise each function between the door and here would copy it.
    pub fn call_directly(
        &self,
        mut call: Call,
        input: Input,
    ) -> BoxFuture<'_, Result<Reply<Output>>> {
        if call.action.spec.access == Access::Manager {
            call.actor.caller = call.actor.caller.as_manager();
        }
        let meter = self.hooks.meter.as_ref().filter(|_| call.actor.caller.payment().is_some());
        let Some((meter, price)) = meter.and_then(|meter| Some((meter, meter.price_of(&call)?)))
        else {
            return Box::pin(self.call_unpaid(call, input));
        };
        // A paying call runs in its own task, so that a caller who hangs up does not stop the x402
        // settlement.
        Box::pin(async move {
            let request_id = call.actor.request_id.clone();
            let paying = tokio::spawn(meter.call_paying(self.clone(), call, input, price));
            paying.await.map_err(Error::internal)?.map_err(|error| error.reported(&request_id))
        })
    }

    /// Runs and records a call, without verifying or settling any x402 payment that it carries. The
    /// meter does those two steps around this one.
    pub async fn call_unpaid(&self, call: Call, input: Input) -> Result<Reply<Output>> {
        let began = Instant::now();
        let Audited { result, target } = self.execute(&call, input).await;
        let outcome = result.as_ref().map_or_else(|error| error.code.name(), |_| "ok");
        call.action.metrics.observe(&call.actor, target.rid, outcome, began.elapsed());
        let (actor, operation) = (&call.actor, call.action.spec.name);
        let recorded = match call.action.spec.effect {
            // A successful write has stored its audit entry in its own transaction.
            Effect::Writes | Effect::Overwrites if result.is_ok() => Ok(()),
            Effect::Searches => {
                self.journal.note_search(actor, operation, self.now(), target, outcome);
                Ok(())
            }
            _ => self.journal.note(actor.audit_entry(operation, self.now(), target, outcome)),
        };
        result
            .and_then(|reply| recorded.map(|()| reply))
            .map_err(|error| error.reported(&call.actor.request_id))
    }

    async fn execute(&self, call: &Call, input: Input) -> Audited<Reply<Output>> {
        let is_typed = input.is_typed();
        match prepare(call, input) {
            // Boxed, so that a free call does not pay for this future's size.
            Ok((Prepared::Query(query), _)) if self.meter_for(call).is_some() => {
                Box::pin(self.answer_for_a_price(call, query, is_typed)).await
            }
            Ok((Prepared::Query(query), _)) => self.answer(call, query, is_typed).await,
            Ok((Prepared::Write(run), replay)) => {
                run(Execution::new(self.clone(), call.clone(), replay)).await
            }
            Err(error) => error.into(),
        }
    }

    async fn answer(
        &self,
        call: &Call,
        query: PreparedQuery,
        is_typed: bool,
    ) -> Audited<Reply<Output>> {
        // The JSON is made inside the query, so that a long answer is serialised on the thread that
        // read it.
        let query = move |reader: &mut Reader| {
            let output = query(reader)?;
            if is_typed { Ok(output) } else { output.into_json().map(Output::Json) }
        };
        let answer = self.audited_query(&call.actor.caller, query).await;
        answer.map(|output| Reply { output, replayed: false, billing: None })
    }

    async fn answer_for_a_price(
        &self,
        call: &Call,
        query: PreparedQuery,
        is_typed: bool,
    ) -> Audited<Reply<Output>> {
        if let Err(error) = self.check_funds(call, 0).await {
            return error.into();
        }
        let Audited { mut result, target } = self.answer(call, query, is_typed).await;
        if let Ok(reply) = result {
            let billed = call.clone();
            let billing = self.write(call.actor.clone(), move |ctx| bill(ctx, &billed, false));
            result = billing.await.map(|billing| Reply { billing, ..reply });
        }
        Audited { result, target }
    }

    /// Refuses a call that its caller cannot pay for. `others` is how many running calls the same
    /// credit must also pay for.
    async fn check_funds(&self, call: &Call, others: usize) -> Result<()> {
        if self.meter_for(call).is_none() {
            return Ok(());
        }
        let call = call.clone();
        let check = move |core: &Core| match core.meter_for(&call) {
            Some(meter) => core.store.read(|tx| meter.check_funds(core, tx, &call, others)),
            None => Ok(()),
        };
        self.blocking(check).await
    }
}

impl Core {
    /// The meter that charges for this call, or None if the call is free.
    fn meter_for(&self, call: &Call) -> Option<&dyn Meter> {
        self.hooks.meter.as_deref().filter(|meter| meter.price_of(call).is_some())
    }
}

fn prepare(call: &Call, input: Input) -> Result<(Prepared, Option<Replay>)> {
    call.actor.caller.check_may_call(&call.action.spec)?;
    let (prepared, params) = input.prepare(call.action)?;
    let key = call.idempotency_key.as_deref().filter(|_| !call.action.is_read_only());
    Ok((prepared, key.map(|key| Replay::new(call, key, params)).transpose()?))
}

pub(crate) fn bill(ctx: &mut WriteContext, call: &Call, is_done: bool) -> Result<Option<Billing>> {
    ctx.core.meter_for(call).map_or(Ok(None), |meter| meter.bill(ctx, call, is_done))
}
