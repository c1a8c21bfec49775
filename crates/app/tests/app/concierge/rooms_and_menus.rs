//! What the concierge says of areas, counters, set menus and payments that staff ask for.

use super::*;

const AREAS: &str = "name: Marlow
tables: [{ id: T1, max: 4 }, { id: P1, max: 4, area: roof terrace }, { id: S, min: 6, max: 14, area: salon }]
areas: [{ name: roof terrace, opt_in: true }, { name: salon, request_only: true, minimum_spend: 900 }]";

#[test]
fn it_offers_an_opt_in_area_and_books_it_only_when_asked() {
    let app = town(AREAS);
    app.book("19:00", 2).unwrap();
    app.play(
        "Marlow for 2 tonight at 7pm => There is room in the area roof terrace & !Shall I book
         outside is fine, at 7 => Shall I book & area roof terrace
         yes => is booked & area roof terrace",
    );
}

#[test]
fn it_requests_a_private_room_and_then_tells_of_the_payment_that_is_due() {
    let mut app = town(&format!("{AREAS}\n{DEPOSIT}"));
    app.restart(with_cards());
    let talk = app.play(
        "A private room at Marlow for 8 on Saturday at 7pm => only as a request & at least 900.00 USD
         yes please => request",
    );
    let request = app.call(&app.host, "list_enquiries", json!({"venue": "v"})).unwrap();
    assert_eq!(request["enquiries"][0]["area"], "salon");
    let id = json!({"enquiry_id": request["enquiries"][0]["enquiry_id"]});
    app.call(&app.host, "accept_request", id).unwrap();
    let said = app.poll(&talk)["turn"]["message"].take();
    for part in ["at least 900.00 USD", "unless you pay 80.00 USD by Friday 13 November at 12:00"] {
        assert!(said.as_str().unwrap().contains(part), "{said}");
    }
}

#[test]
fn it_names_a_set_menu_with_its_price_and_a_final_sale_as_one() {
    let menu = dinner("menu: { name: Omakase, price: 100, service_percent: 20, final_sale: true }");
    let counter = "counters: [{ id: C, seats: 4, no_lone_seat: true }]";
    let mut app = town(&format!("name: Marlow\n{counter}\n{menu}"));
    app.restart(with_cards());
    app.play(
        "Marlow for 2 on Saturday at 7pm => “Omakase”, at 100.00 USD each, or 120.00 USD & final sale & !hours
         what is on the menu? => Omakase",
    );
    app.play("Marlow samedi à 19h pour 2 personnes => « Omakase » & vente est définitive");
    app.play("Marlow for 3 on Sunday at 7pm => a single seat");
}

#[test]
fn a_party_outside_can_move_inside_and_a_large_one_hears_of_the_private_room() {
    let app = town(AREAS);
    app.play(
        "Marlow on the terrace for 2 tonight at 7pm => area roof terrace
         yes => is booked
         actually can we sit inside? => Shall I & !roof terrace
         yes => is booked & !roof terrace & !outside",
    );
    app.play("Marlow for 10 on Saturday at 7pm => There is room in the area salon");
}

#[test]
fn it_knows_an_event_by_its_name() {
    let shift =
        "{ first_seating: '19:00', last_seating: '20:00', menu: { name: Feast, price: 90 } }";
    let event =
        format!("special_days: [{{ date: 2026-11-25, name: Truffle Night, shifts: [{shift}] }}]");
    let mut app = town(&format!("name: Marlow\nprice_per_person: 40\n{ONE_TABLE}\n{event}"));
    app.restart(with_cards());
    app.play(
        "Marlow, Truffle Night for two at 7pm => Wednesday 25 November
         how much is it? => “Feast”, at 90.00 USD each",
    );
}
