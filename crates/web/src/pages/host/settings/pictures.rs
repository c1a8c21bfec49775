//! Uploading and removing the venue's logo and photos.

use askama::Template;
use axum::response::Response;
use maitre_booking::{GetVenueFile, ImageChange, change_images};
use maitre_engine::VenueFile;
use maitre_runtime::Result;

use super::frame::{Frame, reload_as_saved};
use crate::pages::{Form, Page, host::stand::Stand, images::Picture};

#[derive(Template)]
#[template(path = "host/settings/pictures.html")]
struct Pictures<'a> {
    stand: &'a Stand,
    path: String,
    form: &'a Form,
    file: VenueFile,
}

pub(super) async fn answer(page: &mut Page<'_>, frame: &Frame) -> Result<Response> {
    let stand = &frame.stand;
    if page.is_post {
        let outcome = act(page, stand).await;
        if page.noting(outcome).is_some() {
            return reload_as_saved(page);
        }
    }
    let file = page.run(GetVenueFile { venue: stand.venue_ref() }).await?.file;
    frame.show(page, Pictures { stand, path: page.path(), form: &page.form, file })
}

async fn act(page: &mut Page<'_>, stand: &Stand) -> Result<()> {
    let (form, upload) = (page.form.clone(), page.upload.clone().unwrap_or_default());
    let change = match form.get("do") {
        "logo" => ImageChange::SetLogo(Picture::Logo.prepare(upload).await?),
        "photo" => ImageChange::AddPhoto(Picture::Photo.prepare(upload).await?),
        _ if form.has("cover") => ImageChange::MakeCover(form.get("cover").into()),
        _ => ImageChange::Remove(form.get("remove").into()),
    };
    change_images(&page.maitre(), &page.actor(), stand.venue.rid, change).await
}
