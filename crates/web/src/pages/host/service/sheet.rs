//! The shift sheet: a day's parties, to print.

use askama::Template;
use axum::response::Response;
use maitre_runtime::Result;

use super::day::{ServiceDay, View, read_service};
use crate::pages::{
    Page,
    host::{labels::DisplayName, stand::Stand},
};

#[derive(Template)]
#[template(path = "host/service/sheet.html")]
struct SheetPage<'a> {
    day: ServiceDay<'a>,
}

pub(in crate::pages::host) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page, None).await?;
    let service = read_service(page, &stand).await?;
    let day = ServiceDay::new(&stand, &service, View::List)?;
    stand.show(page, "Shift sheet", SheetPage { day })
}
