//! Pages, rendered here from the same operations that the APIs call. Only a POST changes anything,
//! so a mail scanner that opens every link does no harm.

mod assets;
#[allow(dead_code)]
mod fields;
mod form;
mod guest;
#[allow(dead_code)]
mod host;
mod layout;
mod manual;
#[allow(dead_code)]
mod request;
#[allow(dead_code)]
mod session;
mod status;

use axum::Router;
use form::Form;
use layout::{Exposure, exposed};
pub(crate) use layout::{finish, redirect};
pub(crate) use manual::router as manual;
use request::{Page, idempotency_key};

use crate::http::Shared;

/// A route whose GET and POST are one function of a [`Page`].
macro_rules! page {
    ($answer:expr) => {
        axum::routing::on(
            axum::routing::MethodFilter::GET.or(axum::routing::MethodFilter::POST),
            async |mut exchange: $crate::http::Exchange| {
                let outcome =
                    async { $answer(&mut $crate::pages::Page::open(&mut exchange).await?).await };
                $crate::pages::finish(outcome.await, exchange)
            },
        )
    };
}
pub(crate) use page;

pub(crate) fn router() -> Router<Shared> {
    Router::new()
        .route("/status", page!(status::answer))
        .merge(assets::router())
        .merge(guest::router())
        .merge(host::router())
}
