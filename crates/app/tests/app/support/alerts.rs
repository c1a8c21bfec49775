//! Choosing the mail of staff and of a venue.

use maitre_engine::{AlertChoice, AlertTopic, Rid};
use maitre_notify::{AlertAddress, choose_alerts};
use maitre_runtime::{Actor, Caller, Code};

use super::{TWO_TABLES, TestApp};

pub(crate) const DESK: &str = "desk@example.com";
pub(crate) const KIM: &str = "kim@example.com";
pub(crate) const V: Rid = Rid(1);

/// The file of venue `v`, which has an address of its own.
pub(crate) fn with_desk(more: &str) -> String {
    format!("{TWO_TABLES}\nrid: 1\nemail: {DESK}\n{more}")
}

impl TestApp {
    /// Somebody who has joined `v` and is signed in.
    pub(crate) fn colleague(&self, email: &str, scope: &str) -> Caller {
        self.as_staff(&self.hire(email, scope)).unwrap()
    }

    pub(crate) fn acting(&self, caller: &Caller) -> Actor {
        Actor { caller: caller.clone(), ..self.actor() }
    }

    pub(crate) fn choose_at(
        &self,
        caller: &Caller,
        rid: Rid,
        address: AlertAddress,
        topics: &[AlertTopic],
        language: &str,
    ) -> Result<(), Code> {
        let topics = topics.iter().copied().collect();
        let choice = AlertChoice { topics, language: language.parse().unwrap() };
        let actor = self.acting(caller);
        let chosen = choose_alerts(&self.maitre, &actor, rid, address, choice);
        self.runtime.block_on(chosen).map_err(|error| error.code)
    }

    /// Chooses the caller's own mail at `v`, in English.
    pub(crate) fn choose(&self, caller: &Caller, topics: &[AlertTopic]) {
        self.choose_at(caller, V, AlertAddress::Own, topics, "en").unwrap();
    }

    /// The kinds of an address's mail, without its invitations.
    pub(crate) fn alerts(&self, to: &str) -> Vec<String> {
        let mut kinds = self.kinds_of_mail(to);
        kinds.retain(|kind| !["password", "new_role"].contains(&&**kind));
        kinds
    }
}
