//! Pages, rendered here from the same operations that the APIs call. Only a POST changes anything,
//! so a mail scanner that opens every link does no harm.

mod assets;
mod cookies;
mod fields;
mod form;
mod guest;
mod host;
mod images;
mod inputs;
mod language;
mod layout;
mod manual;
mod markdown;
mod request;
mod status;
mod terms;
mod wording;

use axum::Router;
use form::Form;
pub(crate) use guest::{answer_unknown_path, is_from_browser};
use layout::{Exposure, exposed};
pub(crate) use layout::{finish, redirect};
pub(crate) use manual::router as manual;
use request::{Page, idempotency_key, page};

pub(crate) fn router() -> Router {
    Router::new()
        .route("/status", page!(status::answer))
        .route("/terms", page!(terms::answer))
        .merge(assets::router())
        .merge(images::router())
        .merge(guest::router())
        .merge(host::router())
}
