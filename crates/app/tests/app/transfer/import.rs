//! Imports and exports. The samples follow the layouts of OpenTable's and SevenRooms' exports.

use std::io::Cursor;

use maitre_booking::check_book;
use maitre_transfer::{
    ImportOptions, Imported, Progress, export_book, finish_imports, import_file,
};
use serde_json::{Value, json};

use crate::support::*;

const VISITS: &str = "\u{feff}Visit Date,Visit Time,Guest Name,Phone Number,Size,Status,Table,Source,POS Tax,Guest Requests,Guest Tags
2026-09-04,06:30 PM,Renée Proof,(212) 555-0141,2,Done,T1,Online,,,\"VIP,Egg allergy\"
2026-09-04,08:00 PM,Olu Draft,212-555-0142,7,Done,\"T1,T2\",Phone,,\"Cake,
with candles\",
2026-09-04,09:15 PM,,,2,Done,T1,Walk-in,,,
2026-09-04,09:15 PM,,,2,Done,T1,Walk-in,,,
2026-09-05,06:00 PM,Renée Proof,2125550141,3,No Show,T2,Online,,=2*3,
";
const MASKED: &str = "All bookings
Reservation ID,Visit Date,Size,Status,Table,First Name,Last Name,Email,Phone Number,Marketing Opt-In
71,2026-09-06 18:00:00,2,finished,T1,Ida,Blank,******,******,false
72,2026-09-06 18:30:00,4,no-show,48,Jo,Spare,******,******,true
";
const SHIFTS: &str = ",Venue Name,Shift Name,Reservation Date,Reservation Time,Full Name,\
    Reservation Status,Confirmation #,Booked Covers,Guest Email,Client Notes
1,V,DINNER,03/09/2026,19:00,Kai Model,Complete,Q1W2,2,kai@example.test,Likes the corner
2,V,DINNER,21/09/2026,20:15,Lou Token,Canceled,E3R4,4,LOU@example.test,
";
const CLIENTS: &str =
    "Client Last Name,Client First Name,VIP,Visits,Phone,Email,Notes,Tags,V Marketing Opt-In
Model,Kai,Yes,9,+12125550144,kai@example.test,Likes the corner,Regular,Yes
Token,Lou,No,0,,lou@example.test,,,No
";

impl TestApp {
    pub(super) fn import_with(&self, file: impl Into<Vec<u8>>, options: ImportOptions) -> Value {
        let source = ("v".parse().unwrap(), Cursor::new(file.into()));
        let import = import_file(&self.maitre, self.maitre.operator(), source, options, |_| ());
        let Imported { is_whole, report } = self.runtime.block_on(import).unwrap();
        merge(json!(report), json!({"is_whole": is_whole}))
    }

    /// How many reservations and guests it added.
    pub(crate) fn import(&self, file: impl Into<Vec<u8>>) -> [u64; 2] {
        let report = self.import_with(file, ImportOptions::default());
        assert_eq!(report["is_whole"], true, "{report}");
        ["reservations_added", "guests_added"].map(|name| report[name].as_u64().unwrap())
    }

    pub(super) fn export(&self, name: &str) -> String {
        let (actor, venue) = (self.maitre.operator(), "v".parse().unwrap());
        let file = export_book(&self.maitre, &actor, venue, name.parse().unwrap());
        std::io::read_to_string(self.runtime.block_on(file).unwrap()).unwrap()
    }

    pub(super) fn guests(&self, query: &str) -> Vec<Value> {
        let found = self.admin("search_guests", json!({"query": query, "limit": 1000})).unwrap();
        found["guests"].as_array().unwrap().clone()
    }
}

pub(super) fn fields(record: &Value, names: &str) -> Value {
    names.split(' ').map(|name| record[name].clone()).collect()
}

#[test]
fn a_file_with_no_ids_comes_in_once_and_one_phone_is_one_guest() {
    let app = TestApp::new(TWO_TABLES);
    assert_eq!([app.import(VISITS), app.import(VISITS)], [[5, 2], [0, 0]]);
    let guest = &app.guests("renee")[0];
    assert_eq!(
        fields(guest, "visits tags allergies"),
        json!([1, ["VIP", "Egg allergy"], ["Egg allergy"]])
    );
    assert_eq!(
        fields(&app.list(json!({}))[1], "tables special_request"),
        json!([["T1", "T2"], "Cake,\nwith candles"])
    );
    assert!(app.export("reservations.csv").contains(r#","'=2*3","#));
}

#[test]
fn asterisks_merge_nobody_and_the_report_has_every_line() {
    let app = TestApp::new(TWO_TABLES);
    let report = app.import_with(MASKED, ImportOptions::default());
    assert_eq!(
        fields(&report, "guests_added outcomes"),
        json!([2, {"added": [[3, 4]], "skipped": [[1, 1]]}])
    );
    assert_eq!(report["remarks"]["Table 48 does not exist"], json!([[4, 4]]));
    assert_eq!(app.import(MASKED), [0, 0]);
    assert_eq!(app.list(json!({"query": "72"}))[0]["state"], "no_show");
}

#[test]
fn a_client_list_merges_with_the_reservations_in_either_order() {
    for files in [[SHIFTS, CLIENTS, CLIENTS], [CLIENTS, SHIFTS, CLIENTS]] {
        let app = TestApp::new(TWO_TABLES);
        assert_eq!(files.map(|file| app.import(file)[1]), [2, 0, 0]);
        let guests: Vec<_> = app
            .guests("")
            .iter()
            .map(|guest| fields(guest, "visits tags marketing_consent notes"))
            .collect();
        assert_eq!(
            guests,
            [json!([9, ["Regular", "VIP"], true, "Likes the corner"]), json!([0, [], false, ""])]
        );
        assert_eq!(
            fields(&app.list(json!({}))[0], "date_time external_reference"),
            json!(["2026-09-03T19:00", "Q1W2"])
        );
        app.advance(1);
        app.admin("seat_walk_in", json!({"venue": "v", "party_size": 2, "gpid": "gp_1"})).unwrap();
        assert_eq!(app.guests("kai")[0]["visits"], 10);
    }
}

const TONIGHT: &str = "Date,Size,Name,Email,Table\n2026-11-12 19:00,2,A,a@example.com,T2
2026-11-12 19:00,2,B,b@example.com,T2\n2026-11-12 19:30,2,C,c@example.com,\n";

#[test]
fn a_future_booking_takes_a_table_or_is_flagged_and_nobody_is_mailed() {
    let app = TestApp::new(TWO_TABLES);
    assert!(app.offers("19:00", 2));
    let preview = app.import_with(TONIGHT, ImportOptions { dry_run: true, ..Default::default() });
    assert!(app.offers("19:00", 2) && app.guests("").is_empty());
    assert_eq!(app.import_with(TONIGHT, ImportOptions::default()), preview);
    assert_eq!(preview["outcomes"], json!({"added": [[2, 3]], "unassigned": [[4, 4]]}));
    let book = app.list(json!({}));
    let placed: Vec<_> = book.iter().map(|r| fields(r, "tables alert")).collect();
    assert_eq!(json!(placed), json!([[["T1"], null], [["T2"], null], [[], "unassigned"]]));
    assert!(!app.offers("19:00", 2));
    app.run_due_jobs();
    assert_eq!(app.admin("list_mail", json!({})).unwrap()["deliveries"], json!([]));
    assert_eq!(check_book(&app.maitre).unwrap().faults, [""; 0]);
}

#[test]
fn a_booking_that_a_host_typed_in_already_is_not_made_twice() {
    let app = TestApp::new(TWO_TABLES);
    let typed = json!({"first_name": "Al", "last_name": "Ash", "email": "al@example.com"});
    app.book_with(&app.host, "19:00", 2, typed).unwrap();
    assert_eq!(
        app.import("Date,Size,Name,Email\n2026-11-12 19:00,2,Al Ash,AL@example.com"),
        [0, 0]
    );
}

fn many(count: usize) -> String {
    (0..count).fold("Date,Size,Name\n".into(), |file, n| {
        file + &format!("2026-01-{} 19:00,2,N{n}\n", 13 + n % 9)
    })
}

#[test]
fn one_bad_row_after_many_good_ones_leaves_the_book_as_it_was() {
    let (app, file) = (TestApp::new(TWO_TABLES), many(600) + "soon,2,Late");
    let report = app.import_with(&*file, ImportOptions::default());
    assert_eq!(fields(&report, "is_whole outcomes"), json!([false, {"bad": [[602, 602]]}]));
    assert!(app.list(json!({})).is_empty() && app.guests("").is_empty());
    let skipping =
        app.import_with(file, ImportOptions { skip_bad_rows: true, ..Default::default() });
    assert_eq!(skipping["reservations_added"], 600);
}

#[test]
fn an_import_that_is_cut_short_shows_nothing_or_is_finished() {
    for (step, expected) in [("Checking", 0), ("Adding", 600)] {
        let app = TestApp::new(TWO_TABLES);
        let source = ("v".parse().unwrap(), Cursor::new(many(600)));
        let crash = move |progress: Progress| assert_ne!(progress.step, step);
        let import =
            import_file(&app.maitre, app.maitre.operator(), source, Default::default(), crash);
        assert!(app.runtime.block_on(import).is_err());
        app.advance(1);
        assert!(app.runtime.block_on(finish_imports(&app.second_node(None))).unwrap());
        assert_eq!(app.list(json!({})).len(), expected);
    }
}

/// With no ids, and each reservation with its guest's record.
fn book_of(app: &TestApp) -> Vec<Value> {
    let guests = app.guests("");
    let bare = |mut record: Value| {
        let ours =
            "confirmation_number gpid external_reference revision updated_at made_by reseated_at";
        record.as_object_mut().unwrap().retain(|name, _| !ours.split(' ').any(|own| own == name));
        record
    };
    let linked = |r: Value| {
        let guest = guests.iter().find(|guest| guest["gpid"] == r["gpid"]).cloned().map(bare);
        json!([bare(r), guest])
    };
    let mut all: Vec<_> = app
        .list(json!({}))
        .into_iter()
        .map(linked)
        .chain(guests.iter().cloned().map(bare))
        .collect();
    all.sort_by_key(Value::to_string);
    all
}

fn fill_at_random(app: &TestApp, dice: &mut fastrand::Rng) {
    let awkward = [
        "=1+1",
        "'=A1",
        "-",
        "a, b",
        "\"q\"",
        "Zoë",
        "[x]",
        "N/A",
        "***",
        "@x;y",
        "+1",
        "Nut allergy",
        "07",
    ];
    let text = |dice: &mut fastrand::Rng| awkward[dice.usize(..awkward.len())];
    app.import(format!(
        "Date,Size,Name,Status\n2026-09-04 19:00,2,{},Done\n2026-09-05 19:00,2,Bo,Done",
        text(dice).replace(',', "")
    ));
    for n in 0..25 {
        let wishes = json!({
            "last_name": text(dice), "special_request": format!("{}\r\n{}", text(dice), text(dice)),
            "allergies": [text(dice)], "notes": text(dice), "phone": format!("+1212555010{}", n % 5),
            "email": (n % 5 > 1).then(|| format!("g{}@example.com", n % 5)),
            "duration_minutes": dice.bool().then_some(45), "tables": dice.bool().then_some(["T2"]),
        });
        let time = format!("2026-11-{}T{}:00", dice.u8(12..15), dice.u8(16..22));
        let Ok(made) = app.book_with(&app.host, &time, dice.u16(1..5), wishes) else {
            continue;
        };
        let own = json!({"gpid": made["gpid"], "first_name": text(dice), "tags": [text(dice)], "notes": text(dice)});
        drop(match dice.u8(..5) {
            0 => app.manage(
                &made,
                json!({"state": "cancelled", "accept_fee": made["cancellation_fee"]}),
            ),
            1 => app.admin("update_guest", merge(own, json!({"marketing_consent": dice.bool()}))),
            2 => app.mark(&made, "booked"),
            _ => continue,
        });
    }
    app.admin("seat_walk_in", json!({"venue": "v", "party_size": 2})).unwrap();
}

#[test]
fn export_then_import_gives_the_same_book() {
    let venue = format!("{TWO_TABLES}\ncancellation: {{ fee_per_person: 10 }}");
    for seed in 0..12 {
        let (old, new, mut dice) =
            (TestApp::new(&venue), TestApp::new(&venue), fastrand::Rng::with_seed(seed));
        fill_at_random(&old, &mut dice);
        let mut files = ["guests", "reservations"]
            .map(|what| old.export(&format!("{what}.{}", ["csv", "json"][dice.usize(..2)])));
        dice.shuffle(&mut files);
        for file in &files {
            new.import(&**file);
            assert_eq!([new.import(&**file), old.import(&**file)], [[0, 0]; 2], "seed {seed}");
        }
        for (ours, theirs) in book_of(&old).into_iter().zip(book_of(&new)) {
            assert_eq!(ours, theirs, "seed {seed}");
        }
        assert_eq!(book_of(&old).len(), book_of(&new).len());
    }
}

#[test]
fn a_venue_is_exported_as_a_file_that_gives_the_same_venue() {
    let app = TestApp::new(&format!(
        "{TWO_TABLES}\naddress: {{ country: 'NO', postal_code: '0150' }}\nphone: '+4721000000'"
    ));
    let file = json!(maitre_engine::read_venue(&app.export("venue.yaml")).unwrap());
    assert_eq!(
        file,
        merge(
            app.admin("get_venue_file", json!({"venue": "v"})).unwrap()["file"].take(),
            json!({"rid": file["rid"]})
        )
    );
}

#[test]
fn two_people_with_one_phone_stay_two_guests() {
    let app = TestApp::new(TWO_TABLES);
    assert_eq!(
        app.import("Name,Phone,Allergies\nTom Lee,2125550141,\nAnn Lee,2125550141,Nuts"),
        [0, 2]
    );
    assert_eq!(
        app.import("Date,Time,Size,Name,Phone\n2026-11-20,19:00,2,ann lee,2125550141"),
        [1, 0]
    );
    assert_eq!(app.guests("Tom")[0]["allergies"], json!([]));
    assert_eq!(app.list(json!({}))[0]["gpid"], app.guests("Ann")[0]["gpid"]);
}
