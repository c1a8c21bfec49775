//! The manual. Each file is served at its path in the source, so the links between them hold, and a
//! Markdown file is also a page at that path less its `.md`.

use askama::Template;
use axum::{
    Extension, Router,
    http::header,
    response::{IntoResponse, Response},
    routing::get,
};
use maitre_runtime::{Error, Result};
use pulldown_cmark::{Event, Options, Parser, Tag, html::push_html};
use url::Url;

use super::{Exposure, Page, assets, exposed, page};
use crate::http::{Document, Shared};

/// The first page, whose table lists the others.
const FRONT: &str = "README.md";

#[derive(Template)]
#[template(path = "manual.html")]
struct Chapter<'a> {
    contents: Vec<&'a Document>,
    document: &'a Document,
}

impl Document {
    fn text(&self) -> &'static str {
        str::from_utf8(self.bytes).unwrap_or_default()
    }

    fn title(&self) -> &'static str {
        self.text().lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    fn page(&self) -> Option<&'static str> {
        if self.path == FRONT { Some("docs") } else { self.path.strip_suffix(".md") }
    }

    /// Rewrites a link between documents so that it starts from the pages' `<base>`.
    fn link(&self, to: &str) -> Option<String> {
        let own = Url::parse("manual://source/").ok()?.join(self.path).ok()?;
        let to = own.join(to).ok().filter(|to| to.scheme() == own.scheme())?;
        let path = to.path().trim_start_matches('/');
        let page = if path == FRONT { "docs" } else { path.trim_end_matches(".md") };
        Some(to.fragment().map_or(page.into(), |fragment| format!("{page}#{fragment}")))
    }

    fn html(&self) -> String {
        let (source, mut html) = (self.text(), String::new());
        let events = Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter();
        let events = events.map(|(mut event, range)| {
            match &mut event {
                Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor(&source[range]).into()),
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    self.link(dest_url).into_iter().for_each(|link| *dest_url = link.into())
                }
                _ => {}
            }
            event
        });
        push_html(&mut html, events);
        // What scrolls sideways must be in reach of a keyboard.
        html.replace("<pre>", "<pre tabindex=\"0\">").replace("<table>", "<table tabindex=\"0\">")
    }
}

/// A heading's anchor, as GitHub makes it.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|letter| letter.is_alphanumeric() || "-_".contains(*letter)).collect()
}

pub(crate) fn router(documents: &'static [Document]) -> Router {
    documents.iter().fold(Router::new().route("/llms.txt", get(index)), |router, document| {
        let kind = match document.path.rsplit('.').next() {
            Some("md") => "text/markdown; charset=utf-8",
            Some("png") => "image/png",
            _ => "text/plain; charset=utf-8",
        };
        let file = get(async move || ([(header::CONTENT_TYPE, kind)], document.bytes));
        let router = router.route(&format!("/{}", document.path), file);
        document
            .page()
            .into_iter()
            .fold(router, |router, path| router.route(&format!("/{path}"), page!(chapter)))
    })
}

async fn chapter(page: &mut Page<'_>) -> Result<Response> {
    let (documents, path) = (page.exchange.server.site.documents, page.path());
    let contents: Vec<_> = documents.iter().filter(|document| document.page().is_some()).collect();
    let document = contents.iter().find(|document| document.page() == Some(&path));
    let document = *document.ok_or_else(|| Error::not_found("page"))?;
    exposed(Exposure::Public, page.show(document.title(), Chapter { contents, document }))
}

async fn index(Extension(server): Extension<Shared>) -> Response {
    let url = server.maitre.url("");
    let pages = server.site.documents.iter().filter(|document| document.page().is_some());
    let links: Vec<_> =
        pages.map(|page| format!("- [{}]({url}/{})\n", page.title(), page.path)).collect();
    (include_str!("../../templates/llms.txt").replace("{url}", &url) + &links.concat())
        .into_response()
}
