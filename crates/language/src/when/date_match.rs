//! What each rule for dates returns.

use jiff::civil::Date;

/// The dates that a phrase may mean, none if it is impossible, and where the phrase ends.
pub(super) type DateMatch = Option<(Vec<Date>, usize)>;

pub(super) fn single_date(date: Option<Date>, end: usize) -> DateMatch {
    Some((date.into_iter().collect(), end))
}
