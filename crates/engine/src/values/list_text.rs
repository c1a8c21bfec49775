//! Finds the items of a list that was written as one piece of text.

/// Each kind of quote, in all its forms. An item ends with the kind that it began with.
const QUOTES: [&str; 2] = ["\"“”„«»", "'‘’‚"];

/// Commas part the items. The list may be in brackets, and any item in quotes. None for a list in
/// brackets that is cut short or nested: its brackets and quotes would be stored as items.
pub fn split_list(text: &str) -> Option<Vec<String>> {
    let text = text.trim();
    let opened = text.strip_prefix('[').map(str::trim_start);
    let is_code = opened
        .is_some_and(|rest| rest.starts_with(['{', '\\']) || split_opening_quote(rest).is_some());
    let inside = opened.and_then(|rest| rest.strip_suffix(']'));
    let text = match inside.filter(|inside| is_code || !inside.contains(']')) {
        Some(inside) if !inside.starts_with('{') => inside,
        _ if is_code => return None,
        _ => text,
    };
    // A list that was put into a string has a backslash before each of its quotes.
    let text = if text.starts_with('\\') { unescaped(text) } else { text.into() };
    let (mut items, mut rest, mut has_quotes) = (Vec::new(), text.trim(), true);
    while !rest.is_empty() {
        let opening = split_opening_quote(rest).filter(|_| has_quotes);
        let (item, after) = match opening.map(|(kind, rest)| split_at_closing_quote(kind, rest)) {
            Some(Some((item, after))) => (unescaped(item), after),
            Some(None) if is_code => return None,
            unclosed => {
                // The quote is part of a word, as in 'nduja. No later one is looked for again.
                has_quotes &= unclosed.is_none();
                let (item, after) = rest.split_once(',').unwrap_or((rest, ""));
                (item.into(), after)
            }
        };
        items.extend(Some(item.trim()).filter(|item| !item.is_empty()).map(String::from));
        rest = after.trim_start();
    }
    Some(items)
}

fn split_opening_quote(text: &str) -> Option<(&'static str, &str)> {
    QUOTES.into_iter().find_map(|kind| Some((kind, text.strip_prefix(|c| kind.contains(c))?)))
}

/// Only a quote before a comma or the end closes an item, so an apostrophe does not.
fn split_at_closing_quote<'a>(kind: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    text.match_indices(|c| kind.contains(c)).find_map(|(at, quote)| {
        let (item, after) = (&text[..at], text[at + quote.len()..].trim_start());
        let after = if after.is_empty() { after } else { after.strip_prefix(',')? };
        (!item.ends_with('\\')).then_some((item, after))
    })
}

fn unescaped(text: &str) -> String {
    text.replace("\\\"", "\"").replace("\\'", "'").replace("\\\\", "\\")
}
