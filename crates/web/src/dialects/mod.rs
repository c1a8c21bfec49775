//! Other vendors' paths and names, as thin mappings onto the operations.

pub(crate) mod opentable;
pub(crate) mod sevenrooms;

use maitre_app::action_named;
use maitre_identity::{Token, issue_token};
use maitre_providers::OWN_PROVIDER;
use maitre_runtime::{Caller, Door, Error, Params, Result};
use serde_json::Value;

use crate::http::Exchange;

/// One request in a dialect, by a caller with a key.
struct Speaker<'a> {
    exchange: &'a mut Exchange,
    caller: Caller,
}

impl Speaker<'_> {
    async fn admit<'a>(exchange: &'a mut Exchange, secret: Option<String>) -> Result<Speaker<'a>> {
        let caller = exchange.admit_with(Some(&secret.ok_or_else(Error::key_needed)?)).await?;
        caller.has_key().then_some(Speaker { exchange, caller }).ok_or_else(Error::key_needed)
    }

    /// The secret is a key, which says whose it is, so any client id will do.
    async fn token(&mut self, secret: &str) -> Result<Token> {
        let actor = self.exchange.actor(self.caller.clone(), Door::OAuth);
        issue_token(&self.exchange.doors.maitre, &actor, self.caller.id(), secret).await
    }

    /// What is null is not sent.
    async fn call(&mut self, name: &str, params: Value) -> Result<Value> {
        let mut params = if let Value::Object(params) = params { params } else { Params::new() };
        params.retain(|_, value| !value.is_null());
        // These only fill in what the dialect has and the operation that was asked for lacks.
        let is_aside = ["get_venue", "search_venues"].contains(&name)
            || name == "get_reservation" && self.exchange.parts.method != "GET";
        let caller = if is_aside { self.caller.unbilled() } else { self.caller.clone() };
        let json = self.exchange.call((caller, Door::Rest), action_named(name)?, params).await?;
        serde_json::from_str(&json).map_err(Error::internal)
    }

    /// The first `most` of a list that `keeps` lets through.
    async fn list(
        &mut self,
        (name, field): (&str, &str),
        mut params: Value,
        most: usize,
        keeps: impl Fn(&Value) -> bool,
    ) -> Result<Vec<Value>> {
        let mut found = Vec::new();
        params["limit"] = 1000.into();
        loop {
            let mut page = self.call(name, params.clone()).await?;
            found.extend(items(&page[field]).iter().filter(|item| keeps(item)).cloned());
            params["cursor"] = page["next_cursor"].take();
            if params["cursor"].is_null() || found.len() >= most {
                return Ok(found);
            }
        }
    }

    async fn rids(&mut self) -> Result<Vec<Value>> {
        let own = serde_json::json!({"provider": OWN_PROVIDER, "fields": "rid"});
        let found = self.list(("search_venues", "venues"), own, usize::MAX, |_| true).await?;
        Ok(found.into_iter().map(|mut venue| venue["rid"].take()).collect())
    }
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(
        || if value.is_null() { String::new() } else { value.to_string() },
        String::from,
    )
}

/// `name` of the query, or `usual`, but no more than `most`.
fn number(query: &Value, name: &str, usual: usize, most: usize) -> Result<usize> {
    let given = Some(text(&query[name]))
        .filter(|given| !given.is_empty())
        .map(|given| given.parse::<usize>());
    Ok(given
        .unwrap_or(Ok(usual))
        .map_err(|_| Error::invalid(name, "must be a whole number"))?
        .min(most))
}
