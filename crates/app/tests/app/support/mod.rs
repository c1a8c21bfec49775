//! `TestApp`, and the helpers that tests of more than one feature share.

mod alerts;
mod allowances;
mod cards;
mod diners;
mod dumps;
mod failures;
mod format_1;
mod format_2;
mod format_3;
mod format_4;
mod format_5;
mod inputs;
mod mail;
pub(crate) mod oauth;
mod server;
mod staff;
mod test_app;
mod texts;

pub(crate) use alerts::*;
pub(crate) use cards::*;
pub(crate) use format_1::*;
pub(crate) use format_2::*;
pub(crate) use format_3::*;
pub(crate) use format_4::*;
pub(crate) use format_5::*;
pub(crate) use inputs::*;
pub(crate) use server::*;
pub(crate) use staff::*;
pub(crate) use test_app::*;
pub(crate) use texts::*;
