//! The language that a browser asks for.

use axum::http::header;
use maitre_engine::Language;
use maitre_text::languages;

use crate::http::Exchange;

/// The first of `chosen` that has messages, or else the first such of the browser's own.
pub(super) fn best_language(
    exchange: &Exchange,
    chosen: impl IntoIterator<Item = Language>,
) -> Option<Language> {
    let accepted = accepted_languages(exchange.header(header::ACCEPT_LANGUAGE).unwrap_or_default());
    chosen.into_iter().chain(accepted).find(|&wanted| languages().any(|known| known == wanted))
}

/// The languages of an `Accept-Language` header, best first.
fn accepted_languages(header: &str) -> impl Iterator<Item = Language> + use<> {
    let weighed = |item: &str| {
        let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        Some((tag.parse().ok()?, weight.trim().strip_prefix("q=")?.parse::<f32>().ok()?))
    };
    let mut all: Vec<(Language, f32)> =
        header.split(',').filter_map(weighed).filter(|it| it.1 > 0.0).collect();
    all.sort_by(|one, other| other.1.total_cmp(&one.1));
    all.into_iter().map(|(language, _)| language)
}
