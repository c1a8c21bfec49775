//! What the concierge says when a restaurant's book is not open.

use super::*;

#[test]
fn it_says_when_a_day_opens_and_why_tonight_is_closed() {
    let app = town(&format!(
        "name: Marlow\n{ONE_TABLE}\nbooking: {{ window_days: 7, release_time: '09:00', same_day: false }}"
    ));
    app.play(
        "Marlow for 2 on 25 November at 7pm => That day opens on Wednesday 18 November at 09:00",
    );
    app.play("Marlow for 2 tonight at 7pm => takes no online bookings on the day itself");
}

#[test]
fn it_offers_no_stopped_time_even_with_a_hosts_key() {
    let app = town(&format!("name: Marlow\n{ONE_TABLE}"));
    app.call(&app.host, "stop_online_bookings", json!({"venue": "v"})).unwrap();
    let talk = app.call(
        &app.host,
        "create_reservation",
        request("New York", "Marlow for 2 tonight at 7pm"),
    );
    assert!(
        talk.unwrap()["turn"]["message"]
            .as_str()
            .unwrap()
            .contains("has stopped taking online bookings")
    );
}
