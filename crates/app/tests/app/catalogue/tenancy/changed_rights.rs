//! Callers who had rights at `v`, and have lost them.
//!
//! A credential is admitted afresh for each call, so most of this is about the next admission. A call
//! that was admitted just before the change may still finish, but must leave nothing that lasts.

use maitre_runtime::{Access, Caller};
use serde_json::{Value, json};

use super::{Tenancy, tenant::pick};
use crate::support::{oauth::*, *};

/// Where the agent of a host is admitted. Every other credential works there too.
const PATH: &str = "/mcp/host";

/// A credential, and the operation by which an admin takes away its rights at `v`.
struct Loss {
    name: &'static str,
    credential: String,
    operation: &'static str,
    params: Value,
    left: Left,
}

/// What a credential is still good for afterwards.
#[derive(Clone, Copy, PartialEq)]
enum Left {
    Nothing,
    OtherVenue,
    HostsWork,
}

/// Gives the session of a new manager, and their id as params.
fn hire_manager(app: &TestApp, name: &str, venues: Value) -> (String, Value) {
    let email = format!("{name}@example.com");
    let invited = app.invite(&Caller::operator(), &email, "manager", venues).unwrap();
    (app.accept(&invited, PASSWORD).to_string(), pick(&invited, &["id"]))
}

fn losses(app: &TestApp) -> Vec<Loss> {
    let admit = |credential: &str| app.admit(Some(credential)).unwrap();
    let make_key = |maker: &Caller, venues| {
        let key = app.call(maker, "create_key", json!({"scope": "manager", "venues": venues}));
        let key = key.unwrap();
        (key["key"].as_str().unwrap().to_owned(), pick(&key, &["id"]))
    };
    let at_v = |id: Value| merge(id, json!({"venues": ["v"]}));
    let loss = |name, (credential, params), operation, left| Loss {
        name,
        credential,
        operation,
        params,
        left,
    };
    let (admin, both) = (Caller::operator(), json!(["v", "w"]));

    let (mover, movers_id) = hire_manager(app, "mover", both.clone());
    let (lowered, lowered_id) = hire_manager(app, "lowered", json!(["v"]));
    let as_host = merge(at_v(lowered_id), json!({"scope": "host"}));
    let (maker, makers_id) = hire_manager(app, "maker", json!(["v"]));
    let (made_key, _) = make_key(&admit(&maker), json!(["v"]));
    let (person, persons_id) = hire_manager(app, "person", both);
    let client = register(app, json!([BACK])).unwrap();
    let agent = connect_host_agent(app, &client, &admit(&person)).access_token;
    vec![
        loss(
            "removed staff",
            hire_manager(app, "removed", json!(["v"])),
            "revoke_key",
            Left::Nothing,
        ),
        loss("staff removed from v", (mover, at_v(movers_id)), "revoke_key", Left::OtherVenue),
        loss("lowered role", (lowered, as_host), "change_staff_role", Left::HostsWork),
        loss("revoked key", make_key(&admin, json!(["v"])), "revoke_key", Left::Nothing),
        loss("rotated key", make_key(&admin, json!(["v"])), "rotate_key", Left::Nothing),
        loss("key whose maker left", (made_key, makers_id), "revoke_key", Left::Nothing),
        loss("host's agent", (agent, at_v(persons_id)), "revoke_key", Left::OtherVenue),
    ]
}

impl Loss {
    fn admit(&self, app: &TestApp) -> Option<Caller> {
        app.admit_at(Some(&self.credential), PATH).ok()
    }

    fn happen(&self, app: &TestApp) {
        app.admin(self.operation, self.params.clone()).unwrap();
    }
}

#[test]
fn a_credential_that_has_lost_its_rights_opens_nothing_that_they_opened() {
    let tenancy = Tenancy::new();
    let (app, mut remaining) = (&tenancy.app, Vec::new());
    for (loss, day) in losses(app).into_iter().zip(21..) {
        // This admission also puts the credential in the node's memory.
        let before = loss.admit(app).expect(loss.name);
        app.call(&before, "get_service", json!({"venue": "v"})).expect(loss.name);
        let booked = app.call(&before, "book_reservation", tenancy.victim.order(day, 2)).unwrap();
        loss.happen(app);

        let after = loss.admit(app);
        assert_eq!(after.is_none(), loss.left == Left::Nothing, "{}", loss.name);
        let reader = after.clone().unwrap_or_else(|| app.admit(None).unwrap());
        let own = pick(&booked, &["confirmation_number", "manage_token"]);
        // A rotated key is the same caller under a new secret, so the tokens that it gave out last.
        let lasts = loss.left == Left::HostsWork || loss.operation == "rotate_key";
        assert_eq!(app.call(&reader, "get_reservation", own).is_ok(), lasts, "{}", loss.name);
        remaining.extend(after.map(|caller| (caller, loss.left)));
    }
    tenancy.assert_safe(|_, target| {
        let is_above_host = matches!(target.call.spec.access, Access::Manager | Access::Admin);
        let strangers =
            remaining.iter().filter(|(_, left)| *left != Left::HostsWork || is_above_host);
        strangers.flat_map(|(caller, _)| tenancy.try_whole(target, caller)).collect()
    });
}

#[test]
fn a_call_admitted_before_the_loss_gives_no_access_that_outlasts_it() {
    let app = TestApp::with_two_venues();
    let others_key = json!({"id": app.host.id()});
    let colleague = app.invite(&Caller::operator(), "colleague@example.com", "host", json!(["v"]));
    let role = |more| merge(json!({"scope": "manager", "venues": ["v"]}), more);
    let grants = [
        ("create_key", role(json!({}))),
        ("invite_staff", role(json!({"email": "friend@example.com"}))),
        ("change_staff_role", role(pick(&colleague.unwrap(), &["id"]))),
        ("rotate_key", others_key),
    ];
    let (sender, posts) = std::sync::mpsc::channel();
    let url = serve(move |request| {
        sender.send(request.path().to_owned()).unwrap();
        (200, Value::Null)
    });
    let mut faults = Vec::new();
    for loss in losses(&app) {
        let before = loss.admit(&app).unwrap();
        loss.happen(&app);
        // A rotated key has lost no rights, and a caller does not record which secret admitted it.
        if loss.operation == "rotate_key" {
            continue;
        }
        let granted =
            grants.iter().filter(|(name, it)| app.call(&before, name, it.clone()).is_ok());
        faults.extend(granted.map(|(name, _)| format!("{}: {name}", loss.name)));
        let path = if loss.left == Left::HostsWork { "host" } else { loss.name };
        drop(app.call(&before, "create_webhook", json!({"url": format!("{url}{path}")})));
    }
    assert_eq!(faults, [""; 0]);
    app.book("19:00", 2).unwrap();
    app.run_due_jobs();
    assert_eq!(Vec::from_iter(posts.try_iter()), ["/host"]);
}

#[test]
fn a_disconnected_agent_has_nothing_of_its_diners() {
    let app = TestApp::new(ONE_TABLE);
    let started = app.call(&app.agent, "start_connection", json!({})).unwrap();
    app.decide(started["connect_url"].as_str().unwrap(), "ada@example.com", true);
    let poll =
        || app.call(&app.agent, "poll_connection", pick(&started, &["connection_id"])).unwrap();
    let token = poll()["token"].take();
    let booked = app.book_with(&app.host, "19:00", 2, json!({"email": "ada@example.com"})).unwrap();
    let before = app.admit(token.as_str()).unwrap();
    app.call(&before, "get_reservation", number_of(&booked)).unwrap();

    app.call(&before, "disconnect", json!({})).unwrap();
    assert!(app.admit(token.as_str()).is_err());
    assert_eq!(poll(), json!({"connected": false, "status": "disconnected"}));
    assert_eq!(verdict(&app.call(&app.agent, "get_reservation", number_of(&booked))), "not_found");
    // The diner's next agent does not bring the old token back.
    app.call(&app.diner("ada@example.com"), "get_reservation", number_of(&booked)).unwrap();
    assert!(app.admit(token.as_str()).is_err());
}
