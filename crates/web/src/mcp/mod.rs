//! The Model Context Protocol, over streamable HTTP and over standard input and output.

mod backend;
mod brevity;
mod consent;
mod handler;
mod http;
mod outline;
mod questions;
mod sign_in;
mod tools;
mod toolset;
mod user;

use std::sync::Arc;

pub use backend::Backend;
use handler::Handler;
pub(crate) use http::router;
use rmcp::ServiceExt;
pub use toolset::Toolset;
pub use user::User;

/// Serves one client until it closes standard input.
pub async fn serve_stdio(
    backend: Backend,
    toolset: Toolset,
    read_only: bool,
    user: Option<Arc<dyn User>>,
) -> Result<(), String> {
    let running =
        Handler { backend, toolset, read_only, user }.serve(rmcp::transport::stdio()).await;
    let stopped = running.map_err(|error| error.to_string())?.waiting().await;
    stopped.map(drop).map_err(|error| error.to_string())
}
