//! The token in each of the host stand's forms, which shows that the form came from this session.

use maitre_runtime::{Code, Error, Result, hash_secret};

use crate::pages::Page;

pub(super) fn form_token(page: &Page) -> String {
    page.session.as_ref().map(|session| session.derive("form_").to_string()).unwrap_or_default()
}

/// Refuses a POST that lacks the session's token.
pub(super) fn check_form_token(page: &Page) -> Result<()> {
    if page.is_post && hash_secret(page.form.get("token")) != hash_secret(&form_token(page)) {
        let message = "That form is out of date. Go back, reload it and try again.";
        return Err(Error::new(Code::Forbidden, message));
    }
    Ok(())
}
