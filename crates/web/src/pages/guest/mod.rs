//! Pages for diners. They need no scripts and no cookies.

mod connect;
mod details;
mod enquiry;
mod find;
mod manage;
mod pay;
mod times;
mod venue;

use axum::Router;

use super::page;
use crate::http::Shared;

pub(super) fn router() -> Router<Shared> {
    Router::new()
        .route("/", page!(find::answer))
        .route("/r/{key}", page!(times::answer))
        .route("/manage/{number}/{token}", page!(manage::answer))
        .route("/manage/{number}/{token}/booking.ics", page!(manage::calendar))
        .route("/enquiry/{id}/{token}", page!(enquiry::answer))
        .route("/pay/{id}/{token}", page!(pay::answer))
        .route("/connect/{link}", page!(connect::answer))
        .route("/account", page!(connect::account))
}
