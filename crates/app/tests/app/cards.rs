//! Deposits, fees and refunds, through a world's card processor.

use maitre_app::Settings;
use maitre_integrations::{Integrations, Processor, Stripe};
use maitre_payments::{PayAct, pay, send_due_charges};
use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::house::*;

pub(crate) const DEPOSIT: &str = "deposit: { per_person: 10, refundable_until_hours: 24 }";
pub(crate) const NO_SHOW: &str = "no_show: { card_from_party_size: 3, fee_per_person: 25 }";
pub(crate) const CAKE: &str = "upgrade_categories: [{ id: c, name: C, upgrades: [{ id: cake, name: Cake, price: 30, prepaid: true }] }]";
pub(crate) const NEXT_WEEK: &str = "2026-11-19T19:00";

pub(crate) fn with_cards() -> Settings {
    let integrations = Integrations { cards: Some(Processor::Pretend), ..on_loopback() };
    Settings { integrations: Some(integrations), ..Settings::default() }
}

/// Its processor takes each call, and hangs up.
fn unanswered() -> Settings {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || listener.incoming().for_each(drop));
    with_stripe_at(&format!("http://{address}"))
}

pub(crate) fn with_stripe_at(url: &str) -> Settings {
    let stripe = Stripe::new(&url.parse().unwrap(), "sk".into(), None).unwrap();
    let integrations =
        Integrations { cards: Some(Processor::Stripe(stripe)), ..Integrations::default() };
    Settings { integrations: Some(integrations), ..Settings::default() }
}

pub(crate) fn house(rules: &str) -> House {
    let mut house = House::new(&format!("{ONE_TABLE}\n{rules}"));
    house.restart(with_cards());
    house
}

impl House {
    /// Pays at the link in a refusal or a payment. Gives the payment, or an error.
    pub(crate) fn pay(&self, link: &Value, card: &str) -> Outcome {
        let mut parts = link["payment_url"].as_str().unwrap().rsplit('/');
        let (token, id) =
            (parts.next().unwrap().parse().unwrap(), parts.next().unwrap().parse().unwrap());
        let act = PayAct::Pay { saves_card: true, card: card.into() };
        let page = self.runtime.block_on(pay(&self.maitre, &self.actor(), id, token, act));
        page.map(|page| json!(page.payment)).map_err(|error| json!(error))
    }

    pub(crate) fn book_paying(&self, caller: &Caller, time: &str, party: u16, card: &str) -> Value {
        self.pay(&self.book_with(caller, time, party, json!({})).unwrap_err(), card).unwrap()
    }

    /// Once all that is due has been sent, oldest first.
    pub(crate) fn charges(&self) -> Vec<String> {
        // An answer has what is left worked out afresh, for the next round.
        (0..2).for_each(|_| self.runtime.block_on(send_due_charges(&self.maitre)).unwrap());
        let listed = self.call(&self.host, "list_charges", json!({"venue": "v"})).unwrap();
        let line = |c: &Value| {
            format!("{} {} {}", c["kind"], c["amount"]["amount_minor"], c["state"]).replace('"', "")
        };
        listed["charges"].as_array().unwrap().iter().rev().map(line).collect()
    }
}

#[test]
fn the_table_is_held_until_the_deposit_is_paid_and_paying_twice_charges_once() {
    let house = house(DEPOSIT);
    let order = booking(NEXT_WEEK, 2);
    let [first, again] =
        [(); 2].map(|()| house.call(&house.agent, "book_reservation", order.clone()).unwrap_err());
    assert_eq!(
        (&first["code"], &first["payment"]["amount"]["amount_minor"]),
        (&json!("card_required"), &json!(2000))
    );
    assert_eq!(first["payment"]["payment_id"], again["payment"]["payment_id"]);
    assert!(!house.offers(NEXT_WEEK, 2) && house.list(json!({})).is_empty());
    assert_eq!(verdict(&house.pay(&first, "declined")), "card_declined");
    let paid = house.pay(&first, "approved").unwrap();
    assert_eq!(
        (&paid["state"], house.pay(&again, "approved").unwrap()),
        (&json!("done"), paid.clone())
    );
    assert_eq!(house.charges(), ["prepayment 2000 succeeded"]);
    let token = json!({"manage_token": first["payment"]["manage_token"]});
    let booked = house.on(&house.admit(None).unwrap(), "get_reservation", &paid, token).unwrap();
    assert_eq!(
        (&booked["last_name"], &booked["card"]["last4"]),
        (&order["last_name"], &json!("4242"))
    );
    let (id, stranger) =
        (json!({"payment_id": paid["payment_id"]}), house.key(json!({"scope": "book"})));
    assert_eq!(verdict(&house.call(&stranger, "get_payment", id)), "not_found");
}

#[test]
fn a_payment_after_its_hold_gets_the_table_only_if_it_is_free() {
    let house = house(DEPOSIT);
    let [lucky, unlucky] =
        ["2026-11-19T16:00", NEXT_WEEK].map(|time| house.book(time, 2).unwrap_err());
    house.advance(16);
    house.book_with(&house.host, NEXT_WEEK, 2, json!({"override": true})).unwrap();
    assert_eq!(house.pay(&lucky, "approved").unwrap()["state"], "done");
    assert_eq!(house.pay(&unlucky, "approved").unwrap()["state"], "refunded");
    assert_eq!(
        house.charges(),
        ["prepayment 2000 succeeded", "prepayment 2000 succeeded", "refund 2000 succeeded"]
    );
    assert_eq!(house.list(json!({})).len(), 2);
}

#[test]
fn a_deposit_goes_back_on_an_early_cancellation_and_is_kept_on_a_late_one() {
    let house = house(DEPOSIT);
    let [early, late] =
        [NEXT_WEEK, "19:00"].map(|time| house.book_paying(&house.agent, time, 2, "approved"));
    house.cancel(&early).unwrap();
    let fee = house.cancel(&late).unwrap_err()["fee"].clone();
    assert_eq!(fee["amount_minor"], 2000);
    house.on(&house.agent, "cancel_reservation", &late, json!({"accept_fee": fee})).unwrap();
    assert_eq!(house.charges()[2..], ["refund 2000 succeeded"]);
}

#[test]
fn the_no_show_fee_is_the_one_accepted_and_waits_for_second_thoughts() {
    let house = house(NO_SHOW);
    assert_eq!(verdict(&house.book("22:00", 2)), "ok");
    let booked = house.book_paying(&house.agent, "16:00", 4, "approved");
    house.apply(&format!("{ONE_TABLE}\n{}", NO_SHOW.replace("25", "90"))).unwrap();
    house.advance(4 * 60 + 20);
    house.mark(&booked, "no_show").unwrap();
    assert_eq!(house.charges(), ["fee 10000 pending"]);
    house.mark(&booked, "confirmed").unwrap();
    assert!(house.charges().is_empty());
    house.mark(&booked, "no_show").unwrap();
    house.advance(11);
    assert_eq!(house.charges(), ["fee 10000 succeeded"]);
    house.manage(&booked, json!({"waive_fee": true})).unwrap();
    assert_eq!(house.charges(), ["fee 10000 succeeded", "refund 10000 succeeded"]);
    let email = house.get(&booked)["email"].as_str().unwrap().to_owned();
    assert_eq!(house.kinds_of_mail(&email), ["booked", "charged", "refunded"]);
    assert!(
        house.mail(&email)[0]["text"].as_str().unwrap().contains("Not coming costs 100.00 USD.")
    );
    assert_eq!(house.in_last_mail(&email, "Refund: "), "100.00 USD");
}

#[test]
fn a_fee_that_is_declined_is_shown_and_not_tried_again() {
    let house = house(&format!("{NO_SHOW}\n{DEPOSIT}"));
    let booked = house.book_paying(&house.agent, "16:00", 4, "declined_later");
    house.advance(4 * 60 + 20);
    house.mark(&booked, "no_show").unwrap();
    house.advance(11);
    assert_eq!(house.charges(), ["prepayment 4000 succeeded", "fee 6000 failed"]);
    house.manage(&booked, json!({"notes": "Rang twice"})).unwrap();
    house.advance(11);
    assert_eq!(house.charges().len(), 2);
    house
        .admin("refund_payment", merge(number_of(&booked), json!({"amount_minor": 1000})))
        .unwrap();
    assert_eq!(house.charges()[2..], ["refund 1000 succeeded"]);
}

#[test]
fn refunds_never_add_up_to_more_than_was_paid() {
    let house = house(DEPOSIT);
    let booked = house.book_paying(&house.agent, NEXT_WEEK, 4, "approved");
    let refund = |amount: i64| {
        house.admin("refund_payment", merge(number_of(&booked), json!({"amount_minor": amount})))
    };
    assert_eq!(verdict(&house.on(&house.agent, "refund_payment", &booked, json!({}))), "forbidden");
    for (amount, expected) in [(1500, "ok"), (500, "ok"), (2001, "invalid_request")] {
        assert_eq!(verdict(&refund(amount)), expected);
    }
    assert_eq!(house.charges()[1..], ["refund 2000 succeeded"]);
    house.cancel(&booked).unwrap();
    assert_eq!(house.charges()[1..], ["refund 2000 succeeded", "refund 2000 succeeded"]);
    assert_eq!(verdict(&refund(1)), "invalid_transition");
}

#[test]
fn a_saved_card_is_charged_only_for_its_diner_and_the_amount_that_they_approved() {
    let house = house(DEPOSIT);
    let (ada, bob) = (house.diner("ada@example.com"), house.diner("bob@example.com"));
    house.book_paying(&ada, "16:00", 2, "approved");
    let cards = |diner| house.call(diner, "list_saved_cards", json!({})).unwrap()["cards"].clone();
    let card = cards(&ada)[0].clone();
    assert_eq!((&card["last4"], cards(&bob)), (&json!("4242"), json!([])));
    let id = house.book_with(&ada, NEXT_WEEK, 3, json!({})).unwrap_err()["payment"]["payment_id"]
        .clone();
    let pay = |diner, amount: i64| {
        house.call(
            diner,
            "pay_with_saved_card",
            json!({"payment_id": id, "card_id": card["card_id"], "accept_amount": amount}),
        )
    };
    assert_eq!(
        (verdict(&pay(&bob, 3000)), verdict(&pay(&ada, 2000))),
        ("not_found", "invalid_request")
    );
    assert_eq!(pay(&ada, 3000).unwrap(), pay(&ada, 3000).unwrap());
    assert_eq!(house.charges(), ["prepayment 2000 succeeded", "prepayment 3000 succeeded"]);
    house.call(&ada, "remove_saved_card", json!({"card_id": card["card_id"]})).unwrap();
    assert_eq!(cards(&ada), json!([]));
}

#[test]
fn a_party_that_grows_past_the_rule_keeps_its_booking_until_a_card_is_given() {
    let house = house(NO_SHOW);
    let booked = house.book(NEXT_WEEK, 2).unwrap();
    let refusal = house.change(&booked, json!({"party_size": 4})).unwrap_err();
    assert_eq!(house.get(&booked)["party_size"], 2);
    assert_eq!(number_of(&house.pay(&refusal, "approved").unwrap()), number_of(&booked));
    assert_eq!(house.get(&booked)["party_size"], 4);
}

#[test]
fn a_shift_and_a_prepaid_upgrade_each_ask_for_their_own_sum() {
    let house = house(&format!("{}\n{CAKE}", dinner("deposit_per_person: 5")));
    let cake = json!({"upgrades": [{"id": "cake", "quantity": 2}]});
    let refusal = house.book_with(&house.agent, NEXT_WEEK, 3, cake).unwrap_err();
    assert_eq!(refusal["payment"]["amount"]["amount_minor"], 7500, "{refusal}");
}

#[test]
fn with_no_processor_a_card_rule_gives_no_link_and_holds_nothing() {
    let house = House::new(&format!("{ONE_TABLE}\n{NO_SHOW}"));
    let refusal = house.book(NEXT_WEEK, 4).unwrap_err();
    assert_eq!(
        (&refusal["code"], &refusal["payment_url"]),
        (&json!("card_required"), &Value::Null)
    );
    assert!(house.offers(NEXT_WEEK, 2));
    assert_eq!(
        verdict(&house.call(&house.agent, "request_reservation", booking(NEXT_WEEK, 4))),
        "ok"
    );
}

#[test]
fn a_party_that_grows_pays_only_the_rest_of_its_deposit() {
    let house = house(DEPOSIT);
    let booked = house.book_paying(&house.agent, NEXT_WEEK, 3, "approved");
    let resize = |party: u16| house.change(&booked, json!({"party_size": party}));
    house.pay(&resize(4).unwrap_err(), "approved").unwrap();
    assert_eq!(house.charges(), ["prepayment 3000 succeeded", "prepayment 1000 succeeded"]);
    house.cancel(&booked).unwrap();
    assert_eq!(house.charges()[2..], ["refund 1000 succeeded", "refund 3000 succeeded"]);
}

#[test]
fn a_link_for_a_change_is_no_way_out_once_cancelling_costs() {
    let house = house(DEPOSIT);
    let booked = house.book_paying(&house.agent, "2026-11-13T16:00", 2, "approved");
    let link = house.change(&booked, json!({"date_time": NEXT_WEEK, "party_size": 3})).unwrap_err();
    house.advance(5 * 60);
    assert_eq!(house.pay(&link, "approved").unwrap()["state"], "refunded");
    assert_eq!(house.cancel(&booked).unwrap_err()["fee"]["amount_minor"], 2000);
}

#[test]
fn what_has_gone_back_is_not_shown_or_counted_as_paid() {
    let house = house(&format!("{DEPOSIT}\n{CAKE}"));
    let link = house.book_with(&house.agent, NEXT_WEEK, 2, json!({"upgrades": [{"id": "cake"}]}));
    let booked = house.pay(&link.unwrap_err(), "approved").unwrap();
    let held = || house.get(&booked)["terms"]["prepayment"]["amount"]["amount_minor"].clone();
    house.manage(&booked, json!({"upgrades": []})).unwrap();
    assert_eq!(
        (held(), &house.charges()[1..]),
        (json!(2000), &["refund 3000 succeeded".into()][..])
    );
    house.cancel(&booked).unwrap();
    house.charges();
    house.mark(&booked, "confirmed").unwrap();
    assert_eq!(held(), Value::Null);
    house.pay(&house.change(&booked, json!({"party_size": 3})).unwrap_err(), "approved").unwrap();
    assert_eq!(held(), 3000);
    house.admin("refund_payment", number_of(&booked)).unwrap();
    assert_eq!(
        (held(), house.charges().pop().unwrap()),
        (Value::Null, "refund 3000 succeeded".into())
    );
}

#[test]
fn another_caller_at_the_same_address_gets_no_token_for_the_booking() {
    let house = house(DEPOSIT);
    let (nobody, order) = (house.admit(None).unwrap(), booking(NEXT_WEEK, 2));
    let [first, second] =
        [(); 2].map(|()| house.call(&nobody, "book_reservation", order.clone()).unwrap_err());
    let booked = house.pay(&first, "approved").unwrap();
    let token = json!({"manage_token": second["payment"]["manage_token"]});
    assert_eq!(verdict(&house.on(&nobody, "get_reservation", &booked, token)), "not_found");
    assert_eq!(house.pay(&second, "approved").unwrap()["state"], "refunded");
}

#[test]
fn an_offer_that_is_paid_for_ends_its_wait() {
    let house = house(CAKE);
    let rival = house.book(NEXT_WEEK, 2).unwrap();
    let order = merge(booking(NEXT_WEEK, 2), json!({"upgrades": [{"id": "cake"}]}));
    let id = json!({"enquiry_id": house.call(&house.agent, "join_waitlist", order).unwrap()["enquiry_id"]});
    house.cancel(&rival).unwrap();
    let paid =
        house.pay(&house.call(&house.agent, "accept_offer", id.clone()).unwrap_err(), "approved");
    assert_eq!(
        number_of(&house.call(&house.agent, "get_enquiry", id).unwrap()),
        number_of(&paid.unwrap())
    );
}

#[test]
fn a_refund_with_no_answer_for_a_day_can_be_voided_and_made_again() {
    let mut house = house(DEPOSIT);
    let booked = house.book_paying(&house.agent, NEXT_WEEK, 2, "approved");
    house.restart(unanswered());
    let refund = |house: &House| {
        house.admin("refund_payment", merge(number_of(&booked), json!({"amount_minor": 500})))
    };
    refund(&house).unwrap();
    assert_eq!(house.charges()[1..], ["refund 500 pending"]);
    house.advance(24 * 60);
    assert_eq!(house.charges()[1..], ["refund 500 unknown"]);
    house.restart(with_cards());
    let unknown = house
        .admin("list_charges", json!({"venue": "v", "state": "unknown", "fields": "charge_id"}));
    house.admin("void_charge", unknown.unwrap()["charges"][0].clone()).unwrap();
    refund(&house).unwrap();
    assert_eq!(house.charges()[1..], ["refund 500 failed", "refund 500 succeeded"]);
}

#[test]
fn a_charge_that_lands_after_its_guest_was_erased_goes_back() {
    let mut house = house(DEPOSIT);
    let (ada, email) = (house.diner("ada@example.com"), json!({"email": "ada@example.com"}));
    house.book_paying(&ada, "16:00", 2, "approved");
    let link = house.book_with(&ada, NEXT_WEEK, 3, email.clone()).unwrap_err();
    house.restart(unanswered());
    let order =
        json!({"payment_id": link["payment"]["payment_id"], "card_id": 1, "accept_amount": 3000});
    assert_eq!(house.call(&ada, "pay_with_saved_card", order).unwrap()["state"], "charging");
    house.admin("erase_guest", merge(email, json!({"cancel_upcoming": true}))).unwrap();
    house.restart(with_cards());
    house.advance(1);
    let of_it: Vec<_> = house.charges().into_iter().filter(|line| line.contains("3000")).collect();
    assert_eq!(of_it, ["prepayment 3000 succeeded", "refund 3000 succeeded"]);
}
