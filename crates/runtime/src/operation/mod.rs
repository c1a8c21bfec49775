//! One declaration for each operation. OpenAPI, the MCP tools, `list_actions` and `maitre call` all
//! derive from it.

pub(crate) mod input;
pub(crate) mod kinds;
pub(crate) mod listing;
pub(crate) mod schema;
pub(crate) mod tidy;

use std::sync::OnceLock;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    error::{Error, Result},
    metrics::CallMetrics,
    operation::{
        input::read_input,
        kinds::{Prepared, Runnable},
    },
    spec::{Effect, Spec},
};

/// An operation's input, as a door received it.
pub type Params = serde_json::Map<String, serde_json::Value>;

/// Implemented by an operation's input.
pub trait Operation: DeserializeOwned + JsonSchema + Send + 'static {
    const SPEC: Spec;
    type Output: Serialize + JsonSchema + Send + Sync + 'static;
}

/// An operation without its types, for doors that call by name.
#[derive(Debug)]
pub struct Action {
    pub spec: Spec,
    pub(crate) prepare: fn(&serde_json::Value) -> Result<Prepared>,
    input: fn(&mut SchemaGenerator) -> Schema,
    output: fn(&mut SchemaGenerator) -> Schema,
    /// The input's schema, built when an input first needs tidying.
    tidying_schema: OnceLock<serde_json::Value>,
    pub(crate) metrics: CallMetrics,
}

impl Action {
    pub fn of<O: Runnable<Kind>, Kind>() -> Action {
        Action {
            spec: O::SPEC,
            prepare: |params| Ok(read_input::<O>(params)?.prepare()),
            input: O::json_schema,
            output: SchemaGenerator::subschema_for::<O::Output>,
            tidying_schema: OnceLock::new(),
            metrics: CallMetrics::new(O::SPEC.name),
        }
    }

    pub fn is_read_only(&self) -> bool {
        self.spec.effect < Effect::Writes
    }
}

pub fn find_action(catalogue: &'static [Action], name: &str) -> Result<&'static Action> {
    let name = match name {
        "agentweb_start_connection" => "start_connection",
        "agentweb_poll_connection" => "poll_connection",
        other => other,
    };
    let unknown =
        || Error::not_found("action").at("action").hint("Call list_actions for the names.");
    catalogue.iter().find(|action| action.spec.name == name).ok_or_else(unknown)
}
