//! The operations by which an agent connects to a diner's account without OAuth.

use maitre_engine::{Flag, Instant, Name, OrBlank};
use maitre_runtime::{
    ACCESS_PREFIX, Access, Command, Effect, Error, Operation, Result, Secret, Spec, WriteContext,
    limits::CONNECTION_LIFE,
};
use maitre_store::{Agent, SignIn, Step, tables::connections};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    oauth::grants::{GrantKind, issue_grant},
    sign_ins::{end_connection, locked_sign_in, start_sign_in},
};

const CONNECTION_TOKEN: GrantKind = GrantKind { prefix: ACCESS_PREFIX, life: CONNECTION_LIFE };

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StartConnection {
    /// What to call you on the page where the diner decides.
    #[serde(default, alias = "client_name", alias = "name")]
    pub agent_name: OrBlank<Name>,
    /// Asks only to read.
    #[serde(default)]
    #[schemars(extend("x-refuses-blank" = true))]
    pub read_only: Flag,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Started {
    /// For the diner to open.
    pub connect_url: String,
    /// A secret, for poll_connection.
    pub connection_id: Secret,
    pub expires_at: Instant,
}

impl Operation for StartConnection {
    const SPEC: Spec = Spec {
        name: "start_connection",
        description: "Ask a diner to let you use their profile and bookings. Give them connect_url, \
                      then call poll_connection. Never ask for their code. Booking needs none of this.",
        access: Access::Anyone,
        effect: Effect::Writes,
        errors: &[],
        example: r#"{"agent_name": "My assistant"}"#,
    };
    type Output = Started;
}

impl Command for StartConnection {
    fn run(self, ctx: &mut WriteContext) -> Result<Started> {
        let name = self.agent_name.0.unwrap_or_else(|| Name::stored("An unnamed agent"));
        let (agent, connection_id) = (
            Agent { name, read_only: self.read_only.0, oauth: None, keys: None },
            ctx.secret("conn_"),
        );
        let (link, expires_at) = start_sign_in(ctx, Some(agent), Some(&connection_id))?;
        let connect_url = ctx.core.url(&format!("/connect/{link}"));
        Ok(Started { connect_url, connection_id, expires_at: Instant(expires_at) })
    }
}

/// Locks and returns the sign-in that an agent's `connection_id` refers to.
fn polled_sign_in(ctx: &mut WriteContext, id: &Secret) -> Result<SignIn> {
    let link = connections::polled_sign_in(ctx.tx, &id.digest())?;
    let found = link.map(|link| locked_sign_in(ctx, &link)).transpose()?.flatten();
    found.ok_or_else(|| Error::not_found("connection").hint("Call start_connection again."))
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PollConnection {
    pub connection_id: Secret,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Polled {
    pub connected: bool,
    pub status: Status,
    /// Given once. Send it as connection_token, or as `Authorization: Bearer`. It lasts 90 days.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "ConnectionStatus")]
pub enum Status {
    Pending,
    Connected,
    Denied,
    Expired,
    Disconnected,
}

impl Operation for PollConnection {
    const SPEC: Spec = Spec {
        name: "poll_connection",
        description: "See whether the diner has approved, and if so collect the token to send as \
                      connection_token. Call it once they say so, or every few seconds.",
        access: Access::Anyone,
        effect: Effect::Writes,
        errors: &[],
        example: r#"{"connection_id": "conn_..."}"#,
    };
    type Output = Polled;
}

impl Command for PollConnection {
    fn run(self, ctx: &mut WriteContext) -> Result<Polled> {
        let mut sign_in = polled_sign_in(ctx, &self.connection_id)?;
        let live = sign_in.connection.map(|id| connections::get(ctx.tx, id)).transpose()?.flatten();
        let mut token = None;
        let status = match (sign_in.step, live) {
            (Step::Denied, _) => Status::Denied,
            (Step::Approved | Step::Collected, None) => Status::Disconnected,
            (Step::Collected, _) => Status::Connected,
            _ if sign_in.expires_at <= ctx.now => Status::Expired,
            (_, Some(connection)) => {
                token = Some(issue_grant(ctx, connection.id, CONNECTION_TOKEN)?);
                sign_in.step = Step::Collected;
                connections::put_sign_in(ctx.tx, &sign_in, None)?;
                Status::Connected
            }
            (_, None) => Status::Pending,
        };
        Ok(Polled { connected: status == Status::Connected, status, token })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Disconnect {
    /// Not needed if the call carries the connection's token.
    #[serde(default)]
    pub connection_id: OrBlank<Secret>,
}

impl Operation for Disconnect {
    const SPEC: Spec = Spec {
        name: "disconnect",
        description: "Give up your access to the diner, at once and for good. Their bookings stand.",
        access: Access::Anyone,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"connection_id": "conn_..."}"#,
    };
    type Output = Polled;
}

impl Command for Disconnect {
    fn run(self, ctx: &mut WriteContext) -> Result<Polled> {
        let id = match (ctx.caller.connection(), &self.connection_id.0) {
            (Ok(connection), _) => Some(connection.id),
            (Err(error), None) => return Err(error),
            (_, Some(id)) => {
                let sign_in = polled_sign_in(ctx, id)?;
                connections::put_sign_in(
                    ctx.tx,
                    &SignIn { expires_at: ctx.now, ..sign_in.clone() },
                    None,
                )?;
                sign_in.connection
            }
        };
        if let Some(connection) = id.map(|id| connections::get(ctx.tx, id)).transpose()?.flatten() {
            end_connection(ctx, connection.diner, connection.id)?;
        }
        Ok(Polled { connected: false, status: Status::Disconnected, token: None })
    }
}
