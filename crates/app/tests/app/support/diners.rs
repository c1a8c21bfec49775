//! Signing a diner in, and connecting an agent to them.

use maitre_identity::{SignInAct, SignInPage, open_account, take_sign_in_step};
use maitre_runtime::{Caller, Result, Secret, SystemEntropy};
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

    /// Gives the link of a sign-in to the account page.
    pub(crate) fn open_account(&self) -> String {
        let link = Secret::mint("", &SystemEntropy);
        self.runtime.block_on(open_account(&self.maitre, &self.actor(), link.clone())).unwrap();
        link.to_string()
    }

    pub(crate) fn sign_in(&self, url: &str, email: &str) -> SignInPage {
        // Mail that is already waiting goes first, so that the code is the last.
        self.run_due_jobs();
        let send = SignInAct::SendCode {
            address: email.into(),
            proof: String::new(),
            form_key: None,
            language: maitre_engine::Language::ENGLISH,
        };
        self.on_page(url, send).unwrap();
        let code = self.in_last_mail(email, "Your code is ");
        self.on_page(url, SignInAct::Prove { code, proof: String::new(), form_key: None }).unwrap()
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
