//! Allergies that are corrected, or denied beside another.

use maitre_language::Act;

use super::*;

/// Checks a table of `message => allergies` lines, for a diner who has given `recorded`.
#[track_caller]
fn check_allergies(recorded: &[&str], table: &str) {
    let recorded: Vec<String> = recorded.iter().map(ToString::to_string).collect();
    let context = Context { allergies: &recorded, stage: Stage::Settled, ..Context::at(NOW) };
    check_with(table, |text| {
        let acts = understand(text, &context).acts;
        let allergies =
            |act| if let Act::Wish(wishes) = act { wishes.allergies } else { Vec::new() };
        acts.into_iter().flat_map(allergies).collect::<Vec<_>>().join("|")
    });
}

#[test]
fn the_allergen_that_is_named_as_the_right_one_is_recorded() {
    check_allergies(
        &["shellfish", "jicama"],
        "sorry, not shellfish, I meant sesame => sesame
        correction: it's not sesame but soy => soy
        sorry, I meant sesame => sesame
        no, it's fish not shellfish => fish
        make that sesame instead of shellfish => sesame
        change that to sesame => sesame
        I'm not allergic to shellfish, it's mustard => mustard
        shellfish was a mistake, the real allergy is sesame => sesame
        scratch the shellfish, it should be celery => celery
        not jicama, I meant papaya => papaya
        my mistake: kiwi => kiwi
        and soy as well => soy
        ce n'est pas le sésame mais le soja => soy
        je ne suis pas allergique aux crustacés mais au sésame => sesame
        Entschuldigung, nicht Schalentiere, ich meinte Sesam => sesame
        ich bin nicht gegen Nüsse allergisch, sondern gegen Eier => eggs
        perdón, no es marisco, es sésamo => sesame
        no soy alérgico al marisco sino al huevo => eggs
        scusa, non i crostacei, intendevo il sesamo => sesame
        non sono allergico alle noci ma alle uova => eggs",
    );
}

#[test]
fn a_food_that_is_only_wanted_or_asked_about_is_no_allergy() {
    check_allergies(
        &["shellfish"],
        "actually, seafood =>
        and we'd like a cheese board =>
        and milk for the baby =>
        sorry, my wife loves lobster =>
        actually it's a chocolate cake =>
        is it sesame or soy? =>",
    );
}

#[test]
fn an_allergen_that_is_plainly_denied_is_left_out() {
    check_allergies(
        &[],
        "I'm not allergic to nuts but my wife can't eat eggs => eggs
        I don't have a nut allergy but my son swells up near sesame => sesame
        I'm fine with nuts but my wife can't eat eggs => eggs
        allergic to sesame but not nuts => sesame
        I'm not allergic to nuts, eggs or milk =>
        je ne suis pas allergique aux noix mais ma femme ne peut pas manger d'œufs => eggs
        ich bin nicht allergisch gegen Nüsse, aber meine Frau verträgt keine Eier => eggs
        no soy alérgico a los frutos secos pero mi mujer no puede comer huevo => eggs
        non sono allergico alle noci ma mia moglie non può mangiare uova => eggs",
    );
}

#[test]
fn an_allergen_stays_if_the_denial_is_unclear() {
    check_allergies(
        &[],
        "I'm not allergic to nuts but my wife is => peanuts|tree_nuts
        I'm not allergic to nuts but they make me sick => peanuts|tree_nuts
        not shellfish, sesame and soy => shellfish|sesame|soy
        not nuts, sesame or eggs => peanuts|tree_nuts|sesame|eggs
        we eat fish but not shellfish => shellfish
        no nuts, but cheese is fine => peanuts|tree_nuts",
    );
}

#[test]
fn a_restaurant_of_one_word_is_told_from_a_food() {
    let context = Context { nearby: &["Marlow", "Saffron"], ..Context::at(NOW) };
    let names_restaurant = |text: &str| {
        let acts = serde_json::to_value(understand(text, &context).acts).unwrap();
        acts.as_array().unwrap().iter().map(act_summary).any(|act| act.contains("restaurants="))
    };
    for text in [
        "Marlow on Saturday at 7pm for two, I'm allergic to shellfish",
        "Saffron for 4 tomorrow, one has a nut allergy",
        "Marlow morgen um 19 Uhr für zwei, ich habe eine Nussallergie",
    ] {
        assert!(names_restaurant(text), "{text}");
    }
    for text in [
        "I'm allergic to saffron",
        "Saffron for my son is a problem, he's allergic",
        "Saffron allergy",
    ] {
        assert!(!names_restaurant(text), "{text}");
    }
}
