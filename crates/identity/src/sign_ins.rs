//! Starting and finding sign-ins, and ending connections. Diners' pages and OAuth both use these.

use jiff::Timestamp;
use maitre_engine::{Digest, DinerId, Name};
use maitre_runtime::{Code, Error, Result, Secret, WriteContext, limits::SIGN_IN_STEP};
use maitre_store::{Agent, SignIn, Step, tables::connections};

/// An agent, as it is shown to the person who approves or disconnects it.
#[derive(Clone, Debug)]
pub struct ConnectedAgent {
    pub connection: i64,
    /// The name that the agent gave itself. Nobody has checked it.
    pub name: Name,
    pub read_only: bool,
    /// The host or app that an OAuth client is redirected to. Unlike the name, it cannot be faked.
    pub returns_to: Option<String>,
    pub since: Timestamp,
}

impl ConnectedAgent {
    pub fn new(agent: Agent, connection: i64, since: Timestamp) -> ConnectedAgent {
        let address = agent.oauth.and_then(|oauth| url::Url::parse(&oauth.redirect_uri).ok());
        let returns_to = address.map(|url| match url.scheme() {
            "http" | "https" => url.host_str().unwrap_or_default().to_owned(),
            app => format!("an app that opens {app}: links"),
        });
        ConnectedAgent {
            connection,
            name: agent.name,
            read_only: agent.read_only,
            returns_to,
            since,
        }
    }
}

pub(crate) fn sign_in_expired() -> Error {
    Error::new(Code::NotFound, "This sign-in has expired.").hint("Start again from where you came.")
}

/// Stores a new sign-in. Returns the secret for the page's address, and when the sign-in expires.
pub(crate) fn start_sign_in(
    ctx: &mut WriteContext,
    agent: Option<Agent>,
    poll: Option<&Secret>,
) -> Result<(Secret, Timestamp)> {
    let link = ctx.secret("");
    put_new_sign_in(ctx, &link, agent, poll).map(|expires_at| (link, expires_at))
}

pub(crate) fn put_new_sign_in(
    ctx: &mut WriteContext,
    link: &Secret,
    agent: Option<Agent>,
    poll: Option<&Secret>,
) -> Result<Timestamp> {
    let expires_at = ctx.now + SIGN_IN_STEP;
    let (email, phone, code_to, code_digest, attempts, proof_digest, connection) =
        Default::default();
    let (digest, step) = (link.digest(), Step::Email);
    let sign_in = SignIn {
        digest,
        agent,
        step,
        email,
        phone,
        code_to,
        code_digest,
        attempts,
        proof_digest,
        connection,
        expires_at,
    };
    connections::put_sign_in(ctx.tx, &sign_in, poll.map(Secret::digest).as_ref())?;
    Ok(expires_at)
}

pub(crate) fn locked_sign_in(ctx: &mut WriteContext, link: &Digest) -> Result<Option<SignIn>> {
    ctx.tx.lock(link)?;
    Ok(connections::sign_in(ctx.tx, link)?)
}

pub(crate) fn end_connection(ctx: &mut WriteContext, diner: DinerId, id: i64) -> Result<()> {
    (ctx.audit.subject, ctx.revokes_access) = (Some(format!("connection {id}")), true);
    Ok(connections::end(ctx.tx, diner, id, ctx.now)?)
}
