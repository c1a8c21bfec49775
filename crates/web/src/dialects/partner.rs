//! One request in a partner's dialect, from a caller with a key.

use maitre_booking::VenueView;
use maitre_identity::{Token, issue_token};
use maitre_reservations::GetVenue;
use maitre_runtime::{Actor, Caller, Door, Error, Maitre, Result, Runnable, VenueRef};
use serde::{Serialize, de::DeserializeOwned};

use crate::http::{Exchange, Fields};

pub(super) struct Partner<'a> {
    pub exchange: &'a mut Exchange,
    /// The parameters in the path.
    pub route: Fields,
    /// The query string, with the fields of the form if the dialect posts forms.
    pub query: Fields,
    /// The JSON body, if the dialect posts JSON.
    pub body: Fields,
    pub idempotency_key: Option<String>,
    caller: Caller,
}

impl Partner<'_> {
    /// `secret` is a key or a token. The body is left for the dialect to read.
    pub(super) async fn admit(
        exchange: &mut Exchange,
        secret: Option<String>,
    ) -> Result<Partner<'_>> {
        let caller = exchange.admit_with(Some(&secret.ok_or_else(Error::key_needed)?)).await?;
        if !caller.has_key() {
            return Err(Error::key_needed());
        }
        let (route, query) = (exchange.route().await, Fields(exchange.query()));
        Ok(Partner {
            exchange,
            route,
            query,
            body: Fields::default(),
            idempotency_key: None,
            caller,
        })
    }

    pub(super) fn maitre(&self) -> &Maitre {
        &self.exchange.server.maitre
    }

    /// The secret is a key, which identifies its owner, so the client id is not checked.
    pub(super) async fn issue_token(&mut self, secret: &str) -> Result<Token> {
        let actor = self.exchange.actor(self.caller.clone(), Door::OAuth);
        issue_token(&self.exchange.server.maitre, &actor, self.caller.id(), secret).await
    }

    pub(super) fn actor(&self) -> Actor {
        self.exchange.actor(self.caller.clone(), Door::Rest)
    }

    /// For a read that only fills in what the dialect gives and the requested operation lacks.
    pub(super) fn unbilled_actor(&self) -> Actor {
        self.exchange.actor(self.caller.unbilled(), Door::Rest)
    }

    pub(super) async fn read<O, Kind>(&mut self, operation: O) -> Result<O::Output>
    where
        O: Runnable<Kind> + Serialize + Clone + Sync,
    {
        self.exchange.run(self.actor(), operation).await
    }

    /// Runs an operation once for the request's idempotency key.
    pub(super) async fn write<O, Kind>(&mut self, operation: O) -> Result<O::Output>
    where
        O: Runnable<Kind, Output: DeserializeOwned> + Serialize + Clone + Sync,
    {
        self.exchange.run_once(self.actor(), self.idempotency_key.clone(), operation).await
    }

    /// The venue that the route's `{venue}` names.
    pub(super) fn venue_in_path(&self) -> Result<VenueRef> {
        self.route.get("venue").required()
    }

    /// Reading a venue is never billed.
    pub(super) async fn venue(&mut self, venue: VenueRef) -> Result<VenueView> {
        self.exchange.run(self.unbilled_actor(), GetVenue { venue, date_time: None }).await
    }
}
