//! The steps by which an OAuth client gets a token.

use std::collections::HashMap;

use maitre_identity::{
    Token, answer_host_agent, begin_authorization, redeem_grant, register_client,
};
use maitre_runtime::{Actor, Caller, Result};
use serde_json::{Value, json};

use super::{TestApp, merge};

/// The example of RFC 7636.
pub(crate) const VERIFIER: &str = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
const CHALLENGE: &str = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM";
pub(crate) const BACK: &str = "https://agent.example/back";
pub(crate) const MCP: &str = "http://127.0.0.1:8080/mcp";

pub(crate) fn register(app: &TestApp, uris: Value) -> Result<String> {
    let metadata = json!({"client_name": "Helper", "redirect_uris": uris, "logo_uri": "ignored"});
    Ok(register_client(&app.maitre, metadata.as_object().unwrap().clone())?.client_id)
}

pub(crate) fn authorize(app: &TestApp, client: &str, more: Value) -> Result<String> {
    let usual = json!({
        "response_type": "code", "client_id": client, "redirect_uri": BACK, "state": "s&1",
        "code_challenge": CHALLENGE, "code_challenge_method": "S256", "resource": MCP,
    });
    let asked = serde_json::from_value(merge(usual, more)).unwrap();
    app.runtime.block_on(begin_authorization(&app.maitre, &app.actor(), asked))
}

pub(crate) fn query(url: &str) -> HashMap<String, String> {
    url::Url::parse(url).unwrap().query_pairs().into_owned().collect()
}

pub(crate) fn redeem(app: &TestApp, client: &str, grant: Value) -> Option<Token> {
    let usual =
        json!({"grant_type": "authorization_code", "client_id": client, "code_verifier": VERIFIER});
    let grant = serde_json::from_value(merge(usual, grant)).unwrap();
    app.runtime.block_on(redeem_grant(&app.maitre, &app.actor(), grant)).ok()
}

/// The token of an agent that a member of staff lets in. It works at `/mcp/host`.
pub(crate) fn connect_host_agent(app: &TestApp, client: &str, staff: &Caller) -> Token {
    let url = authorize(app, client, json!({"resource": format!("{MCP}/host")})).unwrap();
    let actor = Actor { caller: staff.clone(), ..app.actor() };
    let answer = answer_host_agent(&app.maitre, &actor, url.rsplit('/').next().unwrap(), true);
    let code = query(&app.runtime.block_on(answer).unwrap())["code"].clone();
    redeem(app, client, json!({"code": code})).unwrap()
}
