//! The history behind `/status`.

use maitre_app::{record_status, server_status};
use serde_json::json;

use crate::support::*;

#[test]
fn the_book_was_down_whenever_no_node_looked() {
    let app = TestApp::new(ONE_TABLE);
    let nodes = [app.maitre.clone(), app.second_node(None)];
    for minutes in [0, 1, 1, 10, 1, 1, 1, 1, 1, 1, 1, 1] {
        app.advance(minutes);
        nodes.iter().for_each(|node| app.runtime.block_on(record_status(node)).unwrap());
    }
    let book = || json!(app.runtime.block_on(server_status(&app.maitre)))["components"].clone();
    let outages = json!([{"from": "2026-11-12T17:02:00Z", "to": "2026-11-12T17:12:00Z"}]);
    assert_eq!(
        book(),
        json!([{"name": "book", "is_up": true, "uptime_percent": 50.0, "outages": outages}])
    );
}
