//! The language of the host stand.

use maitre_engine::Language;

use crate::{http::Exchange, pages::language::best_language};

/// None leaves it to the venue.
pub(in crate::pages) fn staff_language(exchange: &Exchange) -> Option<Language> {
    best_language(exchange, None)
}
