//! Random lives of one booking. Whatever guests, staff and the venue do, the money adds up, and the
//! guest never pays more than a sum that they were shown.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::*;

const TIMES: [&str; 4] =
    ["2026-11-13T19:00", "2026-11-13T20:00", "2026-11-15T19:00", "2026-11-28T19:00"];

fn rules(dice: &mut Rng) -> String {
    let (deposit, hours) = (dice.choice([0, 10, 30]).unwrap(), dice.choice([2, 48, 9000]).unwrap());
    let (price, is_prepaid) = (dice.choice([20, 45]).unwrap(), dice.bool());
    format!(
        "deposit: {{ per_person: {deposit}, refundable_until_hours: {hours} }}\n\
         no_show: {{ card_from_party_size: 1, fee_per_person: {} }}\n\
         cancellation: {{ free_until_hours: 30, fee_per_person: {} }}\n\
         upgrade_categories: [{{ id: m, name: M, min_quantity_type: NUMBER_OF_GUESTS, \
         upgrades: [{{ id: menu, name: Menu, price: {price}, prepaid: {is_prepaid} }}] }}]",
        dice.choice([0, 25, 90]).unwrap(),
        dice.choice([0, 15]).unwrap(),
    )
}

fn minor(money: &Value) -> i64 {
    money["amount_minor"].as_i64().unwrap_or(0)
}

/// The most that these terms can cost a party.
fn worst_case(terms: &Value, party: &Value) -> i64 {
    let each = ["no_show", "cancellation"].map(|kind| minor(&terms[kind]["fee_per_person"]));
    let sums = [minor(&terms["prepayment"]["amount"]), minor(&terms["least_fee"])];
    each.map(|each| each * party.as_i64().unwrap()).into_iter().chain(sums).max().unwrap()
}

/// Sends it as a guest who agrees to everything. Gives the booking if it went through.
fn as_guest(app: &TestApp, name: &str, booked: &Value, change: Value) -> Option<Value> {
    let send = |params| app.on(&app.agent, name, booked, params);
    match send(change.clone()) {
        Ok(changed) => Some(changed),
        Err(error) if error["code"] == "fee_due" => {
            Some(send(merge(change, json!({"accept_fee": error["fee"]}))).unwrap())
        }
        Err(error) if error["payment_url"].is_string() => {
            (app.pay(&error, "approved").unwrap()["state"] == "done").then(|| app.get(booked))
        }
        Err(_) => None,
    }
}

fn paid(app: &TestApp) -> i64 {
    let signed = |line: &String| match line.split(' ').collect::<Vec<_>>()[..] {
        ["refund", sum, _] => -sum.parse::<i64>().unwrap(),
        [_, sum, _] => sum.parse().unwrap(),
        _ => unreachable!(),
    };
    app.charges().iter().map(signed).sum()
}

#[test]
fn a_guest_pays_what_is_owed_and_never_more_than_they_were_shown() {
    for seed in 0..20 {
        let dice = &mut Rng::with_seed(seed);
        let app = TestApp::taking_cards(&rules(dice));
        let menus = json!({"upgrades": [{"id": "menu", "quantity": 3}]});
        let link = app.book_with(&app.agent, dice.choice(TIMES).unwrap(), 3, menus).unwrap_err();
        let booked = app.get(&app.pay(&link, "approved").unwrap());
        let mut shown = worst_case(&link["payment"]["terms"], &json!(3));
        for step in 0..12 {
            let change = match dice.bool() {
                true => json!({"party_size": dice.u16(1..=4)}),
                false => json!({"date_time": dice.choice(TIMES)}),
            };
            let by_staff =
                |change| drop(app.manage(&booked, merge(change, json!({"override": true}))));
            match dice.u8(0..10) {
                0..=2 => {
                    let before = app.get(&booked)["party_size"].clone();
                    if let Some(r) = as_guest(&app, "modify_reservation", &booked, change) {
                        // A size that staff chose is not one that the guest has accepted.
                        let agreed = &r["terms"]["agreed"]["party_size"];
                        let is_own = agreed.is_null() || r["party_size"].as_i64() > before.as_i64();
                        shown = shown.max(worst_case(
                            &r["terms"],
                            if is_own { &r["party_size"] } else { agreed },
                        ));
                    }
                }
                3 | 4 => by_staff(change),
                5 => by_staff(json!({"state": dice.choice(["no_show", "confirmed"])})),
                6 => drop(as_guest(&app, "cancel_reservation", &booked, json!({}))),
                7 => drop(app.apply(&format!("{ONE_TABLE}\n{}", rules(dice))).unwrap()),
                _ => app.advance(dice.i64(1..600)),
            }
            let (paid, r) = (paid(&app), app.get(&booked));
            let owed = match r["state"].as_str().unwrap() {
                "cancelled" | "no_show" => minor(&r["fee"]),
                _ => minor(&r["terms"]["prepayment"]["amount"]),
            };
            assert!(
                paid == owed && paid <= shown,
                "seed {seed}, step {step}: {paid} of {shown}: {r}"
            );
        }
    }
}
