//! Only a plain yes is consent.

use maitre_language::{Asked, Context, read};

use crate::{NOW, asking};

const YESES: &str = "yes pls | YES | ok lets do it | 👍 yes | Sure, why not | You are right \
    | That'd be great, thank you so much! | Alright, go ahead and make the reservation for me \
    | Yes, the details are correct | I'm happy with that | No worries, lock it in \
    | Sounds like a plan";

const OTHERS: &str = "I'm good | no thanks | thanks anyway | is that ok | ok? | you sure | yeah no \
    | I'll book it myself | I will confirm later | let me confirm | I need to confirm | not ok \
    | please confirm it's for 4 | that would have been great | yes 👎 | ok cancel | book another \
    | book it tomorrow | sure, if you must | almost right | should I book it | correct it \
    | sounds good but | good night | yes 7pm | yes не | yes for 3 | ok, no";

/// These would be consent after a yes, or are half of one.
const OTHERS_ALONE: &str = "thanks | please | no problem | why not | yeah right | ok... | yes and \
    | it's all right, thanks | confirm the booking is right | the one | haha sure \
    | ok thanks for your time | I agree to | ";

fn consent(text: &str) -> bool {
    read(text, &asking(&[Asked::Confirmation])).consent.unwrap()
}

#[test]
fn a_plain_yes_is_consent() {
    for yes in YESES.split(" | ") {
        assert!(consent(yes), "{yes}");
    }
}

#[test]
fn no_other_reply_is_consent() {
    for other in OTHERS.split(" | ").chain(OTHERS_ALONE.split(" | ")) {
        assert!(!consent(other), "{other}");
    }
}

#[test]
fn a_yes_beside_anything_else_is_not_consent() {
    for yes in YESES.split(" | ") {
        for other in OTHERS.split(" | ") {
            assert!(!consent(&format!("{yes}, {other}")), "{yes}, {other}");
            assert!(!consent(&format!("{other}. {yes}")), "{other}. {yes}");
        }
    }
}

#[test]
fn a_yes_with_a_change_gives_the_change() {
    let reading = read("yes but for 5 people", &asking(&[Asked::Confirmation]));
    assert_eq!((reading.consent, reading.party_size), (Some(false), Some(5)));
}

#[test]
fn a_yes_that_was_not_asked_for_is_nothing() {
    assert_eq!(read("yes, book it", &Context::at(NOW)).consent, None);
}
