//! Pages for diners. They need no scripts and no cookies.

mod about;
mod choice;
mod connect;
mod details;
mod enquiry;
mod find;
mod manage;
pub(super) mod pay;
mod submit;
mod times;

use axum::Router;

use super::page;

pub(super) fn router() -> Router {
    Router::new()
        .route("/", page!(find::answer))
        .route("/r/{venue}", page!(times::answer))
        .route("/manage/{confirmation_number}/{manage_token}", page!(manage::answer))
        .route("/manage/{confirmation_number}/{manage_token}/booking.ics", page!(manage::calendar))
        .route("/enquiry/{enquiry_id}/{manage_token}", page!(enquiry::answer))
        .route("/pay/{id}/{token}", page!(pay::answer))
        .route("/connect/{link}", page!(connect::answer))
        .route("/account", page!(connect::account))
}
