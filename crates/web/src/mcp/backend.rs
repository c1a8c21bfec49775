//! Sends a tool's calls to their backend: a book in this process, or a server elsewhere.

use std::net::Ipv4Addr;

use axum::http::request::Parts;
use maitre_app::action_named;
use maitre_runtime::{Action, Actor, Call, Caller, Code, Door, Error, Maitre, Operation, Params};
use rmcp::{RoleServer, model::InputRequiredResult, service::RequestContext};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    client::{Client, ClientError},
    http::envelope::take_idempotency_key,
};

pub(super) type Context = RequestContext<RoleServer>;

/// Where the tools' calls go.
#[derive(Clone)]
pub enum Backend {
    /// To a book in this process. Over HTTP, each request brings its own credential.
    Local {
        maitre: Maitre,
        key: Option<String>,
    },
    Remote(Client),
}

/// The caller of an HTTP request.
#[derive(Clone)]
pub(super) struct Admitted {
    /// An error if the call's connection_token does not work. The model must see that, so it is the
    /// tool's result.
    pub caller: Result<Caller, Error>,
    pub request_id: String,
    /// What tells a client where the diner can sign in. None over standard input.
    pub challenge: Option<String>,
}

impl Admitted {
    /// None over standard input.
    pub(super) fn of(context: &Context) -> Option<&Admitted> {
        context.extensions.get::<Parts>()?.extensions.get()
    }
}

pub(super) struct ToolOutput {
    pub output: Value,
    /// The settlement of any x402 payment.
    pub settlement: Option<Value>,
}

/// Why a tool gave no output.
pub(super) enum Refusal {
    /// The client must ask its user, and call again with the answer.
    Ask(Box<InputRequiredResult>),
    Local(Error),
    /// The remote server's error body.
    Remote(Value),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal::Local(error)
    }
}

impl Backend {
    /// The same backend, with a diner's token in place of its key.
    pub(super) fn with_token(&self, token: String) -> Backend {
        match self {
            Backend::Local { maitre, .. } => {
                Backend::Local { maitre: maitre.clone(), key: Some(token) }
            }
            Backend::Remote(client) => Backend::Remote(client.with_key(token)),
        }
    }

    /// Makes the call that the client asked for, with any x402 payment that it attached.
    pub(super) async fn call(
        &self,
        context: &Context,
        action: &'static Action,
        params: Params,
    ) -> Result<ToolOutput, Refusal> {
        let payment = context.meta.get("x402/payment").cloned();
        let paying = |caller: &Caller| payment.map_or(caller.clone(), |paid| caller.paying(paid));
        self.send(context, action, params, paying).await
    }

    /// Makes a read of our own, which is not billed. It travels as JSON, since the book may be remote.
    pub(super) async fn look_up<O>(&self, context: &Context, read: O) -> Result<O::Output, Refusal>
    where
        O: Operation<Output: DeserializeOwned> + Serialize,
    {
        let params = serde_json::to_value(read).and_then(serde_json::from_value);
        let (action, params) = (action_named(O::SPEC.name)?, params.map_err(Error::internal)?);
        let found = self.send(context, action, params, Caller::unbilled).await?;
        Ok(serde_json::from_value(found.output).map_err(Error::internal)?)
    }

    /// `funded` gives the caller as it is to be billed.
    async fn send(
        &self,
        context: &Context,
        action: &'static Action,
        mut params: Params,
        funded: impl FnOnce(&Caller) -> Caller,
    ) -> Result<ToolOutput, Refusal> {
        match self {
            Backend::Local { maitre, key } => {
                let Admitted { caller, request_id, .. } =
                    admit(maitre, key.as_deref(), context).await;
                let actor = Actor { caller: funded(&caller?), door: Door::Mcp, request_id };
                let idempotency_key = take_idempotency_key(&mut params)?;
                let reply = maitre.call(Call { action, actor, idempotency_key }, params).await?;
                Ok(ToolOutput {
                    output: serde_json::from_str(&reply.output).unwrap_or_default(),
                    settlement: reply.billing.and_then(|billing| billing.settlement),
                })
            }
            Backend::Remote(client) => match client.call(action.spec.name, params).await {
                Ok(output) => Ok(ToolOutput { output, settlement: None }),
                Err(ClientError::Refused(body)) => Err(Refusal::Remote(body)),
                Err(unreachable) => {
                    Err(Error::new(Code::Unavailable, unreachable.to_string()).into())
                }
            },
        }
    }
}

/// An HTTP request has been admitted already. Over standard input, each call is admitted by `key`.
async fn admit(maitre: &Maitre, key: Option<&str>, context: &Context) -> Admitted {
    if let Some(admitted) = Admitted::of(context) {
        return admitted.clone();
    }
    let request_id = maitre.request_id();
    let admission = maitre.admit(key, (Ipv4Addr::LOCALHOST.into(), ""), &request_id).await;
    Admitted { caller: admission.caller, request_id, challenge: None }
}
