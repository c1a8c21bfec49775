//! A look-up costs what its answer does, however large the book. The database counts its own work.

use maitre_engine::{ConfirmationNumber, Gpid, Phone, Rid};
use maitre_store::{
    AuditFilter, Channel, DeliveryFilter, DeliveryState, DinerFilter, DueFilter, EnquiryFilter,
    GuestFilter, Lane, MessageFilter, PersonQuery, ReservationFilter, ReservationOrder, Result,
    Store, Tx,
    tables::{audit, enquiries, guests, keys, messages, outbox, reservations, traces, webhooks},
    work_done,
};
use serde_json::json;

use crate::support::*;

/// How many rows of others each table is given. Reading one row is at least one unit of work.
const OTHERS: i64 = 4000;
const V: Rid = Rid(1);
const ADA: &str = "ada@example.com";
const PHONE: &str = "+12125550177";

/// A table, one of its rows, and what differs in the `n`th copy of that row.
const COPIES: [(&str, &str, &str); 13] = [
    (
        "guests",
        "gpid = 1",
        "gpid = 1000 + n, email_key = n || '@x.com', phone = '+44' || n, words = ' x'",
    ),
    (
        "reservations",
        "number = 100001",
        "number = 200000 + n, gpid = 1000 + n, email_key = n || '@x.com', phone = '+44' || n,
         external_reference = 'x' || n, created_at = n, day = (1000 + n % 1000) || '-01-01',
         extras = '{\"special_request\":null,\"allergies\":[],\"dietary\":[],\"needs\":[]}'",
    ),
    ("messages", "id = 1", "id = 1000 + n, number = 200000 + n, is_open = 0"),
    (
        "enquiries",
        "id = 1",
        "id = 1000 + n, number = 200000 + n, email = n || '@x.com', phone = '+44' || n, state = 'accepted'",
    ),
    (
        "audit",
        "subject = '100001' AND operation = 'book_reservation'",
        "id = 1000 + n, subject = 200000 + n",
    ),
    (
        "keys",
        "scope = 'host'",
        "id = 'key_' || n, digest = CAST(CAST(n AS TEXT) AS BYTEA),
         first_rid = 10 + n, scope = CASE WHEN n % 2 = 0 THEN 'book' ELSE scope END",
    ),
    ("webhooks", "1 = 1", "id = 'wh_' || n, key_id = 'key_' || n"),
    (
        "webhook_venues",
        "1 = 1",
        "webhook_id = 'wh_' || n, host_rid = CASE WHEN n % 2 = 1 THEN 10 + n END,
         book_rid = CASE WHEN n % 2 = 0 THEN 0 END",
    ),
    // What was sent, the reminders to come, and two backlogs: of a venue's guests, and of one address.
    (
        "outbox",
        IS_CONFIRMATION,
        "id = 10000 + n, recipient = n || '@x.com', subject = 200000 + n, state = 'sent', is_indexed = 1",
    ),
    (
        "outbox",
        IS_CONFIRMATION,
        "id = 20000 + n, recipient = n || '@x.com', subject = 200000 + n, kind = 'reminder', due_at = 2 * due_at + n",
    ),
    (
        "outbox",
        IS_CONFIRMATION,
        "id = 30000 + n, recipient = n || '@x.com', subject = 200000 + n, lane = 'venue 1', is_indexed = 1",
    ),
    (
        "outbox",
        IS_CONFIRMATION,
        "id = 40000 + n, recipient = 'desk@x.com', subject = 200000 + n, lane = 'desk@x.com', is_indexed = 1",
    ),
    (
        "conversations",
        "1 = 1",
        "digest = CAST(CAST(n AS TEXT) AS BYTEA), email_key = n || '@x.com', phone = '+44' || n, number = 200000 + n",
    ),
];
const IS_CONFIRMATION: &str = "subject = '100001' AND kind = 'booked' AND channel = 'mail'";

/// Ada has a record of each kind at venue `v`, among many others'. Venue `w` has one guest.
fn large_book() -> (TestApp, Store) {
    let app = TestApp::new(&format!("{TWO_TABLES}\nrid: 1"));
    app.apply(&format!("{ONE_TABLE}\nkey: w\nrid: 2")).unwrap();
    app.call(&app.host, "create_webhook", json!({"url": accepting_receiver()})).unwrap();
    let ada = json!({"first_name": "Ada", "last_name": "Byron", "email": ADA, "phone": PHONE});
    let more = json!({"external_reference": "A-1", "allergies": ["nuts"]});
    let made = app.book_with(&app.agent, "2026-11-20T19:00", 2, merge(ada.clone(), more)).unwrap();
    app.book_with(&app.agent, "19:00", 2, json!({"venue": "w"})).unwrap();
    app.on(&app.agent, "message_venue", &made, json!({"text": "Hello"})).unwrap();
    app.call(&app.agent, "request_reservation", merge(booking("21:00", 2), ada)).unwrap();
    let diner = json!({"first_name": "Ada", "last_name": "Byron", "phone_number": PHONE});
    app.call(&app.agent, "create_reservation", json!({"diner": diner, "request": "Dinner"}))
        .unwrap();
    let copy = |(table, row, changes)| {
        format!(
            "CREATE TEMP TABLE copies AS
             WITH RECURSIVE places (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM places WHERE n < {OTHERS})
             SELECT * FROM (SELECT * FROM {table} WHERE {row}) original CROSS JOIN places;
             UPDATE copies SET {changes}; ALTER TABLE copies DROP COLUMN n;
             INSERT INTO {table} SELECT * FROM copies; DROP TABLE copies;"
        )
    };
    let mut script = COPIES.map(copy).concat();
    // Only PostgreSQL gathers statistics by itself.
    if let maitre_store::Location::Postgres(_) = app.scratch.location {
        script.extend(COPIES.map(|(table, ..)| format!("ANALYZE {table};")));
    }
    app.scratch.script(&script).unwrap();
    let store = Store::open(&app.scratch.location).unwrap();
    (app, store)
}

/// Collects the look-ups that cost too much, or find the wrong number of rows.
struct Costs<'a>(&'a Store, Vec<String>);

impl Costs<'_> {
    /// `look_up` gives how many rows it found. It runs often enough for PostgreSQL to settle on a
    /// plan, and its changes are undone.
    fn check(
        &mut self,
        name: &'static str,
        rows: usize,
        look_up: impl Fn(&mut Tx) -> Result<usize>,
    ) {
        let measure = |tx: &mut Tx| {
            let before = work_done(tx).unwrap();
            let found = look_up(tx).unwrap();
            Err::<(), _>((work_done(tx).unwrap() - before, found))
        };
        let once = |_| self.0.write(|tx| tx.savepoint(measure)).unwrap().unwrap_err();
        let (cost, found) = (0..7).map(once).max().unwrap();
        if found != rows || !(1..OTHERS * 3 / 4).contains(&cost) {
            self.1.push(format!("{name}: {found} rows cost {cost}"));
        }
    }
}

#[test]
fn no_look_up_reads_the_rows_of_others() {
    let (app, store) = large_book();
    let mut costs = Costs(&store, Vec::new());
    check_guests(&mut costs);
    check_reservations(&mut costs);
    check_outbox(&mut costs, app.maitre.now());
    check_erasure(&mut costs);
    assert_eq!(costs.1, [""; 0]);
}

#[test]
fn a_regulars_coming_bookings_are_found_without_reading_their_past() {
    let (app, store) = large_book();
    let past =
        format!("UPDATE reservations SET gpid = 1, email_key = '{ADA}' WHERE number > 200000");
    app.scratch.script(&past).unwrap();
    let (email, days) = (ADA.parse().unwrap(), DinerFilter::days_to_come(app.maitre.now()));
    let diner = DinerFilter { email: Some(&email), expected: Some(days), ..Default::default() };
    let mut costs = Costs(&store, Vec::new());
    costs.check("coming", 1, |tx| Ok(reservations::of_diner(tx, &diner, 20)?.len()));
    assert_eq!(costs.1, [""; 0]);
}

fn check_guests(costs: &mut Costs) {
    for (name, seen_by, query, rows) in [
        ("guests by email", None, Some(ADA), 1),
        ("guests by phone", None, Some(PHONE), 1),
        ("a venue's guests by email", Some(&[V][..]), Some(ADA), 1),
        ("a venue's guests by phone", Some(&[V]), Some(PHONE), 1),
        ("a small venue's guests by name", Some(&[Rid(2)]), Some("guest"), 1),
        ("the first page of a venue's guests", Some(&[V]), None, 3),
    ] {
        let filter = GuestFilter { seen_by, query, ..Default::default() };
        costs.check(name, rows, |tx| Ok(guests::list(tx, &filter, 3)?.len()));
    }
    costs.check("a guest's history", 1, |tx| Ok(guests::said_on_bookings(tx, &[Gpid(1)])?.len()));
}

fn check_reservations(costs: &mut Costs) {
    for (name, filter) in [
        (
            "by reference",
            ReservationFilter { external_reference: Some("A-1"), ..Default::default() },
        ),
        ("by guest", ReservationFilter { gpid: Some(Gpid(1)), ..Default::default() }),
    ] {
        let order = ReservationOrder::ByTime(None);
        costs.check(name, 1, |tx| Ok(reservations::list(tx, V, &filter, order, 20)?.len()));
    }
    let (email, maker) = (ADA.parse().unwrap(), "diner_1".parse().unwrap());
    let (phone, since) = (Phone::stored("+12125550000"), TODAY.parse().unwrap());
    let (maker, email, phone) = (Some(&maker), Some(&email), Some((&phone, since)));
    let diner = DinerFilter { maker, email, phone, ..Default::default() };
    costs.check("by diner", 1, |tx| Ok(reservations::of_diner(tx, &diner, 20)?.len()));
    costs.check("a shared address", 0, |tx| Ok(reservations::is_widely_shared(tx, ADA)?.into()));
    let filter = MessageFilter { number: Some(ConfirmationNumber(100001)), ..Default::default() };
    costs.check("messages", 1, |tx| Ok(messages::list(tx, V, &filter, 20)?.len()));
    let filter = EnquiryFilter { only_open: true, ..Default::default() };
    costs.check("open enquiries", 1, |tx| Ok(enquiries::list(tx, V, &filter, 20)?.len()));
    for (name, among) in
        [("audit by subject", None), ("a venue's audit by subject", Some(&[V][..]))]
    {
        let filter = AuditFilter { among, subject: Some("100001"), ..Default::default() };
        costs.check(name, 2, |tx| Ok(audit::list(tx, &filter, 20)?.len()));
    }
    costs.check("keys", 1, |tx| Ok(keys::within(tx, &[V])?.len()));
    costs.check("webhooks", 1, |tx| Ok(webhooks::listeners(tx, V)?.hosts.len()));
}

fn check_outbox(costs: &mut Costs, now: jiff::Timestamp) {
    for (name, recipient, state, rows) in [
        ("mail by recipient", Some("ADA@example.com"), None, 3),
        ("texts by recipient", Some(PHONE), None, 3),
        ("a page of a busy recipient's mail", Some("desk@x.com"), None, 5),
        ("mail that failed", None, Some(DeliveryState::Failed), 0),
    ] {
        let filter = DeliveryFilter { recipient, state, ..Default::default() };
        // With no rows, PostgreSQL counts no work. So one guest is read too.
        costs.check(name, rows, |tx| {
            guests::contact_of(tx, Gpid(1)).and(Ok(outbox::list(tx, &filter, 5)?.len()))
        });
    }
    let filter = DueFilter { channel: Channel::Mail, keeps_order: true, skips_waiting: false };
    let lane = |name: &str| Lane { is_urgent: false, name: name.into() };
    costs.check("backlog", 1, |tx| Ok(outbox::backlog(tx, Channel::Mail, now)?.has_lanes.into()));
    costs.check("lanes", 2, |tx| Ok(outbox::lanes_after(tx, Channel::Mail, &lane(""), 64)?.len()));
    for (name, rows) in [("venue 1", 3), ("desk@x.com", 1)] {
        costs.check(name, rows, |tx| {
            Ok(outbox::next_in_lane(tx, &filter, &lane(name), 3, now)?.len())
        });
    }
    costs.check("still due", 1, |tx| {
        Ok(outbox::still_due(tx, &filter, &[30001, 40002], now)?.len())
    });
    costs.check("lining up", 0, |tx| outbox::line_up(tx, Channel::Mail, 500, now).map(|()| 0));
    let number = ConfirmationNumber(100001);
    costs.check("readdressing", 0, |tx| {
        outbox::readdress(tx, number, ADA, Some("a@x.com")).map(|()| 0)
    });
}

fn check_erasure(costs: &mut Costs) {
    let phone = maitre_engine::Phone::read(PHONE, None).ok();
    for (name, sought) in [
        ("finding by email", PersonQuery { email: ADA.parse().ok(), ..Default::default() }),
        ("finding by phone", PersonQuery { phone, ..Default::default() }),
        ("finding by gpid", PersonQuery { gpid: Some(Gpid(1)), ..Default::default() }),
    ] {
        costs.check(name, 1, |tx| Ok(traces::find(tx, &sought)?.reservations.len()));
        let found = costs.0.read(|tx| traces::find(tx, &sought)).unwrap();
        costs.check("erasing", 0, |tx| {
            traces::erase_beside_person(tx, &found)?;
            traces::erase_person(tx, &found)?;
            traces::erase_beside_reservations(tx, &found.reservations)?;
            Ok(found.deliveries(tx)?.len() + found.audit_entries(tx)?.len())
        });
    }
}
