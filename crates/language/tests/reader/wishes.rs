//! Cuisine, budget, diet, allergies, access and mood, and how they add up.

use maitre_language::{Context, Preferences, read};

use crate::{NOW, check, summary};

#[test]
fn a_refused_cuisine_is_excluded() {
    check(
        "
        thai or vietnamese => cuisines=thai|vietnamese
        thai, actually make it korean => cuisines=korean
        anything but chinese => excluded_cuisines=chinese
        no sushi or ramen, maybe tapas => cuisines=tapas excluded_cuisines=sushi|ramen
        I don't really feel like curry => excluded_cuisines=indian
        no, italian => cuisines=italian requests=decline
        ",
    );
}

#[test]
fn a_budget_is_an_amount_or_a_level() {
    check(
        "
        $50-70 per person => per_person=70
        for 2 $50 each => party_size=2 per_person=50
        £45pp => per_person=45
        100 dollars for 2 => party_size=2 total=100
        budget is 200 total => total=200
        cheap, nothing fancy => level=cheap
        not crazy expensive => level=moderate
        I fancy thai => cuisines=thai
        is there a $20 deposit =>
        ",
    );
}

#[test]
fn allergies_take_their_canonical_words() {
    check(
        "
        a severe nut allergy => allergies=peanuts|tree_nuts
        I have a shelfish alergy => allergies=shellfish
        egg, soy and sesame allergies => allergies=sesame|soy|eggs
        allergic to kiwi and bell peppers => allergies=kiwi|bell_peppers
        seafood allergy => allergies=fish|shellfish|molluscs
        not allergic to fish but allergic to shrimp => allergies=shellfish
        I've had a peanut allergy for years => allergies=peanuts
        coeliac => dietary=gluten_free allergies=gluten
        allergic to anything with sesame => allergies=sesame
        peanuts could kill him => allergy?
        my wife has allergies => allergy?
        nobody has allergies =>
        ",
    );
}

#[test]
fn diets_needs_and_moods_are_read_from_refusals_too() {
    check(
        "
        vegitarian and gluten-free => dietary=vegetarian|gluten_free
        dairy and gluten free => dietary=dairy_free|gluten_free
        lactose intolerant => dietary=dairy_free
        can't eat pork, halal please => dietary=no_pork|halal
        I'm not vegetarian =>
        can't do stairs => needs=wheelchair
        step-free and a high chair => needs=wheelchair|high_chair
        no wheelchair needed => withdrawn=wheelchair
        not too loud, it's our anniversary => moods=quiet occasions=anniversary
        not outside => areas=indoor
        ",
    );
}

fn merged(messages: &[&str]) -> String {
    let mut preferences = Preferences::default();
    for message in messages {
        preferences.merge(&read(message, &Context::at(NOW)).preferences);
    }
    summary(&serde_json::to_value(preferences).unwrap())
}

#[test]
fn a_later_message_replaces_tastes_and_adds_to_needs() {
    assert_eq!(merged(&["cheap thai", "upscale greek"]), "cuisines=greek level=upscale");
    assert_eq!(merged(&["sushi or thai", "not sushi"]), "cuisines=thai excluded_cuisines=sushi");
    assert_eq!(merged(&["not sushi", "sushi after all"]), "cuisines=sushi");
    assert_eq!(merged(&["vegan, quiet", "kosher, lively"]), "dietary=vegan|kosher moods=lively");
    assert_eq!(merged(&["on the terrace", "no need for the terrace"]), "");
}

#[test]
fn no_later_message_drops_an_allergy() {
    assert_eq!(merged(&["egg allergy", "forget the eggs", "no allergies"]), "allergies=eggs");
}
