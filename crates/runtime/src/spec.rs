//! What an operation says of itself: its name, who may call it, and what it does.

use schemars::JsonSchema;
use serde::Serialize;

use crate::error::code::Code;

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
    /// Tells a caller when to use the operation, and when not to.
    pub description: &'static str,
    pub access: Access,
    pub effect: Effect,
    /// The errors that are particular to this operation.
    pub errors: &'static [Code],
    /// An example input, as JSON.
    pub example: &'static str,
}
