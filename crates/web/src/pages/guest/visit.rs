//! What all of a guest's pages share: the language, the venue's look, and what links pass on.

use std::{fmt::Display, sync::Arc};

use askama::Template;
use axum::response::Response;
use maitre_engine::{Language, Line, Venue};
use maitre_runtime::{Error, Result};
use maitre_text::{Locale, languages};

use crate::pages::language::best_language;
use crate::pages::{
    Form, Page, idempotency_key,
    layout::{Head, Preview},
};

/// The language that was chosen with the switch.
const LANG: &str = "lang";
const SOURCE: &str = "utm_source";

pub(super) struct Visit {
    pub t: Locale,
    pub venue: Option<Arc<Venue>>,
    /// The parts of the query that every link and form passes on.
    carried: Vec<(&'static str, String)>,
}

#[derive(Template)]
#[template(path = "guest/frame.html")]
struct Frame<'a> {
    t: Locale,
    venue: Option<&'a Venue>,
    has_server_terms: bool,
    body: String,
    /// Each language, with its name and this page's address in it.
    switch: Vec<(Language, String, String)>,
}

impl Visit {
    /// The language is the switch's, or else the one `kept` on a booking, the browser's or the venue's.
    pub(super) fn new(page: &mut Page, venue: Option<Arc<Venue>>, kept: Option<Language>) -> Visit {
        let chosen = page.query.get(LANG).parse().into_iter().chain(kept);
        let language = best_language(page.exchange, chosen);
        let t = venue
            .as_ref()
            .map_or_else(|| Locale::without_venue(language), |it| Locale::of(&it.file, language));
        (page.form.locale, page.form.is_for_guest) = (t, true);
        let carried = [LANG, SOURCE].into_iter().filter(|name| page.query.has(name));
        let carried = carried.map(|name| (name, page.query.get(name).chars().take(30).collect()));
        Visit { t, venue, carried: carried.collect() }
    }

    /// Where the guest came from, if their link was tagged.
    pub(super) fn source_tag(&self) -> Option<Line<30>> {
        self.carried.iter().find(|(name, _)| *name == SOURCE)?.1.parse().ok()
    }

    pub(super) fn carried(&self) -> &[(&'static str, String)] {
        &self.carried
    }

    pub(super) fn link(&self, path: impl Display) -> String {
        self.link_with(path, [])
    }

    /// Parts of the query that are blank are left out.
    pub(super) fn link_with<'a>(
        &'a self,
        path: impl Display,
        query: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> String {
        let carried = self.carried.iter().map(|(name, value)| (*name, &**value));
        address(path, query.into_iter().chain(carried))
    }

    pub(super) fn show(
        &self,
        page: &Page,
        title: impl Display,
        body: impl Template,
    ) -> Result<Response> {
        self.show_with(page, title, None, body)
    }

    pub(super) fn show_with(
        &self,
        page: &Page,
        title: impl Display,
        preview: Option<Preview>,
        body: impl Template,
    ) -> Result<Response> {
        let in_language = |language: Language| {
            let (code, others) =
                (language.to_string(), page.query.under("").filter(|(name, _)| *name != LANG));
            let name = Locale::without_venue(Some(language)).say("language-name");
            (language, name.into(), address(page.path(), others.chain([(LANG, &*code)])))
        };
        // A link would lose what was posted.
        let switch = languages().filter(|_| !page.is_post).map(in_language).collect();
        let (venue, body) = (self.venue.as_deref(), body.render().map_err(Error::internal)?);
        let head = Head { locale: self.t, colour: venue.and_then(|it| it.file.color), preview };
        let has_server_terms = page.exchange.server.site.terms.is_some();
        page.show_with(
            &title.to_string(),
            head,
            Frame { t: self.t, venue, has_server_terms, body, switch },
        )
    }
}

/// The form that was posted, with a new key for the forms that are shown next.
pub(super) fn with_new_key(form: &Form) -> Form {
    form.clone().with("idempotency_key", idempotency_key())
}

/// A page has one key for all its forms, so each action makes its own from it.
pub(super) fn with_key_of_action(form: &Form) -> Form {
    if !form.has("idempotency_key") {
        return form.clone();
    }
    let key = format!("{}.{}", form.get("idempotency_key"), form.get("action"));
    form.clone().with("idempotency_key", key)
}

/// A logo or a photo, from the `<base>`.
pub(super) fn image_address(image: &str) -> &str {
    image.trim_start_matches('/')
}

fn address<'a>(path: impl Display, query: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let given = query.filter(|(_, value)| !value.is_empty());
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
    if query.is_empty() { path.to_string() } else { format!("{path}?{query}") }
}
