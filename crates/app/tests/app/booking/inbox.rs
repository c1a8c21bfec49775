//! A guest's message stays in the inbox until staff answer or dismiss it.

use serde_json::{Value, json};

use crate::support::*;

fn write(app: &TestApp, made: &Value, text: &str) -> Value {
    app.on(&app.agent, "message_venue", made, json!({"text": text})).unwrap()
}

/// The texts about each booking, newest first.
fn inbox(app: &TestApp) -> Value {
    let service = app.call(&app.host, "get_service", json!({"venue": "v"})).unwrap();
    let texts = |one: &Value| -> Value {
        let all = [&one["message"]].into_iter().chain(one["earlier_messages"].as_array().unwrap());
        all.map(|message| message["text"].clone()).collect()
    };
    service["unanswered"].as_array().unwrap().iter().map(texts).collect()
}

#[test]
fn a_message_stays_whatever_becomes_of_its_booking_until_it_is_answered() {
    for states in [&["seated"][..], &["seated", "completed"], &["cancelled"], &["no_show"]] {
        let app = TestApp::new(TWO_TABLES);
        let made = app.book("16:00", 2).unwrap();
        write(&app, &made, "My wife is coeliac");
        app.advance(5 * 60);
        states.iter().for_each(|state| drop(app.mark(&made, state).unwrap()));
        write(&app, &made, "Hello?");
        app.advance(3 * 24 * 60);
        assert_eq!(inbox(&app), json!([["Hello?", "My wife is coeliac"]]), "{states:?}");
        app.on(&app.host, "message_guest", &made, json!({"text": "Noted"})).unwrap();
        assert_eq!(inbox(&app), json!([]));
    }
}

#[test]
fn a_message_is_not_pushed_out_by_newer_ones() {
    let app = TestApp::new(TWO_TABLES);
    let [old, busy] = [(); 2].map(|()| app.book("16:00", 2).unwrap());
    write(&app, &old, "My wife is coeliac");
    for _ in 0..301 {
        app.on(&app.host, "message_guest", &busy, json!({"text": "News"})).unwrap();
    }
    assert_eq!(inbox(&app), json!([["My wife is coeliac"]]));
}

#[test]
fn dismissing_tells_nobody_and_leaves_a_message_that_was_not_read() {
    let app = TestApp::new(TWO_TABLES);
    let made = app.book("16:00", 2).unwrap();
    let read = write(&app, &made, "Thanks");
    write(&app, &made, "My wife is coeliac");
    let dismiss =
        |more| app.on(&app.host, "dismiss_messages", &made, more).unwrap()["dismissed"].clone();
    assert_eq!(
        [dismiss(json!({"up_to": read["id"]})), dismiss(json!({"up_to": read["id"]}))],
        [1, 0]
    );
    assert_eq!(inbox(&app), json!([["My wife is coeliac"]]));
    assert_eq!((dismiss(json!({})), inbox(&app)), (json!(1), json!([])));
    assert_eq!(app.kinds_of_mail(made["email"].as_str().unwrap()), ["booked"]);
}
