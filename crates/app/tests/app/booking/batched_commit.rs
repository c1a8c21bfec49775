//! Decisions that are made on read-only snapshots, away from the writer, and committed together.

use std::sync::Arc;

use maitre_booking::{Booked, ChangeSet, NewBooking, Snapshot, check_book, decide_booking};
use maitre_engine::{
    Ask, Channel, Digest, Extras, Findings, LocalTime, PartySize, Request, Solver,
};
use maitre_runtime::{BookVersion, Code, Result, WriteContext};
use maitre_store::tables::{day_books, venues};
use serde_json::json;

use crate::support::*;

/// A table for two at 19:00, decided in a transaction that cannot write.
fn decide(app: &TestApp, key: &str) -> ChangeSet<Booked> {
    let (actor, now) = (app.maitre.operator(), app.maitre.now());
    let time: LocalTime = serde_json::from_value(json!(at("19:00"))).unwrap();
    let request = Request::new(time, Ask::new(PartySize::of::<2>()), Channel::Online);
    let contact = serde_json::from_value(guest()).unwrap();
    let new =
        NewBooking::new(contact, Extras::default(), actor.caller.id().clone(), Digest([1; 32]));
    let decided = app.maitre.store.read(|tx| {
        let rid = venues::rid_of(tx, &key.parse().unwrap())?.unwrap();
        let venue = Arc::new(venues::get(tx, rid)?.unwrap());
        let version = BookVersion {
            committed: maitre_store::tables::books::get(tx, rid)?.unwrap().stamp.version,
            uncommitted_changes: 0,
        };
        let day = request.day(&venue);
        let day_books = day_books::around(tx, &venue, day, now)?.map(Arc::new);
        let findings = Findings::default();
        let solver = &Solver::unlimited(&findings);
        let mut book =
            Snapshot { tx, venue: &venue, version, day, day_books, now, guest_checks: &[], solver };
        decide_booking(&mut book, &actor, &request, new)?.or_error()
    });
    decided.unwrap()
}

/// Commits them all in one transaction, and gives each one's error code, if it has one.
fn commit(app: &TestApp, batch: Vec<ChangeSet<Booked>>) -> Vec<Option<Code>> {
    let work = |ctx: &mut WriteContext| -> Result<_> {
        let code = |changes: ChangeSet<Booked>| {
            changes.commit(ctx, ctx.actor).err().map(|error| error.code)
        };
        Ok(batch.into_iter().map(code).collect())
    };
    app.runtime.block_on(app.maitre.write(app.maitre.operator(), work)).unwrap()
}

#[test]
fn decisions_at_two_venues_share_a_commit_and_their_events_follow() {
    let app = TestApp::new(ONE_TABLE);
    app.apply(&format!("{ONE_TABLE}\nkey: w")).unwrap();
    let batch = vec![decide(&app, "v"), decide(&app, "w")];
    assert!(app.offers("19:00", 2));

    assert_eq!(commit(&app, batch), [None, None]);
    assert!(!app.offers("19:00", 2));
    let booked = &app.list(json!({}))[0];
    assert_eq!(app.kinds_of_mail(booked["email"].as_str().unwrap()), ["booked"]);
    assert_eq!(check_book(&app.maitre).unwrap().reservations, 2);
}

#[test]
fn of_two_decisions_for_one_table_in_one_commit_the_second_is_refused() {
    let app = TestApp::new(ONE_TABLE);
    let batch = vec![decide(&app, "v"), decide(&app, "v")];
    assert_eq!(commit(&app, batch), [None, Some(Code::RevisionConflict)]);
    assert_eq!(app.list(json!({})).len(), 1);
}

#[test]
fn a_decision_is_refused_once_the_book_has_changed() {
    let app = TestApp::new(ONE_TABLE);
    let stale = decide(&app, "v");
    app.book("19:00", 2).unwrap();
    assert_eq!(commit(&app, vec![stale]), [Some(Code::RevisionConflict)]);
    assert_eq!(app.list(json!({})).len(), 1);
}
