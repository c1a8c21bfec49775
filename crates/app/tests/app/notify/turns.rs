//! Nobody's backlog or slow receiver holds up another's mail or webhooks.

use std::{
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    sync::mpsc::{self, Sender},
    time::Duration,
};

use maitre_app::Settings;
use maitre_integrations::{Integrations, Smtp};
use maitre_notify::deliver_due;
use serde_json::{Value, json};

use crate::support::*;

/// Sends what is due until `wait`, which may block, returns. What is then in flight is abandoned.
fn deliver_until<T: Send + 'static>(app: &TestApp, wait: impl FnOnce() -> T + Send + 'static) -> T {
    app.runtime.block_on(async {
        let delivering =
            async { (deliver_due(&app.maitre).await, std::future::pending::<()>().await) };
        tokio::select! {
            waited = tokio::task::spawn_blocking(wait) => waited.unwrap(),
            _ = delivering => unreachable!(),
        }
    })
}

/// Ends a test that would otherwise hang.
const PATIENCE: Duration = Duration::from_secs(60);

#[test]
fn a_key_whose_receivers_hang_delays_no_other_keys_webhooks() {
    let app = TestApp::new(ONE_TABLE);
    let hanging = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = json!({"url": format!("http://{}/", hanging.local_addr().unwrap())});
    let stuck = [(); 10].map(|()| app.call(&app.host, "create_webhook", url.clone()).unwrap());
    let party = app.book("19:00", 2).unwrap();
    let (sender, posts) = mpsc::channel();
    let url = serve(move |_| (sender.send(()).map_or(500, |()| 200), Value::Null));
    for n in 0..40 {
        if n == 20 {
            app.call(&app.agent, "create_webhook", json!({"url": url})).unwrap();
        }
        app.manage(&party, json!({"notes": format!("Note {n}")})).unwrap();
    }
    deliver_until(&app, move || (0..20).for_each(|_| posts.recv_timeout(PATIENCE).unwrap()));
    for webhook in stuck {
        let params = json!({"webhook_id": webhook["webhook_id"], "limit": 100});
        let log = app.call(&app.host, "list_webhook_deliveries", params).unwrap();
        let tried = log["deliveries"].as_array().unwrap().iter().filter(|it| it["attempts"] != 0);
        let results: Vec<_> = tried.map(|delivery| &delivery["result"]).collect();
        assert_eq!(results, [&Value::Null; 4], "four are in flight, and none has timed out");
    }
}

/// Reports each recipient and each subject. It never answers for an address at `slow.example.com`.
fn converse(mut stream: TcpStream, seen: Sender<String>) {
    let (lines, mut is_content) = (BufReader::new(stream.try_clone().unwrap()).lines(), false);
    drop(stream.write_all(b"220 Ready\r\n"));
    for line in lines.map_while(Result::ok) {
        if line.starts_with("RCPT") || line.starts_with("Subject:") {
            drop(seen.send(line.clone()));
        }
        is_content &= line != ".";
        if !is_content && !line.contains("@slow.example.com") {
            is_content = line == "DATA";
            drop(stream.write_all(if is_content { b"354 Go\r\n" } else { b"250 OK\r\n" }));
        }
    }
}

#[test]
fn an_offer_and_another_venues_mail_pass_a_backlog_and_each_recipients_order_is_kept() {
    let mut app = TestApp::new(&format!("{ONE_TABLE}\nbooking: {{ window_days: 365 }}"));
    app.apply(&format!("{ONE_TABLE}\nkey: w")).unwrap();
    let (relay, (sender, seen)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    let smtp = Smtp::new(&format!("smtp://{}", relay.local_addr().unwrap()), "desk@example.com");
    let integrations = Some(Integrations { smtp: smtp.ok(), ..Integrations::default() });
    app.restart(Settings { integrations, ..Settings::default() });
    std::thread::spawn(move || {
        for (stream, sender) in relay.incoming().flatten().zip(std::iter::repeat(sender)) {
            std::thread::spawn(|| converse(stream, sender));
        }
    });

    let slow = |n| json!({"email": format!("{n}@slow.example.com")});
    for day in 1..=30 {
        app.book_with(&app.agent, &format!("2026-12-{day:02}T19:00"), 2, slow(day)).unwrap();
    }
    let ada = json!({"first_name": "Ada", "last_name": "Byron", "email": "ada@example.com"});
    app.book_with(&app.agent, "2026-11-20T19:00", 2, ada.clone()).unwrap();
    let taken = app.book_with(&app.agent, "19:00", 2, slow(0)).unwrap();
    app.call(&app.agent, "join_waitlist", merge(booking("19:00", 2), ada)).unwrap();
    app.cancel(&taken).unwrap();
    app.runtime.block_on(maitre_app::run_due_jobs(&app.maitre));
    app.book_with(&app.agent, "19:00", 2, json!({"venue": "w", "email": "bob@example.com"}))
        .unwrap();

    let lines = deliver_until(&app, move || {
        let mut lines: Vec<String> = Vec::new();
        while ["come free", "bob@"].iter().any(|mark| !lines.concat().contains(mark)) {
            lines.push(seen.recv_timeout(PATIENCE).unwrap());
        }
        lines
    });
    assert!(lines.iter().filter(|line| line.contains("@slow")).count() < 15, "{lines:?}");
    let to_ada =
        lines.iter().filter_map(|line| line.strip_prefix("Subject: ")?.split_once(": V, "));
    let to_ada: Vec<_> =
        to_ada.filter(|(what, when)| !what.contains("booked") || when.contains("Friday")).collect();
    assert_eq!(
        Vec::from_iter(to_ada.iter().map(|(what, _)| *what)),
        ["Your table is booked", "You are on the waitlist", "A table has come free"]
    );
}
