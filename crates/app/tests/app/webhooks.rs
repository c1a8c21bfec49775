//! Webhooks, to a listener on loopback. `tests/clients` checks their signatures.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
    sync::{
        Arc,
        atomic::{AtomicU16, Ordering},
        mpsc,
    },
};

use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::house::*;

struct Receiver {
    webhook: Value,
    status: Arc<AtomicU16>,
    /// Each `webhook-id`, with its body.
    posts: mpsc::Receiver<(String, Value)>,
}

impl Receiver {
    fn new(house: &House, owner: &Caller, more: Value) -> Receiver {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = json!({"url": format!("http://{}/", listener.local_addr().unwrap())});
        let (status, (sender, posts)) = (Arc::new(AtomicU16::new(200)), mpsc::channel());
        let answer = status.clone();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().map(Result::unwrap).map(BufReader::new) {
                let head: Vec<_> = (&mut stream)
                    .lines()
                    .map(Result::unwrap)
                    .take_while(|l| !l.is_empty())
                    .collect();
                let header = |name| head.iter().find_map(|line| line.strip_prefix(name)).unwrap();
                let mut body = vec![0; header("content-length: ").parse().unwrap()];
                stream.read_exact(&mut body).unwrap();
                sender
                    .send((header("webhook-id: ").into(), serde_json::from_slice(&body).unwrap()))
                    .unwrap();
                let status = answer.load(Ordering::SeqCst);
                write!(stream.get_mut(), "HTTP/1.1 {status} X\r\nconnection: close\r\n\r\n")
                    .unwrap();
            }
        });
        let created = house.call(owner, "create_webhook", merge(url, more)).unwrap();
        Receiver { webhook: json!({"webhook_id": created["webhook_id"]}), status, posts }
    }

    fn heard(&self, house: &House) -> Vec<(String, Value)> {
        house.run_due_jobs();
        self.posts.try_iter().collect()
    }

    fn latest(&self, house: &House) -> Value {
        house.call(&house.host, "list_webhook_deliveries", self.webhook.clone()).unwrap()["deliveries"][0].take()
    }
}

#[test]
fn each_key_hears_only_of_what_it_may_see() {
    let house = House::new(TWO_TABLES);
    house.apply(&format!("{ONE_TABLE}\nkey: w")).unwrap();
    let rival = house.key(json!({"scope": "host", "venues": "w"}));
    let [host, agent, rival] =
        [&house.host, &house.agent, &rival].map(|key| Receiver::new(&house, key, json!({})));
    let choosy = Receiver::new(&house, &house.host, json!({"events": ["reservation.cancelled"]}));
    house.book_with(&house.host, "19:00", 2, json!({})).unwrap();
    house.cancel(&house.book("19:00", 2).unwrap()).unwrap();
    house.book("19:00", 9).unwrap_err();
    let heard = [host, agent, rival, choosy].map(|receiver| receiver.heard(&house));
    assert_eq!(heard.each_ref().map(Vec::len), [3, 2, 0, 1]);
    assert!(heard[0][0].1["data"]["gpid"].is_string() && heard[1][0].1["data"]["gpid"].is_null());
    assert_eq!(heard[3][0].1["type"], "reservation.cancelled");
    assert!(!json!(heard).to_string().contains("manage_"));
}

#[test]
fn a_failed_delivery_is_retried_under_one_id_then_logged_and_can_be_replayed() {
    let house = House::new(ONE_TABLE);
    let receiver = Receiver::new(&house, &house.host, json!({}));
    receiver.status.store(500, Ordering::SeqCst);
    house.book("19:00", 2).unwrap();
    let first = receiver.heard(&house);
    assert_eq!(
        (first.len(), receiver.heard(&house).len()),
        (1, 0),
        "it waits before it tries again"
    );
    for _ in 0..14 {
        house.advance(600);
        assert_eq!(receiver.heard(&house), first);
    }
    let failed = receiver.latest(&house);
    assert_eq!(
        json!([failed["state"], failed["attempts"], failed["result"]]),
        json!(["failed", 15, "500 Internal Server Error"])
    );
    receiver.status.store(204, Ordering::SeqCst);
    let replay = merge(receiver.webhook.clone(), json!({"delivery_id": failed["delivery_id"]}));
    house.call(&house.host, "replay_webhook_delivery", replay).unwrap();
    assert_eq!(
        (receiver.heard(&house), &receiver.latest(&house)["state"]),
        (first, &json!("sent"))
    );
}

#[test]
fn nothing_more_is_sent_once_it_is_gone_deleted_or_revoked() {
    let house = House::new(TWO_TABLES);
    let key = house.admin("create_key", json!({"scope": "host"})).unwrap();
    let owners = [&house.host, &house.host, &house.admit(key["key"].as_str()).unwrap()];
    let receivers = owners.map(|owner| Receiver::new(&house, owner, json!({})));
    receivers[0].status.store(410, Ordering::SeqCst);
    house.book("16:00", 2).unwrap();
    assert_eq!(receivers.each_ref().map(|receiver| receiver.heard(&house).len()), [1; 3]);
    house.book("19:00", 2).unwrap();
    house.call(&house.host, "delete_webhook", receivers[1].webhook.clone()).unwrap();
    house.admin("revoke_key", json!({"id": key["id"]})).unwrap();
    assert_eq!(receivers.map(|receiver| receiver.heard(&house).len()), [0; 3]);
}

#[test]
fn a_private_url_is_refused() {
    let house = House::new(ONE_TABLE);
    let outcome = house.call(&house.host, "create_webhook", json!({"url": "https://127.0.0.2/"}));
    assert_eq!(outcome.unwrap_err()["field"], "url");
}
