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
use url::Url;

use super::{Exposure, Page, assets, exposed, markdown, page};
use crate::http::{Document, Shared};

/// The first page, whose table lists the others.
const FRONT: &str = "README.md";

#[derive(Template)]
#[template(path = "manual.html")]
struct Chapter<'a> {
    contents: Vec<Part<'a>>,
    document: &'a Document,
}

/// The pages of one folder, under its heading in the contents.
struct Part<'a> {
    heading: &'static str,
    pages: Vec<&'a Document>,
}

fn contents(documents: &[Document]) -> Vec<Part<'_>> {
    let pages: Vec<_> = documents.iter().filter(|document| document.page().is_some()).collect();
    let parts = pages.chunk_by(|one, next| one.part() == next.part());
    parts.map(|pages| Part { heading: pages[0].part(), pages: pages.to_vec() }).collect()
}

impl Document {
    fn text(&self) -> &'static str {
        str::from_utf8(self.bytes).unwrap_or_default()
    }

    fn title(&self) -> &'static str {
        self.text().lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    fn part(&self) -> &'static str {
        match self.path.rsplit_once('/') {
            Some(("docs/guides", _)) => "Guides",
            Some(("docs/reference", _)) => "Reference",
            Some(("docs/internals", _)) => "Internals",
            _ if self.path == FRONT => "Overview",
            _ => "Project",
        }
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
        markdown::to_html(self.text(), |to| self.link(to))
    }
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
    let document = documents.iter().find(|document| document.page() == Some(&path));
    let document = document.ok_or_else(|| Error::not_found("page"))?;
    let chapter = Chapter { contents: contents(documents), document };
    exposed(Exposure::Public, page.show(document.title(), chapter))
}

async fn index(Extension(server): Extension<Shared>) -> Response {
    let url = server.maitre.url("");
    let mut text = include_str!("../../templates/llms.txt").replace("{url}", &url);
    for Part { heading, pages } in contents(server.site.documents) {
        text += &format!("\n## {heading}\n\n");
        text.extend(
            pages.iter().map(|page| format!("- [{}]({url}/{})\n", page.title(), page.path)),
        );
    }
    text.into_response()
}
