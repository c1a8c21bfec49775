//! Maitre's interfaces: REST, MCP, OAuth, pages and partners' dialects. They translate to and from
//! operations, and hold no rule and no SQL.

mod api;
mod client;
mod dialects;
mod doctor;
mod http;
mod mcp;
mod oauth;
mod pages;
mod server;

pub use api::openapi::document as openapi;
pub use client::{Client, ClientError};
pub use doctor::{Finding, Verdict, diagnose};
pub use http::{Document, HangUp, Site, accept, check_json_values, respond};
pub use mcp::{Backend, Toolset, User, serve_stdio};
pub use server::{Doors, serve};
