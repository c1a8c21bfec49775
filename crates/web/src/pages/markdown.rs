//! Markdown as the HTML of a page.

use pulldown_cmark::{Event, Options, Parser, Tag, html::push_html};

/// `rewrite` gives each link its address from the pages' `<base>`, or None to leave it as it is.
pub(super) fn to_html(source: &str, rewrite: impl Fn(&str) -> Option<String>) -> String {
    let events = Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter();
    let events = events.filter_map(|(mut event, range)| {
        match &mut event {
            Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor(&source[range]).into()),
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                rewrite(dest_url).into_iter().for_each(|link| *dest_url = link.into())
            }
            Event::Html(text) | Event::InlineHtml(text) => {
                let is_comment = text.starts_with("<!--") && text.trim_end().ends_with("-->");
                // Words such as <the operator> are text, and would otherwise vanish as tags.
                return (!is_comment).then(|| Event::Text(text.clone()));
            }
            _ => {}
        }
        Some(event)
    });
    let mut html = String::new();
    push_html(&mut html, events);
    // What scrolls sideways must be in reach of a keyboard.
    html.replace("<pre>", "<pre tabindex=\"0\">").replace("<table>", "<table tabindex=\"0\">")
}

/// A heading's anchor, as GitHub makes it.
fn anchor(heading: &str) -> String {
    let first_line = heading.lines().next().unwrap_or_default();
    let words = first_line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|letter| letter.is_alphanumeric() || "-_".contains(*letter)).collect()
}
