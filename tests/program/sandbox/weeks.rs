//! A week at each of the example venues, from the release of its tables to a no-show's fee.

use std::cell::Cell;

use super::*;

/// A world of example venues, with its staff and the agent of its guests.
struct Week<'a> {
    world: World<'a>,
    agent_key: String,
    venue: Cell<&'static str>,
}

impl<'a> Week<'a> {
    fn begin(server: &'a Server, files: &[&str], venue: &'static str, now: &str) -> Week<'a> {
        let read = |file: &&str| {
            let path = format!("{}/examples/venues/{file}.yaml", env!("CARGO_MANIFEST_DIR"));
            maitre_engine::read_venue(&std::fs::read_to_string(path).unwrap()).unwrap()
        };
        let seed = json!({"now": now, "venues": Vec::from_iter(files.iter().map(read))});
        let world = server.world(seed, json!([]));
        let key = world.call("POST /api/actions/create_key", json!({"scope": "book"})).body;
        Week { world, agent_key: key["key"].as_str().unwrap().into(), venue: Cell::new(venue) }
    }

    #[track_caller]
    fn staff(&self, action: &str, params: Value) -> Value {
        let answer = self.world.call(&format!("POST /api/actions/{action}"), params);
        assert!(answer.status < 300, "{action}: {}", answer.body);
        answer.body
    }

    /// The output, or else the error.
    fn agent(&self, action: &str, params: Value) -> Value {
        let line = format!("POST /w/{}/api/actions/{action}", self.world.id());
        let body = self.world.server.call(&self.agent_key, &line, params).body;
        body.get("error").unwrap_or(&body).clone()
    }

    fn order(&self, name: &str, at: &str, party: u8, more: Value) -> Value {
        let mut order = json!({
            "venue": self.venue.get(), "date_time": format!("2027-{at}"), "party_size": party,
            "first_name": "Pat", "last_name": name, "email": format!("{name}@example.com"),
        });
        order.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        order
    }

    fn book(&self, name: &str, at: &str, party: u8, more: Value) -> Value {
        self.agent("book_reservation", self.order(name, at, party, more))
    }

    /// Books a party that needs a card, and gives the sum that it paid.
    #[track_caller]
    fn buy(&self, name: &str, at: &str, party: u8, more: Value) -> Value {
        let refusal = self.book(name, at, party, more);
        assert_eq!(refusal["code"], "card_required", "{refusal}");
        self.pay(refusal["payment_url"].as_str().unwrap());
        refusal["payment"]["amount"]["amount_minor"].clone()
    }

    fn pay(&self, url: &str) {
        let line = format!("POST {}", &url[url.find("/w/").unwrap()..]);
        let form = self.world.server.request(&line).form(&[("card", "approved")]);
        assert!(form.send().unwrap().status().as_u16() < 400);
    }

    fn number(&self, name: &str) -> Value {
        self.world.party(name)["confirmation_number"].clone()
    }

    fn mark(&self, name: &str, states: &[&str]) {
        for state in states {
            let change = json!({"confirmation_number": self.number(name), "state": state});
            self.staff("modify_reservation", change);
        }
    }

    /// Moves the clock on to a time at the venue.
    fn go_to(&self, at: &str) {
        let venue = self.staff("get_venue", json!({"venue": self.venue.get()}));
        let zone = jiff::tz::TimeZone::get(venue["timezone"].as_str().unwrap()).unwrap();
        let [now, then] = [venue["local_time"].as_str().unwrap(), &format!("2027-{at}")]
            .map(|time| zone.to_timestamp(time.parse().unwrap()).unwrap());
        let minutes = then.duration_since(now).as_mins();
        assert_eq!(
            self.world.admin("POST /clock", json!({"advance_minutes": minutes})).status,
            200
        );
    }

    fn last_mail(&self, name: &str) -> String {
        let mail = self.world.list("mail");
        let to = format!("{name}@example.com");
        mail.iter().rfind(|it| it["to"] == to).unwrap()["text"].as_str().unwrap().into()
    }

    fn report(&self, action: &str, from: &str, to: &str) -> Value {
        let [from, to] = [from, to].map(|day| format!("2027-{day}"));
        self.staff(action, json!({"venue": self.venue.get(), "from_date": from, "to_date": to}))
    }
}

/// What was taken, refunded, held, served and kept as fees, in minor units.
fn sums(figures: &Value) -> [i64; 5] {
    ["taken", "refunded", "held", "served", "fees"]
        .map(|name| figures["money"][0][name]["amount_minor"].as_i64().unwrap_or(0))
}

fn area(name: &str) -> Value {
    json!({"area": name})
}

#[test]
fn a_bistros_week_with_rain_on_its_patio() {
    let server = sandbox(&[]);
    let week = Week::begin(&server, &["bistro"], "little-heron", "2027-05-28T08:55");
    let early = week.book("ames", "06-11T19:00", 2, json!({}));
    assert_eq!(early["opens_at"], "2027-05-28T09:00");
    week.go_to("05-28T09:00");
    assert_eq!(week.book("ames", "06-11T19:00", 2, json!({}))["tables"], json!(["2"]));
    assert_eq!(week.buy("boyd", "06-11T19:00", 6, json!({})), 0);
    assert_eq!(week.book("cole", "06-11T19:00", 2, area("bar"))["tables"], json!(["B1", "B2"]));
    assert_eq!(week.book("dunn", "06-11T19:00", 2, area("patio"))["area"], "patio");
    assert_eq!(week.book("eddy", "06-11T19:00", 4, area("patio"))["area"], "patio");
    assert!(week.last_mail("dunn").contains("Area: patio"));
    assert_eq!(week.book("late", "06-11T21:00", 2, area("patio"))["reason"], "closed");
    // Stools are free, but nobody is put there unasked.
    assert_eq!(week.book("fry", "06-11T19:00", 3, json!({}))["reason"], "full");
    assert_eq!(week.buy("gale", "06-10T19:00", 5, json!({})), 0);

    week.go_to("06-10T12:00");
    let cancel = json!({"confirmation_number": week.number("gale"), "accept_fee": 7500});
    assert_eq!(week.agent("cancel_reservation", cancel)["fee"]["amount_minor"], 7500);

    week.go_to("06-11T16:00");
    let rain = json!({"venue": "little-heron", "area": "patio", "date": "2027-06-11"});
    let closed = week.staff("close_area", rain);
    assert_eq!(closed["reseated"][0]["tables"], json!(["1"]));
    assert_eq!(closed["unseated"][0]["last_name"], "eddy");
    assert!(week.last_mail("dunn").contains("“patio” is closed"));

    week.go_to("06-11T19:20");
    week.mark("boyd", &["no_show"]);
    assert_eq!(week.world.party("eddy")["tables"], json!(["3"]));
    for name in ["ames", "cole", "dunn", "eddy"] {
        week.mark(name, &["seated", "completed"]);
    }
    week.go_to("06-13T12:00");
    let total = &week.report("get_report", "06-07", "06-13")["total"];
    assert_eq!((&total["covers"], &total["no_shows"]), (&json!(10), &json!(1)));
    assert_eq!(sums(total), [7500 + 6 * 2500, 0, 0, 0, 7500 + 6 * 2500]);
}

#[test]
fn a_tasting_counters_week_of_final_sales() {
    // 185.00, with 37.00 of service and 19.15 of tax. 95.00, with 19.00 and 9.83.
    let (menu, pairing) = (24_115, 12_383);
    let server = sandbox(&[]);
    let week = Week::begin(&server, &["counter"], "ten-embers", "2027-03-05T09:59");
    assert_eq!(week.book("ames", "04-02T18:00", 4, json!({}))["reason"], "window");
    week.go_to("03-05T10:00");
    let sake = json!({"upgrades": [{"upgrade_id": "pairing", "quantity": 2}]});
    assert_eq!(week.buy("ames", "04-02T18:00", 4, sake), 4 * menu + 2 * pairing);
    let receipt = "Receipt\n4 × Tasting menu: $740.00\n2 × Sake pairing: $190.00\n\
                   Service: $186.00\nTax: $96.26\nTotal: $1,212.26\n";
    assert!(week.last_mail("ames").contains(receipt), "{}", week.last_mail("ames"));
    assert!(week.last_mail("ames").contains("final sale"));
    assert_eq!(week.buy("boyd", "04-02T18:00", 3, json!({})), 3 * menu);
    let lone = week.book("cole", "04-02T18:00", 2, json!({}));
    assert!(lone["message"].as_str().unwrap().contains("a single seat"), "{lone}");
    assert_eq!(week.buy("cole", "04-02T20:30", 2, json!({})), 2 * menu);
    assert_eq!(week.buy("dunn", "04-02T18:00", 3, json!({})), 3 * menu);

    // However early, cancelling brings nothing back.
    let cancel = json!({"confirmation_number": week.number("cole"), "accept_fee": 2 * menu});
    assert_eq!(week.agent("cancel_reservation", cancel)["state"], "cancelled");
    let paid = 12 * menu + 2 * pairing;
    let total = || sums(&week.report("get_report", "03-29", "04-04")["total"]);
    assert_eq!(total(), [paid, 0, paid - 2 * menu, 0, 2 * menu]);

    week.go_to("04-02T18:20");
    assert_eq!(week.book("eddy", "04-02T20:30", 2, json!({}))["reason"], "window");
    week.mark("ames", &["seated", "completed"]);
    week.mark("boyd", &["seated", "completed"]);
    week.mark("dunn", &["no_show"]);
    week.go_to("04-04T12:00");
    assert_eq!(total(), [paid, 0, 0, 7 * menu + 2 * pairing, 5 * menu]);
}

#[test]
fn a_brasseries_week_with_a_private_room_and_new_years_eve() {
    let menu = 15_750;
    let server = sandbox(&[]);
    let week = Week::begin(&server, &["brasserie"], "brasserie-ondine", "2027-10-01T09:00");
    assert_eq!(week.book("ames", "12-31T20:00", 2, json!({}))["opens_at"], "2027-10-01T10:00");
    week.go_to("10-01T10:00");
    assert_eq!(week.book("ames", "12-30T20:00", 2, json!({}))["reason"], "window");
    assert_eq!(week.buy("ames", "12-31T20:00", 2, json!({})), 2 * menu);
    assert_eq!(week.buy("boyd", "12-31T20:00", 4, json!({})), 4 * menu);
    let fewer = json!({"confirmation_number": week.number("boyd"), "party_size": 3});
    assert_eq!(
        week.agent("modify_reservation", fewer)["receipt"]["total"]["amount_minor"],
        3 * menu
    );

    week.go_to("12-01T12:00");
    let room = week.order("cole", "12-28T19:00", 12, area("private room"));
    assert_eq!(week.agent("book_reservation", room.clone())["reason"], "request_only");
    let request = week.agent("request_reservation", room);
    let accepted = week.staff("accept_request", json!({"enquiry_id": request["enquiry_id"]}));
    assert_eq!(accepted["requested_payment"]["amount"]["amount_minor"], 12 * 2000);
    assert!(week.last_mail("cole").contains("at least £1,200.00"));
    week.pay(week.last_mail("cole").lines().find(|line| line.contains("/pay/")).unwrap());
    let by_phone = week.order("dunn", "12-29T19:00", 6, json!({"due_hours": 48}));
    week.staff("book_reservation", by_phone);
    assert_eq!(week.buy("eddy", "12-29T12:30", 4, json!({})), 0);
    week.go_to("12-02T13:00");
    assert!(week.last_mail("dunn").contains("not paid yet"));
    week.go_to("12-03T12:00");
    assert_eq!(week.world.party("dunn")["state"], "cancelled");

    week.go_to("12-28T19:00");
    week.mark("cole", &["seated", "completed"]);
    week.go_to("12-29T13:00");
    week.mark("eddy", &["no_show"]);
    week.go_to("12-30T12:00");
    let report = week.report("get_report", "12-25", "12-31");
    let by_shift = report["shifts"].as_array().unwrap().iter();
    let by_shift: Vec<_> = by_shift.map(|it| (it["shift"].as_str().unwrap(), sums(it))).collect();
    let expected = [
        ("Lunch", [12_000, 0, 0, 0, 12_000]),
        ("Dinner", [24_000, 0, 0, 24_000, 0]),
        ("New Year's Eve", [6 * menu, menu, 5 * menu, 0, 0]),
    ];
    assert_eq!(by_shift, expected);
}

#[test]
fn a_groups_week_is_summed_across_its_venues_and_stays_as_it_was() {
    let (server, files) = (sandbox(&[]), ["group/grill", "group/trattoria", "group/canteen"]);
    let week = Week::begin(&server, &files, "alder-grill", "2027-02-05T08:00");
    assert_eq!(week.book("ames", "02-26T19:00", 4, json!({}))["opens_at"], "2027-02-05T09:00");
    week.go_to("02-05T09:00");
    assert_eq!(week.buy("ames", "02-26T19:00", 4, json!({})), 10_000);
    assert_eq!(week.buy("boyd", "02-25T12:00", 6, json!({})), 15_000);
    week.agent("cancel_reservation", json!({"confirmation_number": week.number("boyd")}));
    week.venue.set("alder-trattoria");
    assert_eq!(week.buy("cole", "02-26T19:00", 3, json!({})), 0);
    week.venue.set("alder-canteen");
    let lunch = week.book("ames", "02-24T12:00", 5, json!({}));
    let guests = week.staff("search_guests", json!({"query": "ames@example.com"}))["guests"].take();
    assert_eq!(guests.as_array().unwrap().len(), 1);
    week.agent("cancel_reservation", json!({"confirmation_number": lunch["confirmation_number"]}));
    week.book("dunn", "02-24T12:00", 7, json!({}));

    week.go_to("02-26T19:20");
    week.mark("cole", &["no_show"]);
    week.go_to("03-01T10:00");
    let group = week.report("get_group_report", "02-22", "02-28");
    let by_venue: Vec<_> = group["venues"].as_array().unwrap().iter().map(sums).collect();
    assert_eq!(by_venue, [[25_000, 15_000, 10_000, 0, 0], [6000, 0, 0, 0, 6000], [0; 5]]);
    assert_eq!(sums(&group["total"]), [31_000, 15_000, 10_000, 0, 6000]);
    assert_eq!(group["total"]["covers"], 11);

    let before = week.report("get_report", "02-22", "02-28");
    let mut file = week.staff("get_venue_file", json!({"venue": "alder-canteen"}))["file"].take();
    (file["counters"][0]["seats"], file["shifts"][0]["name"]) = (json!(30), json!("Noon"));
    week.staff("update_venue", json!({"file": file}));
    assert_eq!(week.report("get_report", "02-22", "02-28"), before);
    let today = week.report("get_report", "03-01", "03-01");
    assert_eq!(today["days"][0]["open_seat_minutes"], 30 * 270);
}
