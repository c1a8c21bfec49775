//! Makes another service's message safe for the public status page and for the log.

const HIDDEN: &str = "[hidden]";
const LONGEST_MESSAGE: usize = 400;
const KEY_PREFIXES: [&str; 4] = ["sk_", "rk_", "pk_", "whsec_"];

/// `message` on one line, without `secrets` or any word that looks like an email address, a
/// phone number or a key.
pub fn redact(message: &str, secrets: &[impl AsRef<str>]) -> String {
    let secrets = secrets.iter().map(AsRef::as_ref).filter(|secret| !secret.is_empty());
    let message = secrets.fold(message.to_owned(), |text, secret| text.replace(secret, HIDDEN));
    let words = message.split_whitespace().map(|word| if is_private(word) { HIDDEN } else { word });
    let line = words.collect::<Vec<_>>().join(" ");
    line.chars().filter(|c| !c.is_control()).take(LONGEST_MESSAGE).collect()
}

fn is_private(word: &str) -> bool {
    let has_long_number = word.split(|c: char| !c.is_ascii_digit()).any(|run| run.len() >= 7);
    let is_token = |run: &str| run.len() >= 20 && run.contains(|c: char| c.is_ascii_digit());
    let has_token = word.split(|c: char| !c.is_ascii_alphanumeric()).any(is_token);
    let mut names = word.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let has_key = names.any(|name| KEY_PREFIXES.iter().any(|prefix| name.starts_with(prefix)));
    word.contains('@') || has_long_number || has_token || has_key
}
