//! Calls operations for a request, with its idempotency key and any payment that it carries.

use axum::http::{HeaderName, Method};
use base64::{Engine, prelude::BASE64_STANDARD};
use maitre_runtime::{
    Action, Actor, Call, Caller, Door, Error, Params, Reply, Result, Runnable, limits::MAX_VALUES,
};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    envelope::{take_connection_token, take_idempotency_key},
    exchange::Exchange,
    values::check_json_values,
};

const PAYMENT_SIGNATURE: HeaderName = HeaderName::from_static("payment-signature");
const IDEMPOTENCY_KEY: HeaderName = HeaderName::from_static("idempotency-key");

impl Exchange {
    pub(crate) fn actor(&self, caller: Caller, door: Door) -> Actor {
        Actor { caller, door, request_id: self.request_id.clone() }
    }

    /// Calls an operation by name, and gives its output as JSON.
    pub(crate) async fn call(
        &mut self,
        (caller, door): (Caller, Door),
        action: &'static Action,
        mut params: Params,
    ) -> Result<String> {
        let in_body = take_idempotency_key(&mut params)?;
        let idempotency_key = self.idempotency_header().or(in_body);
        // A token is never taken from a URL, which proxies log.
        let token = if door == Door::Actions && self.parts.method == Method::POST {
            take_connection_token(&mut params)?
        } else {
            None
        };
        let caller = match token {
            Some(token) => Box::pin(self.admit_with(Some(&token))).await?,
            None => caller,
        };
        let actor = self.with_payment(self.actor(caller, door))?;
        let reply =
            self.server.maitre.call(Call { action, actor, idempotency_key }, params).await?;
        Ok(self.record(reply))
    }

    /// Calls an operation by type.
    pub(crate) async fn run<O, Kind>(&mut self, actor: Actor, operation: O) -> Result<O::Output>
    where
        O: Runnable<Kind> + Serialize + Clone + Sync,
    {
        let actor = self.with_payment(actor)?;
        let reply = self.server.maitre.run_billed(actor, operation).await?;
        Ok(self.record(reply))
    }

    /// Calls an operation by type, once for each idempotency key. The header's key overrides `key`.
    pub(crate) async fn run_once<O, Kind>(
        &mut self,
        actor: Actor,
        key: Option<String>,
        operation: O,
    ) -> Result<O::Output>
    where
        O: Runnable<Kind, Output: DeserializeOwned> + Serialize + Clone + Sync,
    {
        let (actor, key) = (self.with_payment(actor)?, self.idempotency_header().or(key));
        let reply = self.server.maitre.run_once(actor, key, operation).await?;
        Ok(self.record(reply))
    }

    fn idempotency_header(&self) -> Option<String> {
        let key = self.parts.headers.get(IDEMPOTENCY_KEY)?;
        Some(key.as_bytes().iter().copied().map(char::from).collect())
    }

    /// Attaches the request's x402 payment, unless an earlier call of this request was billed.
    fn with_payment(&self, actor: Actor) -> Result<Actor> {
        let is_payable = self.billing.is_none() && !actor.caller.is_unbilled();
        let Some(sent) = self.header(PAYMENT_SIGNATURE).filter(|_| is_payable) else {
            return Ok(actor);
        };
        let json = BASE64_STANDARD.decode(sent.trim()).unwrap_or_default();
        check_json_values(&json, MAX_VALUES)?;
        let payment = serde_json::from_slice(&json)
            .map_err(|_| Error::invalid("PAYMENT-SIGNATURE", "must be JSON in base64"))?;
        Ok(Actor { caller: actor.caller.paying(payment), ..actor })
    }

    /// Keeps what the response's headers must say about a reply, and gives its output.
    fn record<T>(&mut self, reply: Reply<T>) -> T {
        self.replayed = reply.replayed;
        self.billing = reply.billing.map(Box::new).or(self.billing.take());
        reply.output
    }
}
