//! The English for each of the engine's values. No match here has a catch-all arm.

mod dates;
mod files;
mod problems;
mod reasons;
mod terms;

pub(crate) use dates::{date, date_time};
pub(crate) use files::{file_problem, line_number};
pub(crate) use problems::problem;
pub(crate) use reasons::{reason, strand};
pub(crate) use terms::{
    bill, cancellation_rate, deadline, liability, menu_price, no_show_rate, refund_limit,
};
