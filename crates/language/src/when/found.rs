//! What each rule for dates returns.

use jiff::civil::Date;

/// The dates that a phrase may mean, none if it is impossible, and where the phrase ends.
pub type Found = Option<(Vec<Date>, usize)>;

pub fn one(date: Option<Date>, end: usize) -> Found {
    Some((date.into_iter().collect(), end))
}
