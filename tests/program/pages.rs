//! The pages that mail links to, as a browser with no scripts uses them.

use serde_json::{Value, json};

use crate::server::*;

/// The path of the link in the latest mail whose subject has `words`, once it has come.
fn link(site: &Site, words: &str) -> String {
    let find = || {
        let mailbox = site.run(&["mail"]);
        let after = &mailbox[mailbox.rfind(words)?..];
        Some(
            after
                .split_once("http://")?
                .1
                .lines()
                .next()?
                .trim_start_matches(|c| c != '/')
                .to_owned(),
        )
    };
    eventually(|| find().is_some());
    find().unwrap()
}

fn page(server: &Server, path: &str, form: &[(&str, &str)]) -> String {
    let request =
        server.request(&format!("{} {path}", if form.is_empty() { "GET" } else { "POST" }));
    let response = if form.is_empty() { request } else { request.form(form) }.send().unwrap();
    assert_eq!(response.headers()["referrer-policy"], "same-origin");
    response.text().unwrap()
}

#[test]
fn a_guest_manages_a_booking_from_its_mail_and_only_a_post_changes_it() {
    let site = Site::new();
    let (key, server) = (site.key("host"), site.serve(&[]));
    let mut request = booking("19:00");
    request["special_request"] = "<script>alert(1)</script>".into();
    server.call(&key, "POST /v2/reservations", request);
    let (path, stored) =
        (link(&site, "Your table is booked"), || server.get(&key, "/v2/reservations/100001").body);
    let shown = page(&server, &format!("{path}?action=cancel"), &[]);
    assert!(shown.contains("7:00 PM") && shown.contains("alert(1)") && !shown.contains("<script>"));
    assert_eq!(stored()["revision"], 1);

    assert!(page(&server, &path, &[("action", "confirm")]).contains("Thank you for confirming"));
    let change = |time, party, fee| {
        let typed = [("action", "change"), ("date_time", time), ("party_size", party)];
        page(
            &server,
            &path,
            &[&typed[..], &[("was.date_time", ""), ("was.party_size", ""), ("accept_fee", fee)]]
                .concat(),
        )
    };
    let (late, later) = (at("23:00"), at("20:00"));
    assert!(change(&late, "2", "").contains("You could have instead"));
    assert!(change(&later, "4", "").contains("costs at least $40.00"));
    assert!(change(&later, "4", "4000").contains("Your booking has been changed"));
    assert!(page(&server, &format!("{path}?ask=cancel"), &[]).contains("cancel, and pay $40.00"));
    page(&server, &path, &[("action", "write"), ("text", "Sorry!")]);
    assert_eq!(
        server.get(&key, "/v2/restaurants/7/messages").body["messages"][0]["text"],
        "Sorry!"
    );
    assert!(page(&server, &path, &[("action", "cancel")]).contains("Cancelling now costs $40.00"));
    assert!(
        page(&server, &path, &[("action", "cancel"), ("accept_fee", "4000")])
            .contains("is cancelled")
    );
    assert_eq!(stored()["fee"]["amount_minor"], 4000);
    assert!(page(&server, "/manage/100001/manage_guess", &[]).contains("leads nowhere"));
}

#[test]
fn a_waiting_guest_takes_a_freed_table_from_its_mail() {
    let site = Site::new();
    let (key, server) = (site.key("host"), site.serve(&[]));
    server.call(&key, "POST /v2/reservations", booking("19:00"));
    let party = json!({"venue": "corner", "date_time": at("19:00"), "party_size": 2,
        "first_name": "Mary", "last_name": "Seacole", "email": "mary@example.com"});
    assert_eq!(
        send(server.request("POST /api/actions/join_waitlist").json(&party)).body["state"],
        "waiting"
    );
    server.call(&key, "DELETE /v2/reservations/100001", Value::Null);
    let path = link(&site, "A table has come free");
    assert!(page(&server, &path, &[]).contains("Book it"));
    assert!(page(&server, &path, &[("action", "accept")]).contains("Your table is booked"));
}
