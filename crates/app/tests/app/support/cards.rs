//! Card processors, rules that need a card, and paying.

use maitre_app::Settings;
use maitre_integrations::{Integrations, Processor, Stripe};
use maitre_payments::{PayAct, pay, send_due_charges};
use maitre_runtime::Caller;
use serde_json::{Value, json};

use super::{ONE_TABLE, Outcome, TestApp, on_loopback};

pub(crate) const DEPOSIT: &str = "deposit: { per_person: 10, refundable_until_hours: 24 }";
pub(crate) const NO_SHOW: &str = "no_show: { card_from_party_size: 3, fee_per_person: 25 }";
pub(crate) const CAKE: &str = "upgrade_categories: [{ id: c, name: C, upgrades: [{ id: cake, name: Cake, price: 30, prepaid: true }] }]";
pub(crate) const NEXT_WEEK: &str = "2026-11-19T19:00";
pub(crate) const STRIPE_WEBHOOK_SECRET: &str = "whsec_test";

pub(crate) fn with_cards() -> Settings {
    let integrations = Integrations { cards: Some(Processor::Pretend), ..on_loopback() };
    Settings { integrations: Some(integrations), ..Settings::default() }
}

/// Its processor takes each call, and hangs up.
pub(crate) fn with_silent_processor() -> Settings {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || listener.incoming().for_each(drop));
    with_stripe_at(&format!("http://{address}"))
}

pub(crate) fn with_stripe_at(url: &str) -> Settings {
    let stripe =
        Stripe::new(&url.parse().unwrap(), "sk".into(), Some(STRIPE_WEBHOOK_SECRET.into()))
            .unwrap();
    let integrations =
        Integrations { cards: Some(Processor::Stripe(stripe)), ..Integrations::default() };
    Settings { integrations: Some(integrations), ..Settings::default() }
}

impl TestApp {
    /// One table, the venue's `rules`, and a card processor that pretends.
    pub(crate) fn taking_cards(rules: &str) -> TestApp {
        let mut app = TestApp::new(&format!("{ONE_TABLE}\n{rules}"));
        app.restart(with_cards());
        app
    }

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

    pub(crate) fn send_charges(&self) {
        self.runtime.block_on(send_due_charges(&self.maitre)).unwrap();
    }

    /// The caller, operation, subject and outcome of each entry of the door `payment`, oldest first.
    pub(crate) fn payment_audit(&self) -> Vec<Value> {
        let audit = self.admin("list_audit", json!({"venue": "v"})).unwrap();
        let entries = audit["entries"].as_array().unwrap().iter().rev();
        let in_brief = |e: &Value| json!([e["caller"], e["operation"], e["subject"], e["outcome"]]);
        entries.filter(|entry| entry["door"] == "payment").map(in_brief).collect()
    }

    /// Once all that is due has been sent, oldest first.
    pub(crate) fn charges(&self) -> Vec<String> {
        // An answer has what is left worked out afresh, for the next round.
        (0..2).for_each(|_| self.send_charges());
        let listed = self.call(&self.host, "list_charges", json!({"venue": "v"})).unwrap();
        let line = |c: &Value| {
            format!("{} {} {}", c["kind"], c["amount"]["amount_minor"], c["state"]).replace('"', "")
        };
        listed["charges"].as_array().unwrap().iter().rev().map(line).collect()
    }
}
