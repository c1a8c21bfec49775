//! Signing a diner in, and connecting an agent to them.

use maitre_identity::{SignInAct, SignInPage, take_sign_in_step};
use maitre_runtime::{Caller, Result};
use serde_json::{Value, json};

use super::TestApp;

impl TestApp {
    /// `url` is that of a sign-in page.
    pub(crate) fn on_page(&self, url: &str, act: SignInAct) -> Result<SignInPage> {
        self.runtime.block_on(take_sign_in_step(
            &self.maitre,
            &self.actor(),
            url.rsplit('/').next().unwrap(),
            act,
        ))
    }

    pub(crate) fn sign_in(&self, url: &str, email: &str) -> SignInPage {
        // Mail that is already waiting goes first, so that the code is the last.
        self.run_due_jobs();
        let send = SignInAct::SendCode { address: email.into(), proof: String::new() };
        self.on_page(url, send).unwrap();
        let code = self.in_last_mail(email, "Your code is ");
        self.on_page(url, SignInAct::Prove { code, proof: String::new() }).unwrap()
    }

    pub(crate) fn decide(&self, url: &str, email: &str, approves: bool) -> SignInPage {
        let SignInPage::Consent { proved, .. } = self.sign_in(url, email) else {
            panic!("no consent page")
        };
        self.on_page(url, SignInAct::Decide { proof: proved.proof, approves }).unwrap()
    }

    /// An agent's token for a diner.
    pub(crate) fn token(&self, email: &str, params: Value) -> String {
        let started = self.call(&self.agent, "start_connection", params).unwrap();
        self.decide(started["connect_url"].as_str().unwrap(), email, true);
        let polled = self.call(
            &self.agent,
            "poll_connection",
            json!({"connection_id": started["connection_id"]}),
        );
        polled.unwrap()["token"].as_str().unwrap().into()
    }

    pub(crate) fn diner(&self, email: &str) -> Caller {
        self.admit(Some(&self.token(email, json!({})))).unwrap()
    }
}
