//! Webhooks, to a listener on loopback. `tests/clients` checks their signatures.

use std::sync::{
    Arc,
    atomic::{AtomicU16, Ordering},
    mpsc,
};

use maitre_engine::Rid;
use maitre_runtime::Caller;
use maitre_store::tables::webhooks;
use serde_json::{Value, json};

use crate::support::*;

struct Receiver {
    webhook: Value,
    status: Arc<AtomicU16>,
    /// Each `webhook-id`, with its body.
    posts: mpsc::Receiver<(String, Value)>,
}

impl Receiver {
    fn new(app: &TestApp, owner: &Caller, more: Value) -> Receiver {
        let (status, (sender, posts)) = (Arc::new(AtomicU16::new(200)), mpsc::channel());
        let answer = status.clone();
        let url = serve(move |request| {
            let id = request.header("webhook-id").unwrap().into();
            sender.send((id, serde_json::from_slice(&request.body).unwrap())).unwrap();
            (answer.load(Ordering::SeqCst), Value::Null)
        });
        let created = app.call(owner, "create_webhook", merge(json!({"url": url}), more)).unwrap();
        Receiver { webhook: json!({"webhook_id": created["webhook_id"]}), status, posts }
    }

    fn heard(&self, app: &TestApp) -> Vec<(String, Value)> {
        app.run_due_jobs();
        self.posts.try_iter().collect()
    }

    fn latest(&self, app: &TestApp) -> Value {
        app.call(&app.host, "list_webhook_deliveries", self.webhook.clone()).unwrap()["deliveries"]
            [0]
        .take()
    }
}

#[test]
fn each_key_hears_only_of_what_it_may_see() {
    let app = TestApp::new(TWO_TABLES);
    app.apply(&format!("{ONE_TABLE}\nkey: w")).unwrap();
    let rival = app.key(json!({"scope": "host", "venues": "w"}));
    let [host, agent, rival] =
        [&app.host, &app.agent, &rival].map(|key| Receiver::new(&app, key, json!({})));
    let choosy = Receiver::new(&app, &app.host, json!({"events": ["reservation.cancelled"]}));
    app.book_with(&app.host, "19:00", 2, json!({})).unwrap();
    app.cancel(&app.book("19:00", 2).unwrap()).unwrap();
    app.book("19:00", 9).unwrap_err();
    let heard = [host, agent, rival, choosy].map(|receiver| receiver.heard(&app));
    assert_eq!(heard.each_ref().map(Vec::len), [3, 2, 0, 1]);
    assert!(heard[0][0].1["data"]["gpid"].is_string() && heard[1][0].1["data"]["gpid"].is_null());
    assert_eq!(heard[3][0].1["type"], "reservation.cancelled");
    assert!(!json!(heard).to_string().contains("manage_"));
}

#[test]
fn an_event_reads_no_webhook_of_another_venue_or_of_another_book_key() {
    let app = TestApp::new(ONE_TABLE);
    app.apply(&format!("{ONE_TABLE}\nkey: w")).unwrap();
    let rid = Rid(app.admin("get_venue", json!({"venue": "v"})).unwrap()["rid"].as_i64().unwrap());
    let read = || {
        let found = app.maitre.store.read(|tx| webhooks::listeners(tx, rid)).unwrap();
        (found.hosts.len(), found.has_book_keys)
    };
    let listen = |key| Receiver::new(&app, &app.key(key), json!({}));
    let elsewhere = ["host", "book"].map(|scope| listen(json!({"scope": scope, "venues": "w"})));
    assert_eq!(read(), (0, false));
    let both = listen(json!({"scope": "host", "venues": ["w", "v"]}));
    let (rival, own) =
        (listen(json!({"scope": "book"})), Receiver::new(&app, &app.agent, json!({})));
    assert_eq!(read(), (1, true));
    app.book("19:00", 2).unwrap();
    assert_eq!([both, own, rival].map(|receiver| receiver.heard(&app).len()), [1, 1, 0]);
    assert_eq!(elsewhere.map(|receiver| receiver.heard(&app).len()), [0, 0]);
}

#[test]
fn a_failed_delivery_is_retried_under_one_id_then_logged_and_can_be_replayed() {
    let app = TestApp::new(ONE_TABLE);
    let receiver = Receiver::new(&app, &app.host, json!({}));
    receiver.status.store(500, Ordering::SeqCst);
    app.book("19:00", 2).unwrap();
    let first = receiver.heard(&app);
    assert_eq!((first.len(), receiver.heard(&app).len()), (1, 0), "it waits before it tries again");
    for _ in 0..14 {
        app.advance(600);
        assert_eq!(receiver.heard(&app), first);
    }
    let failed = receiver.latest(&app);
    assert_eq!(
        json!([failed["state"], failed["attempts"], failed["result"]]),
        json!(["failed", 15, "500 Internal Server Error"])
    );
    receiver.status.store(204, Ordering::SeqCst);
    let replay = merge(receiver.webhook.clone(), json!({"delivery_id": failed["delivery_id"]}));
    app.call(&app.host, "replay_webhook_delivery", replay).unwrap();
    assert_eq!((receiver.heard(&app), &receiver.latest(&app)["state"]), (first, &json!("sent")));
}

#[test]
fn nothing_more_is_sent_once_it_is_gone_deleted_or_revoked() {
    let app = TestApp::new(TWO_TABLES);
    let key = app.admin("create_key", json!({"scope": "host"})).unwrap();
    let owners = [&app.host, &app.host, &app.admit(key["key"].as_str()).unwrap()];
    let receivers = owners.map(|owner| Receiver::new(&app, owner, json!({})));
    receivers[0].status.store(410, Ordering::SeqCst);
    app.book("16:00", 2).unwrap();
    assert_eq!(receivers.each_ref().map(|receiver| receiver.heard(&app).len()), [1; 3]);
    app.book("19:00", 2).unwrap();
    app.call(&app.host, "delete_webhook", receivers[1].webhook.clone()).unwrap();
    app.admin("revoke_key", json!({"id": key["id"]})).unwrap();
    assert_eq!(receivers.map(|receiver| receiver.heard(&app).len()), [0; 3]);
}

#[test]
fn a_private_url_is_refused() {
    let app = TestApp::new(ONE_TABLE);
    let outcome = app.call(&app.host, "create_webhook", json!({"url": "https://127.0.0.2/"}));
    assert_eq!(outcome.unwrap_err()["field"], "url");
}

#[test]
fn the_id_of_a_mail_cannot_be_replayed_as_a_webhooks_delivery() {
    let app = TestApp::new(ONE_TABLE);
    app.book("19:00", 2).unwrap();
    let mail = &app.admin("list_mail", json!({})).unwrap()["deliveries"][0];
    let hook =
        app.call(&app.agent, "create_webhook", json!({"url": "http://127.0.0.1:9/"})).unwrap();
    let replay = json!({"webhook_id": hook["webhook_id"], "delivery_id": mail["delivery_id"]});
    assert_eq!(verdict(&app.call(&app.agent, "replay_webhook_delivery", replay)), "not_found");
}
