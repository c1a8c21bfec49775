//! OAuth's rules. `tests/clients` runs the whole flow with the official client.

use std::collections::HashMap;

use maitre_identity::{SignInPage, Token, revoke_token};
use maitre_store::{Location, Store};
use serde_json::{Value, json};

use crate::support::{oauth::*, *};

fn answer(app: &TestApp, client: &str, more: Value, approves: bool) -> HashMap<String, String> {
    let page = app.decide(&authorize(app, client, more).unwrap(), "ada@example.com", approves);
    let SignInPage::Redirect(url) = page else { panic!("{page:?}") };
    query(&url)
}

fn works(app: &TestApp, token: &Token, path: &str) -> bool {
    app.admit_at(Some(&token.access_token), path).is_ok()
}

#[test]
fn a_code_works_once_for_its_own_client_verifier_and_audience() {
    let app = TestApp::new(ONE_TABLE);
    let [client, twin] = [(); 2].map(|()| register(&app, json!([BACK])).unwrap());
    let answer = answer(&app, &client, json!({}), true);
    assert_eq!((&*answer["state"], &*answer["iss"]), ("s&1", "http://127.0.0.1:8080"));
    let code = json!({"code": answer["code"]});
    let wrongs = [
        json!({"code_verifier": ""}),
        json!({"client_id": twin}),
        json!({"redirect_uri": "https://agent.example/other"}),
        json!({"resource": "https://other.example/mcp"}),
        json!({"grant_type": "refresh_token", "refresh_token": answer["code"]}),
    ];
    assert!(
        wrongs.into_iter().all(|wrong| redeem(&app, &client, merge(code.clone(), wrong)).is_none())
    );
    assert!(app.admit(Some(&answer["code"])).is_err(), "a code is no access token");
    let token = redeem(&app, &client, code.clone()).unwrap();
    assert_eq!(
        ["/mcp", "/mcp/diner", "/api/execute"].map(|path| works(&app, &token, path)),
        [true, false, false]
    );
    assert!(redeem(&app, &client, code).is_none() && !works(&app, &token, "/mcp"));
}

#[test]
fn refresh_tokens_rotate_and_a_reused_one_ends_the_connection() {
    let app = TestApp::new(ONE_TABLE);
    let client = register(&app, json!([BACK])).unwrap();
    let code =
        answer(&app, &client, json!({"scope": "diner:read offline_access"}), true)["code"].clone();
    let first = redeem(&app, &client, json!({"code": code})).unwrap();
    let refresh = |old: &Token| {
        redeem(
            &app,
            &client,
            json!({"grant_type": "refresh_token", "refresh_token": old.refresh_token}),
        )
    };
    app.advance(60);
    let second = refresh(&first).unwrap();
    assert!(!works(&app, &first, "/mcp") && app.admit(second.refresh_token.as_deref()).is_err());
    assert!(app.admit(Some(&second.access_token)).unwrap().is_read_only());
    app.advance(1);
    assert!(
        refresh(&first).is_none() && refresh(&second).is_none() && !works(&app, &second, "/mcp")
    );
}

#[test]
fn refreshes_at_once_each_get_tokens_until_one_of_those_is_used() {
    let app = TestApp::new(ONE_TABLE);
    let client = register(&app, json!([BACK])).unwrap();
    let connect = || {
        let code = answer(&app, &client, json!({}), true)["code"].clone();
        redeem(&app, &client, json!({"code": code})).unwrap()
    };
    let refresh = |old: &Token| {
        let grant = json!({"grant_type": "refresh_token", "refresh_token": old.refresh_token});
        redeem(&app, &client, grant)
    };
    let first = connect();
    let twins = [0, 40].map(|seconds| {
        app.clock.advance(jiff::SignedDuration::from_secs(seconds));
        refresh(&first).unwrap()
    });
    assert!(twins.iter().all(|token| works(&app, token, "/mcp")));
    app.advance(60);
    assert!(twins.iter().all(|token| works(&app, &refresh(token).unwrap(), "/mcp")));

    let first = connect();
    let third = refresh(&refresh(&first).unwrap()).unwrap();
    assert!(refresh(&first).is_none() && !works(&app, &third, "/mcp"));

    let first = connect();
    let is_allowed = [0, 40, 40].map(|seconds| {
        app.clock.advance(jiff::SignedDuration::from_secs(seconds));
        refresh(&first).is_some()
    });
    assert_eq!(is_allowed, [true, true, false], "a reuse does not lengthen the grace");
}

#[test]
fn a_hosts_agent_has_the_venues_of_the_session_that_let_it_in_and_is_never_taken_over() {
    let app = TestApp::with_two_venues();
    let [_, of_w] = app.managers();
    let sam = app.as_staff(&app.hire("sam@example.com", "manager")).unwrap();
    let client = register(&app, json!([BACK])).unwrap();
    let token = connect_host_agent(&app, &client, &sam);
    app.invite(&of_w, "sam@example.com", "host", json!(["w"])).unwrap();
    assert_eq!(app.books_of(&app.admit_at(Some(&token.access_token), "/mcp/host").unwrap()), "v");
    let removal = json!({"id": sam.id(), "venues": ["v"], "take_over": true});
    assert_eq!(app.admin("revoke_key", removal).unwrap()["taken_over"], json!([]));
    assert!(!works(&app, &token, "/mcp/host"));
    let refresh = json!({"grant_type": "refresh_token", "refresh_token": token.refresh_token});
    assert!(redeem(&app, &client, refresh).is_none());
}

#[test]
fn a_bad_request_goes_back_only_to_an_address_of_the_clients() {
    let app = TestApp::new(ONE_TABLE);
    let client = register(&app, json!([BACK, "http://127.0.0.1:1/back"])).unwrap();
    let cases = [
        (json!({"code_challenge_method": "plain"}), "invalid_request"),
        (json!({"code_challenge": ""}), "invalid_request"),
        (json!({"response_type": "token"}), "unsupported_response_type"),
        (
            json!({"resource": "https://other.example/mcp", "redirect_uri": "http://127.0.0.1:2/back"}),
            "invalid_target",
        ),
    ];
    for (more, error) in cases {
        assert_eq!(query(&authorize(&app, &client, more).unwrap())["error"], error);
    }
    assert_eq!(answer(&app, &client, json!({}), false)["error"], "access_denied");
    for uri in [
        "https://agent.example/back/more",
        "https://agent.example:444/back",
        "http://127.0.0.1:2/other",
    ] {
        assert!(authorize(&app, &client, json!({"redirect_uri": uri})).is_err(), "{uri}");
    }
    for client in ["unknown", "https://10.0.0.1/client.json"] {
        assert!(authorize(&app, client, json!({})).is_err());
    }
    for uri in
        ["http://agent.example/back", "javascript:alert(1)", "https://agent.example/#x", "back"]
    {
        assert!(register(&app, json!([uri])).is_err(), "{uri}");
    }
}

#[test]
fn a_restore_revives_neither_an_ended_connection_nor_a_used_refresh_token() {
    let app = TestApp::new(ONE_TABLE);
    let client = register(&app, json!([BACK])).unwrap();
    let [ended, refreshed] = [(); 2].map(|()| {
        let code = answer(&app, &client, json!({}), true)["code"].clone();
        redeem(&app, &client, json!({"code": code})).unwrap()
    });
    let refresh = json!({"grant_type": "refresh_token", "refresh_token": refreshed.refresh_token});
    let (book, backup) =
        (Store::open(&app.scratch.location).unwrap(), Store::open(&Location::Memory).unwrap());
    book.copy_to(&backup, false).unwrap();
    app.runtime.block_on(revoke_token(&app.maitre, &app.actor(), &ended.access_token)).unwrap();
    redeem(&app, &client, refresh.clone()).unwrap();
    assert_eq!(backup.copy_to(&book, true).unwrap().unwrap().connections, 1);
    assert!(!works(&app, &ended, "/mcp") && works(&app, &refreshed, "/mcp"));
    assert!(redeem(&app, &client, refresh).is_none());
}
