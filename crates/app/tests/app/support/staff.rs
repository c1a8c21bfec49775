//! Inviting staff and signing them in.

use maitre_identity::{join_staff, sign_in_staff};
use maitre_runtime::{Caller, Code, Secret};
use serde_json::{Value, json};

use super::{Outcome, TestApp};

pub(crate) const PASSWORD: &str = "a long enough password";

impl TestApp {
    pub(crate) fn invite(&self, by: &Caller, email: &str, scope: &str, venues: Value) -> Outcome {
        self.call(by, "invite_staff", json!({"email": email, "scope": scope, "venues": venues}))
    }

    pub(crate) fn join(&self, link: &str, password: &str) -> Result<Secret, Code> {
        let answers = ["Sam", "owner@example.com", password].map(String::from);
        let actor = self.actor();
        self.runtime
            .block_on(join_staff(&self.maitre, &actor, link.rsplit('/').next().unwrap(), answers))
            .map_err(|error| error.code)
    }

    pub(crate) fn log_in(&self, email: &str, password: &str) -> Result<Secret, Code> {
        self.runtime
            .block_on(sign_in_staff(&self.maitre, &self.actor(), email, password.into()))
            .map_err(|error| error.code)
    }

    pub(crate) fn as_staff(&self, session: &Secret) -> Option<Caller> {
        self.admit(Some(&session.to_string())).ok()
    }

    pub(crate) fn hire(&self, email: &str, scope: &str) -> Secret {
        let invited = self.invite(&Caller::operator(), email, scope, json!(["v"])).unwrap();
        self.join(invited["link"].as_str().unwrap(), PASSWORD).unwrap()
    }
}
