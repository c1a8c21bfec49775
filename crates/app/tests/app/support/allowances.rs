//! Callers with no key whose address has used its allowance, and the links that their guests get.

use maitre_runtime::{Caller, limits::WHOLE_ALLOWANCE};
use serde_json::{Value, json};

use super::TestApp;

impl TestApp {
    /// Books one table on each day from 15 December on, until the next guest must confirm.
    pub(crate) fn spend_allowance(&self, nobody: &Caller, venue: &str) {
        let first = jiff::civil::date(2026, 12, 15);
        for day in first.series(jiff::Span::new().days(1)).take(WHOLE_ALLOWANCE) {
            self.book_with(nobody, &format!("{day}T22:00"), 2, json!({"venue": venue})).unwrap();
        }
    }

    /// The id and the token in the link of the last mail about an enquiry.
    pub(crate) fn mailed_enquiry(&self, to: &str) -> Value {
        let link = self.in_last_mail(to, "/enquiry/");
        let (id, token) = link.split_once('/').unwrap();
        json!({"enquiry_id": id, "manage_token": token})
    }
}
