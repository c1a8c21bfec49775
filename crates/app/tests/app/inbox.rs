//! A guest's message stays in the inbox until staff answer or dismiss it.

use serde_json::{Value, json};

use crate::house::*;

fn write(house: &House, made: &Value, text: &str) -> Value {
    house.on(&house.agent, "message_venue", made, json!({"text": text})).unwrap()
}

/// The texts about each booking, newest first.
fn inbox(house: &House) -> Value {
    let service = house.call(&house.host, "get_service", json!({"venue": "v"})).unwrap();
    let texts = |one: &Value| -> Value {
        let all = [&one["message"]].into_iter().chain(one["earlier_messages"].as_array().unwrap());
        all.map(|message| message["text"].clone()).collect()
    };
    service["unanswered"].as_array().unwrap().iter().map(texts).collect()
}

#[test]
fn a_message_stays_whatever_becomes_of_its_booking_until_it_is_answered() {
    for states in [&["seated"][..], &["seated", "completed"], &["cancelled"], &["no_show"]] {
        let house = House::new(TWO_TABLES);
        let made = house.book("16:00", 2).unwrap();
        write(&house, &made, "My wife is coeliac");
        house.advance(5 * 60);
        states.iter().for_each(|state| drop(house.mark(&made, state).unwrap()));
        write(&house, &made, "Hello?");
        house.advance(3 * 24 * 60);
        assert_eq!(inbox(&house), json!([["Hello?", "My wife is coeliac"]]), "{states:?}");
        house.on(&house.host, "message_guest", &made, json!({"text": "Noted"})).unwrap();
        assert_eq!(inbox(&house), json!([]));
    }
}

#[test]
fn a_message_is_not_pushed_out_by_newer_ones() {
    let house = House::new(TWO_TABLES);
    let [old, busy] = [(); 2].map(|()| house.book("16:00", 2).unwrap());
    write(&house, &old, "My wife is coeliac");
    for _ in 0..301 {
        house.on(&house.host, "message_guest", &busy, json!({"text": "News"})).unwrap();
    }
    assert_eq!(inbox(&house), json!([["My wife is coeliac"]]));
}

#[test]
fn dismissing_tells_nobody_and_leaves_a_message_that_was_not_read() {
    let house = House::new(TWO_TABLES);
    let made = house.book("16:00", 2).unwrap();
    let read = write(&house, &made, "Thanks");
    write(&house, &made, "My wife is coeliac");
    let dismiss =
        |more| house.on(&house.host, "dismiss_messages", &made, more).unwrap()["dismissed"].clone();
    assert_eq!(
        [dismiss(json!({"up_to": read["id"]})), dismiss(json!({"up_to": read["id"]}))],
        [1, 0]
    );
    assert_eq!(inbox(&house), json!([["My wife is coeliac"]]));
    assert_eq!((dismiss(json!({})), inbox(&house)), (json!(1), json!([])));
    assert_eq!(house.kinds_of_mail(made["email"].as_str().unwrap()), ["booked"]);
}
