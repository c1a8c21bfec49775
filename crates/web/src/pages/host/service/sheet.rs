//! The shift sheet: a day's parties, to print.

use askama::Template;
use axum::response::Response;
use maitre_runtime::Result;

use super::{
    address::Address,
    day::{ServiceDay, read_service},
    typed_tables::as_ranges,
};
use crate::pages::{Page, host::stand::Stand};

#[derive(Template)]
#[template(path = "host/service/sheet.html")]
struct SheetPage<'a> {
    day: ServiceDay<'a>,
}

pub(in crate::pages::host) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page, None).await?;
    let here = Address::read(&page.query, &stand)?;
    let service = read_service(page, &stand, &here).await?;
    let day = ServiceDay::new(&stand, &service, here)?;
    stand.show(page, &stand.say("service-sheet").to_string(), SheetPage { day })
}
