//! The language of the host stand.

use maitre_engine::Language;

use crate::{
    http::Exchange,
    pages::{cookies::StandLanguage, language::best_language},
};

/// The one that was chosen on this device, or else the browser's. None leaves it to the venue.
pub(in crate::pages) fn staff_language(exchange: &Exchange) -> Option<Language> {
    best_language(exchange, StandLanguage::read(exchange))
}
