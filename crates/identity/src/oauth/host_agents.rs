//! Staff approval of an agent that asks for the host toolset.

use maitre_engine::DinerAddress;
use maitre_runtime::{Actor, Error, Maitre, Result, WriteContext, hash_secret};
use maitre_store::{
    Agent, OAuthRequest, Scope, SignIn, Step,
    tables::{connections, diners, keys, staff},
};

use crate::{
    keys::make_key,
    oauth::{HOST_AUDIENCE, answer_client},
    sign_ins::{ConnectedAgent, locked_sign_in, sign_in_expired},
};

/// The agent that is asking for the host toolset through this sign-in link.
pub async fn host_agent(maitre: &Maitre, link: &str) -> Result<ConnectedAgent> {
    let (link, now) = (hash_secret(link), maitre.now());
    let found = maitre.read(move |tx| connections::sign_in(tx, &link)).await?;
    pending_host_sign_in(found, now).map(|(_, agent, _)| ConnectedAgent::new(agent, 0, now))
}

/// Records a staff member's approval or refusal of a host agent, and returns where to send their
/// browser.
pub async fn answer_host_agent(
    maitre: &Maitre,
    actor: &Actor,
    link: &str,
    approves: bool,
) -> Result<String> {
    let link = hash_secret(link);
    let answer = move |ctx: &mut WriteContext| {
        let (found, by) = (locked_sign_in(ctx, &link)?, Some(hash_secret(ctx.caller.id())));
        // A second tap gets the same answer, since the browser has dropped the first.
        if let Some(answered) =
            found.clone().filter(|it| it.proof_digest == by && ctx.now < it.expires_at)
        {
            let request =
                answered.agent.and_then(|agent| agent.oauth).ok_or_else(sign_in_expired)?;
            return answer_client(ctx, &request, answered.connection);
        }
        let (sign_in, agent, request) = pending_host_sign_in(found, ctx.now)?;
        let staff = staff::get(ctx.tx, ctx.caller.id())?.ok_or_else(Error::key_needed)?;
        let answered = SignIn { step: Step::Collected, proof_digest: by, ..sign_in };
        if !approves {
            connections::put_sign_in(ctx.tx, &answered, None)?;
            return answer_client(ctx, &request, None);
        }
        let (key, _) = make_key(
            ctx,
            "key_",
            Some(agent.name.clone()),
            Scope::Host,
            agent.read_only,
            ctx.caller.venues().map(Vec::from),
        )?;
        keys::add_holder(ctx.tx, &key.id, &staff.key.id, true)?;
        ctx.audit_at(key.venues.as_deref());
        ctx.audit.subject = Some(key.id.to_string());
        let (holder, agent) = (
            diners::enrol(ctx.tx, &DinerAddress::Email(staff.email))?,
            Agent { keys: Some([key.id, staff.key.id]), ..agent },
        );
        let connection = connections::insert(ctx.tx, holder, None, &agent, ctx.now)?;
        connections::put_sign_in(
            ctx.tx,
            &SignIn { connection: Some(connection), ..answered },
            None,
        )?;
        answer_client(ctx, &request, Some(connection))
    };
    maitre.perform(actor, "decide_connection", answer).await
}

/// The sign-in with its agent and OAuth request, if it still waits for staff to approve a host
/// agent.
fn pending_host_sign_in(
    found: Option<SignIn>,
    now: jiff::Timestamp,
) -> Result<(SignIn, Agent, OAuthRequest)> {
    let waiting = found
        .filter(|sign_in| sign_in.step == Step::Email && now < sign_in.expires_at)
        .and_then(|sign_in| {
            let agent = sign_in.agent.clone()?;
            agent
                .oauth
                .clone()
                .filter(|request| request.audience == HOST_AUDIENCE)
                .map(|request| (sign_in, agent, request))
        });
    waiting.ok_or_else(sign_in_expired)
}
