//! Records that exist only once another system has failed. Each helper restarts the app `with_cards`.

use jiff::civil::DateTime;
use maitre_app::Settings;
use maitre_booking::store_venue;
use maitre_engine::{Rid, Venue, VenueFile};
use maitre_integrations::{
    Integrations,
    providers::{Connector, Peer, Provider},
};
use maitre_runtime::{Actor, WriteContext};
use serde_json::{Value, json};

use super::{
    NEXT_WEEK, TestApp, booking, merge, number_of, serve, with_cards, with_silent_processor,
    with_stripe_at,
};

impl TestApp {
    /// Has the processor refuse to refund part of a paid booking. Gives the refund's id.
    pub(crate) fn fail_refund(&mut self, booked: &Value) -> Value {
        self.restart(with_stripe_at(&serve(|_| (400, json!({})))));
        let part = merge(number_of(booked), json!({"amount_minor": 500}));
        self.admin("refund_payment", part).unwrap();
        self.send_charges();
        self.restart(with_cards());
        self.charge_in_state(booked, "failed")
    }

    /// Moves the clock to a day after a booking with a card, whose no-show fee has had no answer
    /// since. Gives the fee's id.
    pub(crate) fn lose_fee(&mut self, booked: &Value) -> Value {
        self.restart(with_silent_processor());
        let found = self.admin("get_reservation", number_of(booked)).unwrap();
        let start: DateTime = found["date_time"].as_str().unwrap().parse().unwrap();
        self.clock.set(start.in_tz("America/New_York").unwrap().timestamp());
        self.advance(30);
        let missed = merge(number_of(booked), json!({"state": "no_show"}));
        self.admin("modify_reservation", missed).unwrap();
        for minutes in [11, 24 * 60] {
            self.advance(minutes);
            self.send_charges();
        }
        self.restart(with_cards());
        self.charge_in_state(booked, "unknown")
    }

    fn charge_in_state(&self, booked: &Value, state: &str) -> Value {
        let rid = self.admin("get_reservation", number_of(booked)).unwrap()["rid"].take();
        let filter = merge(number_of(booked), json!({"venue": rid, "state": state}));
        let listed = self.admin("list_charges", filter).unwrap();
        listed["charges"].get(0).expect(state)["charge_id"].clone()
    }

    /// Books at a provider that fails on the order. Gives the number of our copy of the booking.
    pub(crate) fn lose_order(&mut self) -> Value {
        let url = serve(|request| match request.path().rsplit('/').next() {
            Some("slots") => (200, json!({"slots": [{"date_time": NEXT_WEEK, "type": "book"}]})),
            Some("create_hold") => (200, json!({"hold_id": "theirs"})),
            _ => (500, json!({})),
        });
        let connector = Connector::Peer(Peer::new(url.parse().unwrap(), "key".into()).unwrap());
        let provider = Provider { name: "peer".parse().unwrap(), domain: url, connector };
        let integrations = Integrations { providers: vec![provider], ..Integrations::default() };
        self.restart(Settings { integrations: Some(integrations), ..Settings::default() });

        let rid = Rid(5_000_000);
        let file = json!({
            "rid": rid, "key": "peer:far", "name": "Far", "timezone": "America/New_York",
            "tables": [], "shifts": [], "remote": {"provider": "peer", "id": "far"},
        });
        let file: VenueFile = serde_json::from_value(file).unwrap();
        let store = move |ctx: &mut WriteContext| store_venue(ctx, Venue::new(rid, file));
        self.runtime.block_on(self.maitre.write(Actor::system(), store)).unwrap();

        let order = merge(booking(NEXT_WEEK, 2), json!({"venue": rid}));
        let mut error = self.call(&self.agent, "book_reservation", order).unwrap_err();
        assert_eq!(error["code"], "booking_unknown", "{error}");
        self.restart(with_cards());
        error["confirmation_number"].take()
    }
}
