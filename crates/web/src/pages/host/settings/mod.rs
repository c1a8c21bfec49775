//! Settings: the venue file by sections, who has access, import and export, and the audit log.

mod archive;
mod arrangement;
mod audit;
mod draw_form;
mod editor;
mod fault;
mod field;
mod fingerprint;
mod frame;
mod grants;
mod keys;
mod mailing_list;
mod new_rows;
mod nouns;
mod pictures;
mod read_form;
mod sections;
mod server_checks;
mod share;
mod staff;
pub(super) mod transfer;
mod webhooks;
mod would_strand;

use axum::response::Response;
use frame::{Frame, Screen, menu};
use maitre_runtime::{Code, Error, Result};

use super::stand::{Stand, Tab};
use crate::pages::Page;

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page, Some(Tab::Settings)).await?;
    let current = menu().find(|item| item.name == page.route.get("section"));
    let frame = Frame { stand, current: current.ok_or_else(|| Error::not_found("page"))? };
    if !frame.stand.is_manager {
        let message = "Only a manager or an owner can open the settings.";
        return Err(Error::new(Code::Forbidden, message));
    }
    match frame.current.screen {
        Screen::Editor(section) => editor::answer(page, &frame, section).await,
        Screen::Share => share::answer(page, &frame),
        Screen::Pictures => pictures::answer(page, &frame).await,
        Screen::MailingList => mailing_list::answer(page, &frame).await,
        Screen::Staff => staff::answer(page, &frame).await,
        Screen::Keys => keys::answer(page, &frame).await,
        Screen::Webhooks => webhooks::answer(page, &frame).await,
        Screen::Transfer => transfer::answer(page, &frame).await,
        Screen::Archive => archive::answer(page, &frame).await,
        Screen::Server => server_checks::answer(page, &frame).await,
        Screen::Audit => audit::answer(page, &frame).await,
    }
}
