use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use maitre_runtime::SetClock;
use maitre_sandbox::{Limits, Sandbox};
use serde_json::{Value, json};

#[tokio::test]
async fn an_idle_world_expires_and_makes_room_while_a_busy_one_stays() {
    let (clock, listener) = (
        Arc::new(SetClock::new(Timestamp::UNIX_EPOCH)),
        tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap(),
    );
    let url = format!("http://{}", listener.local_addr().unwrap());
    let sandbox = Sandbox::new(
        &url,
        Some("key".into()),
        Limits { worlds: 2, clock: clock.clone(), ..Limits::default() },
        Default::default(),
    );
    tokio::spawn(sandbox.serve(listener, std::future::pending::<()>()));
    let http = maitre_integrations::http_client(false).build().unwrap();
    let create = async || {
        let request = http
            .post(format!("{url}/admin/worlds"))
            .bearer_auth("key")
            .json(&json!({"seed": "city"}));
        request.send().await.unwrap().json::<Value>().await.unwrap()["base_url"]
            .as_str()
            .map(String::from)
    };
    let status = async |base: &str| {
        http.get(format!("{base}/healthz")).send().await.unwrap().status().as_u16()
    };
    let (idle, busy) = (create().await.unwrap(), create().await.unwrap());
    clock.advance(SignedDuration::from_mins(59));
    assert_eq!((status(&busy).await, create().await), (200, None));
    clock.advance(SignedDuration::from_mins(1));
    assert_eq!((status(&busy).await, status(&idle).await), (200, 404));
    assert!(create().await.is_some());
}
