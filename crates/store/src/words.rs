//! Folds text for searching, so that "zoe o'neil" finds "Zoë O’Neil" on both databases.

use maitre_engine::{Aliases, Contact, Guest};

/// More words than this do not narrow a search.
const MAX_WORDS: usize = 8;

/// Lower-case ASCII letters and digits, with a space before each word.
pub(crate) fn fold<'a>(texts: impl IntoIterator<Item = Option<&'a str>>) -> String {
    let folded = texts.into_iter().flatten().map(maitre_places::fold);
    folded.filter(|words| !words.is_empty()).flat_map(|words| [" ".into(), words]).collect()
}

pub(crate) fn of_contact(contact: &Contact, more: Option<&str>) -> String {
    let Contact { first_name, last_name, email, phone } = contact;
    fold([first_name.as_deref(), last_name.as_deref(), email.as_deref(), phone.as_deref(), more])
}

pub(crate) fn of_guest(guest: &Guest) -> String {
    let Aliases { other_names, other_emails, other_phones } = &guest.aliases;
    let others = (other_names.iter().map(|name| &**name))
        .chain(other_emails.iter().map(|email| &**email))
        .chain(other_phones.iter().map(|phone| &**phone));
    of_contact(&guest.contact, None) + &fold(others.map(Some))
}

/// A LIKE pattern for each word. Folding has removed `%` and `_`.
pub(crate) fn patterns(query: &str) -> Vec<String> {
    let pattern = |word: &str| match word.trim_start_matches('0') {
        _ if !word.bytes().all(|byte| byte.is_ascii_digit()) => format!("% {word}%"),
        "" => "%0%".into(),
        // A stored phone number has its country's code where people write a leading zero.
        digits => format!("%{digits}%"),
    };
    fold([Some(query)]).split_whitespace().take(MAX_WORDS).map(pattern).collect()
}
