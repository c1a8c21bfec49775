//! The catalogue. OpenAPI, the MCP tools, `list_actions` and `maitre call` all derive from it.

mod input;
mod schema;
mod tidy;

pub use input::read as read_input;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, de::DeserializeOwned};
pub use tidy::{is_blank, read_object};

use crate::{
    Actor, Code, Error, Maitre, Result,
    operations::CATALOGUE,
    runtime::{Reader, WriteContext},
};

/// An operation's input, as a door received it.
pub type Params = serde_json::Map<String, serde_json::Value>;

/// The least that a caller needs. An operation may still show or allow more to some than others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    Anyone,
    Diner,
    Book,
    Host,
    Manager,
    Admin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// Reads what anyone may know.
    Searches,
    /// Reads personal or private data, so it is audited.
    Reads,
    /// Adds something.
    Writes,
    /// Changes or ends something that was there.
    Overwrites,
}

#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub name: &'static str,
    /// When to use it, and when not to.
    pub description: &'static str,
    pub access: Access,
    pub effect: Effect,
    /// Beside those that any operation can give.
    pub errors: &'static [Code],
    /// An input, as JSON.
    pub example: &'static str,
}

/// Implemented by an operation's input.
pub(crate) trait Operation: DeserializeOwned + JsonSchema + Send + 'static {
    const SPEC: Spec;
    type Output: Serialize + JsonSchema;
}

pub(crate) trait Query: Operation {
    /// May be run twice: first from memory alone, then if need be with the store.
    fn run(&self, reader: &mut Reader) -> Result<Self::Output>;
}

pub(crate) trait Command: Operation {
    fn run(self, ctx: &mut WriteContext) -> Result<Self::Output>;
}

/// An operation that may call other machines, and so runs outside a transaction. It ends with a
/// command, which is audited and replayed like any other.
pub(crate) trait ExternalCommand: Operation {
    fn run(
        self,
        maitre: Maitre,
        actor: Actor,
    ) -> impl Future<Output = Result<Finish<Self::Output>>> + Send;
}

pub(crate) type Finish<T> = Box<dyn FnOnce(&mut WriteContext) -> Result<T> + Send>;

/// An operation with its input read. Running it gives its output as JSON.
pub(crate) enum Prepared {
    Query(PreparedQuery),
    Command(Finish<String>),
    ExternalCommand(Box<dyn FnOnce(Maitre, Actor) -> Running + Send>),
}

pub(crate) type PreparedQuery = Box<dyn Fn(&mut Reader) -> Result<String> + Send>;
pub(crate) type Running = std::pin::Pin<Box<dyn Future<Output = Result<Finish<String>>> + Send>>;

/// An operation, as the doors see it.
#[derive(Debug)]
pub struct Action {
    pub spec: Spec,
    pub(crate) prepare: fn(&serde_json::Value) -> Result<Prepared>,
    input: fn(&mut SchemaGenerator) -> Schema,
    output: fn(&mut SchemaGenerator) -> Schema,
}

impl Action {
    pub(crate) const fn query<Q: Query>() -> Action {
        assert!(matches!(Q::SPEC.effect, Effect::Searches | Effect::Reads));
        Action::of::<Q>(|params| {
            let query: Q = input::read(params)?;
            Ok(Prepared::Query(Box::new(move |reader| json(&query.run(reader)?))))
        })
    }

    pub(crate) const fn command<C: Command>() -> Action {
        assert!(matches!(C::SPEC.effect, Effect::Writes | Effect::Overwrites));
        Action::of::<C>(|params| {
            let command: C = input::read(params)?;
            Ok(Prepared::Command(Box::new(move |ctx| json(&command.run(ctx)?))))
        })
    }

    pub(crate) const fn errand<E: ExternalCommand>() -> Action {
        Action::of::<E>(|params| {
            let errand: E = input::read(params)?;
            Ok(Prepared::ExternalCommand(Box::new(move |maitre, actor| {
                Box::pin(async move {
                    let finish = errand.run(maitre, actor).await?;
                    Ok(Box::new(move |ctx: &mut WriteContext| json(&finish(ctx)?))
                        as Finish<String>)
                })
            })))
        })
    }

    const fn of<O: Operation>(prepare: fn(&serde_json::Value) -> Result<Prepared>) -> Action {
        let output = SchemaGenerator::subschema_for::<O::Output>;
        Action { spec: O::SPEC, prepare, input: O::json_schema, output }
    }

    pub fn is_read_only(&self) -> bool {
        self.spec.effect < Effect::Writes
    }

    /// Every error that it can give.
    pub fn errors(&self) -> impl Iterator<Item = Code> {
        use Code::*;
        let always = [InvalidRequest, Unauthorized, Forbidden, NotFound, TooLarge, RateLimited];
        let writes = (!self.is_read_only()).then_some(IdempotencyConflict);
        let is_relayed = crate::relay::SUPPORTED.contains(&self.spec.name);
        let relayed = [ProviderRefused, BookingUnknown, CancellationUnknown];
        always
            .into_iter()
            .chain([Unsupported])
            .chain(crate::metering::is_priced(&self.spec).then_some(PaymentRequired))
            .chain(relayed.into_iter().take(if !is_relayed {
                0
            } else if self.is_read_only() {
                1
            } else {
                3
            }))
            .chain(writes)
            .chain(self.spec.errors.iter().copied())
            .chain([Unavailable])
    }
}

pub(crate) fn json(output: &impl Serialize) -> Result<String> {
    serde_json::to_string(output).map_err(Error::internal)
}

pub fn actions() -> &'static [Action] {
    CATALOGUE
}

pub fn action(name: &str) -> Result<&'static Action> {
    let name = match name {
        "agentweb_start_connection" => "start_connection",
        "agentweb_poll_connection" => "poll_connection",
        other => other,
    };
    let unknown =
        || Error::not_found("action").at("action").hint("Call list_actions for the names.");
    actions().iter().find(|action| action.spec.name == name).ok_or_else(unknown)
}
