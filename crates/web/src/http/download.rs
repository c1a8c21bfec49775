//! An export of a venue's records, as a file to download.

use std::io::{self, Read};

use axum::{
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::stream;
use maitre_engine::Slug;
use maitre_runtime::{Actor, Error, Maitre, Result};
use maitre_transfer::{Export, ExportFile, export_book};

const PIECE_BYTES: u64 = 64 << 10;

pub(crate) async fn download(
    maitre: &Maitre,
    actor: &Actor,
    venue: &str,
    file: &str,
) -> Result<Response> {
    let (what, key): (Export, Slug) =
        (file.parse()?, venue.parse().map_err(|_| Error::not_found("venue"))?);
    let disposition = format!(r#"attachment; filename="{key}-{file}""#);
    let export = export_book(maitre, actor, key, what).await?;
    let headers = [
        (header::CONTENT_TYPE, what.media_type().into()),
        (header::CONTENT_DISPOSITION, disposition),
        // By this, a client can tell a download that was cut short.
        (header::CONTENT_LENGTH, export.length.to_string()),
        (header::CACHE_CONTROL, "no-store".into()),
    ];
    Ok((headers, Body::from_stream(stream::try_unfold(export, next_piece))).into_response())
}

async fn next_piece(mut export: ExportFile) -> io::Result<Option<(Vec<u8>, ExportFile)>> {
    let read = move || {
        let mut piece = Vec::with_capacity(PIECE_BYTES as usize);
        let length = export.by_ref().take(PIECE_BYTES).read_to_end(&mut piece)?;
        Ok((length > 0).then_some((piece, export)))
    };
    tokio::task::spawn_blocking(read).await?
}
