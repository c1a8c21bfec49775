//! Input as people and models really send it gives the same result as clean input.

use maitre_app::actions;
use maitre_runtime::{Access, Action, Effect};
use serde_json::{Value, json};

use super::blank_input::REFUSE_A_BLANK;
use crate::support::*;

/// The fields that an empty string clears, as the manual says.
fn is_cleared(action: &Action, field: &Value) -> bool {
    action.spec.effect == Effect::Overwrites && field["type"] == "string"
}

fn fields_of(action: &Action) -> Vec<(String, Value, bool)> {
    let schema = json!(action.input_schema(true));
    let required = schema["required"].as_array().cloned().unwrap_or_default();
    let fields = schema["properties"].as_object().unwrap().clone().into_iter();
    fields.map(|(name, field)| (name.clone(), field, required.contains(&json!(name)))).collect()
}

#[test]
fn an_optional_field_takes_a_blank_unless_that_would_mean_all() {
    let app = TestApp::new(ONE_TABLE);
    let (diner, admin) = (app.diner("ada@example.com"), app.key(json!({"scope": "admin"})));
    let mut tried = 0;
    for action in actions() {
        let caller = if action.spec.access == Access::Diner { &diner } else { &admin };
        for (name, field, _) in fields_of(action).into_iter().filter(|(.., required)| !required) {
            let input = (action.spec.name, &*name);
            if REFUSE_A_BLANK.contains(&input) || input == ("change_staff_role", "venues") {
                continue;
            }
            let mut left_out = action.example();
            left_out.shift_remove(&name);
            for blank in [json!(""), json!(" \t"), json!(null)] {
                let mut params = left_out.clone();
                params.insert(name.clone(), blank.clone());
                let mut tidied = params.clone();
                action.tidy(&mut tidied);
                let about = format!("{} with {name}: {blank}", action.spec.name);
                assert!(
                    tidied == left_out || blank.is_null() || is_cleared(action, &field),
                    "{about}"
                );
                // Fields are read in order, so this one is refused only if the blank was taken.
                params.insert("surprise".into(), 1.into());
                let error = app.call(caller, action.spec.name, params.into()).unwrap_err();
                assert_eq!(error["field"], "surprise", "{about}");
                tried += 1;
            }
        }
    }
    assert!(tried > 600, "{tried}");
}

#[test]
fn every_list_and_object_of_every_operation_may_be_json_text() {
    let mut tried = 0;
    for action in actions() {
        for (name, field, _) in fields_of(action) {
            let sample = match (field["type"].as_str(), field["items"]["type"].as_str()) {
                (Some("array"), Some("object")) => json!([{"a": 1}, {"b": "c, d"}]),
                (Some("array"), _) => json!(["a", "b, c"]),
                _ if field.to_string().contains(r#""type":"object""#) => json!({"a": [1]}),
                _ => continue,
            };
            let clean = action.example().get(&name).cloned().unwrap_or(sample);
            let text = json!(clean.to_string());
            for sent in [json!(format!(" {clean:#}\n")), json!(text.to_string()), text] {
                let mut params = [(name.clone(), sent)].into_iter().collect();
                action.tidy(&mut params);
                assert_eq!(params[&name], clean, "{name} of {}", action.spec.name);
                tried += 1;
            }
        }
    }
    assert!(tried > 90, "{tried}");
}

#[test]
fn allergies_are_stored_alike_however_the_list_is_sent() {
    let app = TestApp::new(ONE_TABLE);
    let made = app.book("19:00", 2).unwrap();
    let spellings = [
        json!(r#"["peanuts", "shellfish"]"#),
        json!("['peanuts', 'shellfish']"),
        json!("[peanuts, shellfish]"),
        json!(r#""peanuts", "shellfish""#),
        json!(r#"["peanuts", "shellfish",]"#),
        json!("[“peanuts”, “shellfish”]"),
        json!("‘peanuts’, ‘shellfish’"),
        json!(r#"[\"peanuts\", \"shellfish\"]"#),
        json!(r#"\"peanuts\", \"shellfish\""#),
        json!([r#""peanuts", "shellfish""#]),
        json!([r#"["peanuts", "shellfish"]"#]),
        json!(["peanuts", "", null, "shellfish"]),
    ];
    for sent in spellings {
        assert_eq!(app.change(&made, json!({"allergies": "[]"})).unwrap()["allergies"], json!([]));
        let changed = app.change(&made, json!({"allergies": sent})).unwrap();
        assert_eq!(changed["allergies"], json!(["peanuts", "shellfish"]), "{sent}");
    }
    for sent in [r"['cow\'s milk', 'egg']", r#"["cow's milk", 'egg']"#, "['cow's milk', 'egg']"] {
        for sent in [json!(sent), json!([sent]), json!("cow's milk, egg")] {
            let changed = app.change(&made, json!({"allergies": sent})).unwrap();
            assert_eq!(changed["allergies"], json!(["cow's milk", "egg"]), "{sent}");
        }
    }
    let changed = app.change(&made, json!({"allergies": "'nduja, egg"})).unwrap();
    assert_eq!(changed["allergies"], json!(["'nduja", "egg"]));
    let cut_short = app.change(&made, json!({"allergies": r#"["egg", "mi"#})).unwrap_err();
    assert_eq!(cut_short["field"], "allergies");
}

#[test]
fn text_that_looks_like_json_stays_text() {
    let sent = json!({"last_name": "null", "special_request": r#"["a", "b"]"#});
    let app = TestApp::new(ONE_TABLE);
    let made = app.book_with(&app.agent, "19:00", 2, sent.clone()).unwrap();
    assert_eq!(merge(made.clone(), sent), made);
}

#[test]
fn in_a_change_a_blank_clears_only_what_can_be_empty() {
    let app = TestApp::new(ONE_TABLE);
    let more = json!({"allergies": ["egg"], "special_request": "Cake", "phone": "2125550123"});
    let made = app.book_with(&app.host, "19:00", 2, more).unwrap();
    let kept = json!({"date_time": "", "party_size": " ", "state": "", "allergies": "null"});
    let changed = app.manage(&made, merge(kept, json!({"special_request": ""}))).unwrap();
    let names = ["date_time", "party_size", "allergies", "special_request"];
    assert_eq!(json!(names.map(|name| &changed[name])), json!([at("19:00"), 2, ["egg"], null]));
    let after = |sent| app.manage(&made, json!({"allergies": sent})).unwrap()["allergies"].take();
    for blank in [json!(""), json!(" "), json!(","), json!([""]), json!([null]), json!("['']")] {
        assert_eq!(after(blank.clone()), json!(["egg"]), "{blank}");
    }
    assert_eq!(after(json!([])), json!([]));

    let update = |more| app.admin("update_guest", merge(json!({"gpid": made["gpid"]}), more));
    update(json!({"notes": "Regular"})).unwrap();
    let guest = update(json!({"first_name": "", "notes": "", "email": null, "phone": ""})).unwrap();
    let names = ["first_name", "notes", "email", "phone"];
    assert_eq!(json!(names.map(|name| &guest[name])), json!(["Guest", "", null, null]));
}

#[test]
fn blanks_inside_a_venue_file_give_the_defaults() {
    let app = TestApp::new(ONE_TABLE);
    let stored = || app.admin("get_venue_file", json!({"venue": "v"})).unwrap()["file"].take();
    let (before, mut file) = (stored(), venue(ONE_TABLE));
    file["tables"] = json!(r#"[{"id": "T1", "max": 4, "min": "", "online": null}]"#);
    (file["description"], file["shifts"][0]["days"]) = (json!(""), json!(""));
    app.admin("update_venue", json!({"file": file.to_string()})).unwrap();
    assert_eq!(stored(), before);
}

#[test]
fn a_guest_is_known_again_in_another_spelling_of_their_phone_or_email() {
    let app = TestApp::new(&format!("{ONE_TABLE}\naddress: {{ country: AE }}"));
    let book = |time, email: &str, phone: &str| {
        let guest = json!({"last_name": "Noor", "email": email, "phone": phone});
        app.book_with(&app.host, time, 2, guest).unwrap()
    };
    let first = book("16:00", "noor@xn--mller-kva.example", "٠٥٠١٢٣٤٥٦٧");
    assert_eq!([&first["email"], &first["phone"]], ["noor@müller.example", "+971501234567"]);
    assert_eq!(book("18:00", "", "tel:00971-50-123-4567")["gpid"], first["gpid"]);
    assert_eq!(book("20:00", "\u{200e}Noor＠MÜLLER.example", "")["gpid"], first["gpid"]);
    assert_eq!(app.list(json!({"query": "٠٥٠١٢٣٤٥٦٧"})).len(), 2);
}

#[test]
fn a_phone_may_be_a_number() {
    let app = TestApp::new(ONE_TABLE);
    let made = app.book_with(&app.host, "19:00", 2, json!({"phone": 2125550123_u64})).unwrap();
    assert_eq!(made["phone"], "+12125550123");
    let changed = app.manage(&made, json!({"phone": 2125550124.0})).unwrap();
    assert_eq!(changed["phone"], "+12125550124");
}
