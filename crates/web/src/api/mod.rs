//! Maitre's own HTTP API. Its routes call operations by name, with JSON in and out.

mod actions;
mod execute;
mod exports;
pub(crate) mod openapi;
mod rest;

use axum::Router;

pub(crate) fn router() -> Router {
    rest::router().merge(actions::router()).merge(execute::router()).merge(exports::router())
}
