//! A call's input and output. They stay typed unless the door speaks JSON, or a reply is stored.

use std::{any::Any, sync::Arc};

use serde::Serialize;
use serde_json::Value;

use crate::{
    error::{Error, Result},
    hooks::Billing,
    operation::{
        Action, Params,
        kinds::{Prepared, Runnable},
    },
};

/// Room for this much JSON spares most outputs from being copied as they grow.
const USUAL_OUTPUT_BYTES: usize = 1024;

#[derive(Clone)]
pub struct Input {
    /// The input as JSON. For a typed input, this is only filled in if a stored reply or an
    /// interceptor needs it.
    pub params: Params,
    typed: Option<Arc<dyn Fn() -> Prepared + Send + Sync>>,
}

impl Input {
    pub fn json(params: Params) -> Input {
        Input { params, typed: None }
    }

    pub(crate) fn typed<O, Kind>(operation: O, needs_params: bool) -> Result<Input>
    where
        O: Runnable<Kind> + Serialize + Clone + Sync,
    {
        let mut params = Params::new();
        if needs_params
            && let Value::Object(all) = serde_json::to_value(&operation).map_err(Error::internal)?
        {
            params.extend(all.into_iter().filter(|(_, value)| !value.is_null()));
        }
        Ok(Input { params, typed: Some(Arc::new(move || operation.clone().prepare())) })
    }

    pub(crate) fn is_typed(&self) -> bool {
        self.typed.is_some()
    }

    /// Reads the input into a runnable operation. Also returns the input as JSON, for the
    /// idempotency check.
    pub(crate) fn prepare(self, action: &Action) -> Result<(Prepared, Value)> {
        let params = Value::Object(self.params);
        let prepared = self.typed.map_or_else(|| (action.prepare)(&params), |typed| Ok(typed()))?;
        Ok((prepared, params))
    }
}

/// The output of any operation.
pub enum Output {
    Value(Box<dyn AnyOutput>),
    Json(String),
}

pub trait AnyOutput: Any + Send + Sync {
    fn to_json(&self) -> serde_json::Result<String>;
}

impl<T: Serialize + Send + Sync + 'static> AnyOutput for T {
    fn to_json(&self) -> serde_json::Result<String> {
        let mut json = Vec::with_capacity(USUAL_OUTPUT_BYTES);
        serde_json::to_writer(&mut json, self)?;
        String::from_utf8(json).map_err(serde::ser::Error::custom)
    }
}

impl Output {
    pub fn of(value: impl AnyOutput) -> Output {
        Output::Value(Box::new(value))
    }

    pub fn to_json(&self) -> Result<String> {
        match self {
            Output::Value(value) => AnyOutput::to_json(&**value).map_err(Error::internal),
            Output::Json(json) => Ok(json.clone()),
        }
    }

    pub(crate) fn into_json(self) -> Result<String> {
        if let Output::Json(json) = self { Ok(json) } else { self.to_json() }
    }

    /// `read_stored` reads the JSON of a reply that was stored for an idempotency key.
    pub(crate) fn into_value<T: 'static>(self, read_stored: fn(&str) -> Result<T>) -> Result<T> {
        match self {
            Output::Json(json) => read_stored(&json),
            Output::Value(value) => (value as Box<dyn Any>)
                .downcast()
                .map(|value| *value)
                .map_err(|_| Error::internal("an operation gave an output of another type")),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Reply<T = String> {
    /// The operation's output. For a call by name, this is JSON text.
    pub output: T,
    /// True if this is the stored reply to an earlier call with the same idempotency key.
    pub replayed: bool,
    /// None if the call was free.
    pub billing: Option<Billing>,
}

impl<T> Reply<T> {
    pub(crate) fn try_map<U>(self, convert: impl FnOnce(T) -> Result<U>) -> Result<Reply<U>> {
        Ok(Reply { output: convert(self.output)?, replayed: self.replayed, billing: self.billing })
    }
}
