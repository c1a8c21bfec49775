//! The host stand. Each of its pages needs a session, and each of its forms that session's token.

mod access;
mod floor_plan;
mod form_token;
mod guest_record;
mod guest_search;
mod labels;
mod language;
mod manifest;
mod new_venue;
mod own_page;
mod party;
mod reports;
mod service;
mod settings;
mod slug;
mod stand;
mod venues;

use axum::{Router, routing::get};
pub(super) use language::staff_language;

use super::{Page, page};

/// A route for staff. Anyone else is sent to sign in, and comes back afterwards.
macro_rules! staff {
    ($answer:expr) => {
        page!(async |page: &mut Page<'_>| {
            if !page.caller.is_staff() {
                return access::ask_to_sign_in(page);
            }
            form_token::check_form_token(page)?;
            $answer(page).await
        })
    };
}

pub(super) fn router() -> Router {
    Router::new()
        .route("/host", staff!(venues::answer))
        .route("/host/", staff!(venues::answer))
        .route("/host/manifest.webmanifest", get(manifest::answer))
        .route("/host/sign-in", page!(access::sign_in))
        .route("/host/forgot", page!(access::forgot))
        .route("/host/join/{link}", page!(access::join))
        .route("/host/sign-out", staff!(access::sign_out))
        .route("/host/authorize/{link}", staff!(access::authorize))
        .route("/host/new", staff!(new_venue::answer))
        .route("/host/v/{venue}", staff!(service::page::answer))
        .route("/host/v/{venue}/pulse", page!(service::page::version))
        .route("/host/v/{venue}/suggestions", staff!(service::suggestions::answer))
        .route("/host/v/{venue}/sheet", staff!(service::sheet::answer))
        .route("/host/v/{venue}/guests", staff!(guest_search::answer))
        .route("/host/v/{venue}/guests/{gpid}", staff!(guest_record::answer))
        .route("/host/v/{venue}/export/{file}", staff!(settings::transfer::download))
        .route("/host/v/{venue}/me", staff!(own_page::answer))
        .route("/host/v/{venue}/reports", staff!(reports::answer))
        .route("/host/v/{venue}/settings/{section}", staff!(settings::answer))
}
