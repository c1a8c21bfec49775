//! `/api/execute`: any operation by name, in an envelope that may also name a provider's domain.

use axum::{Router, http::StatusCode, response::Response, routing::post};
use maitre_metering::Metering;
use maitre_providers::{OWN_PROVIDER, provider_domains};
use maitre_runtime::{Action, Billing, Door, Error, Maitre, Params, Result, is_blank};
use serde::Deserialize;
use serde_json::json;

use super::actions::admit;
use crate::http::{Exchange, envelope::read_envelope, respond};

pub(super) fn router() -> Router {
    let handler = async |mut exchange: Exchange| {
        let outcome = execute(&mut exchange).await;
        exchange.finish(outcome, r#""ok":false,"#)
    };
    Router::new().route("/api/execute", post(handler))
}

async fn execute(exchange: &mut Exchange) -> Result<Response> {
    let (caller, mut envelope) = (admit(exchange).await?, exchange.json().await?);
    let domain = envelope.shift_remove("domain").unwrap_or_default();
    if !(domain.is_null() || domain.as_str().is_some_and(|domain| domain.len() <= 253)) {
        return Err(Error::invalid("domain", "must be a domain name"));
    }
    let ((action, mut params), maitre) = (read_envelope(envelope)?, exchange.server.maitre.clone());
    action.tidy(&mut params);
    let named =
        direct_to_provider(&maitre, domain.as_str().unwrap_or_default(), action, &mut params);
    let output = exchange.call((caller, Door::Actions), action, params).await?;
    let provider = named.or_else(|| provider_in_output(&maitre, &output));
    let provider = json!(provider.as_deref().unwrap_or(OWN_PROVIDER));
    let billing = exchange.billing.as_deref().cloned().or_else(|| free_of_charge(&maitre));
    let billing =
        billing.map(|billing| format!(r#","billing":{}"#, json!(billing))).unwrap_or_default();
    // The output is JSON text already, and is not parsed again.
    let (name, data) = (action.spec.name, format!(r#"{{"kind":"json","value":{output}}}"#));
    let result =
        format!(r#""domain":{domain},"provider":{provider},"action":"{name}","data":{data}"#);
    let body = format!(r#"{{"ok":true,"result":{{"success":true,{result}}}{billing}}}"#);
    Ok(respond::json(StatusCode::OK, body))
}

/// Points `params` at the provider that has this domain, unless their venue already names a
/// provider. Gives the provider that the call goes to, if the input says.
fn direct_to_provider(
    maitre: &Maitre,
    domain: &str,
    action: &Action,
    params: &mut Params,
) -> Option<String> {
    let venue = params
        .get("venue")
        .filter(|venue| !is_blank(venue))
        .map(|venue| venue.as_str().map_or_else(|| venue.to_string(), String::from));
    if let Some((provider, _)) = venue.as_deref().and_then(|venue| venue.split_once(':')) {
        return Some(provider.to_lowercase());
    }
    let domain = domain.trim_start_matches("www.");
    let (name, _) = provider_domains(maitre).find(|(_, own)| own.eq_ignore_ascii_case(domain))?;
    if let Some(venue) = venue {
        params["venue"] = format!("{name}:{venue}").into();
    } else if action.spec.name == "search_venues" {
        params.insert("provider".into(), name.into());
    }
    (params.contains_key("venue") || params.contains_key("provider")).then(|| name.into())
}

/// A call that names only a hold or a reservation has its provider in its output.
fn provider_in_output(maitre: &Maitre, output: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Output {
        provider: String,
    }
    provider_domains(maitre).next()?;
    serde_json::from_str::<Output>(output).ok().map(|output| output.provider)
}

/// The bill of a free call. None on a server that charges for nothing.
fn free_of_charge(maitre: &Maitre) -> Option<Billing> {
    let charged = Metering::of(maitre).action_price?.times(0);
    Some(Billing { charged, balance: None, settlement: None })
}
