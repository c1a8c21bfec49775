//! A venue's records as files. A calendar program cannot send a bearer token, so Basic works too.

use axum::{
    Router,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use maitre_runtime::{Actor, Door, Error, Maitre, Result};
use maitre_transfer::{Export, export_book};

use super::{Exchange, Shared, respond};

pub(super) fn router() -> Router<Shared> {
    let answer = async |mut exchange: Exchange| {
        let outcome = answer(&mut exchange).await;
        let mut response = exchange.finish(outcome, "");
        if response.status() == StatusCode::UNAUTHORIZED {
            respond::set(&mut response, "www-authenticate", r#"Basic realm="Maitre""#.into());
        }
        response
    };
    Router::new().route("/export/{venue}/{file}", get(answer))
}

async fn answer(exchange: &mut Exchange) -> Result<Response> {
    let caller = match exchange.basic() {
        Some((_, key)) => exchange.admit_with(Some(&key)).await?,
        None => exchange.admit().await?,
    };
    let (actor, path) = (exchange.actor(caller, Door::Rest), exchange.parts.uri.path().to_owned());
    let (venue, file) = path.trim_start_matches("/export/").split_once('/').unwrap_or_default();
    download(&exchange.doors.maitre, &actor, venue, file).await
}

pub(crate) async fn download(
    maitre: &Maitre,
    actor: &Actor,
    venue: &str,
    file: &str,
) -> Result<Response> {
    let (what, key): (Export, maitre_engine::Slug) =
        (file.parse()?, venue.parse().map_err(|_| Error::not_found("venue"))?);
    let headers = [
        (header::CONTENT_TYPE, what.media_type().into()),
        (header::CONTENT_DISPOSITION, format!(r#"attachment; filename="{key}-{file}""#)),
        (header::CACHE_CONTROL, "no-store".into()),
    ];
    Ok((headers, export_book(maitre, actor, key, what, Vec::new()).await?).into_response())
}
