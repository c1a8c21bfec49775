//! Maitre's own HTTP API. Its routes call operations by name, with JSON in and out.

mod actions;
mod execute;
mod exports;
pub(crate) mod openapi;
mod rest;

use axum::Router;

use crate::http::Shared;

pub(crate) fn router() -> Router<Shared> {
    rest::router().merge(actions::router()).merge(execute::router()).merge(exports::router())
}
