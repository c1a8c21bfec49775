//! An export of a venue's records, as a file to download.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use maitre_engine::Slug;
use maitre_runtime::{Actor, Error, Maitre, Result};
use maitre_transfer::{Export, export_book};

pub(crate) async fn download(
    maitre: &Maitre,
    actor: &Actor,
    venue: &str,
    file: &str,
) -> Result<Response> {
    let (what, key): (Export, Slug) =
        (file.parse()?, venue.parse().map_err(|_| Error::not_found("venue"))?);
    let headers = [
        (header::CONTENT_TYPE, what.media_type().into()),
        (header::CONTENT_DISPOSITION, format!(r#"attachment; filename="{key}-{file}""#)),
        (header::CACHE_CONTROL, "no-store".into()),
    ];
    Ok((headers, export_book(maitre, actor, key, what, Vec::new()).await?).into_response())
}
