//! Party sizes.

use maitre_language::Asked;

use crate::{asking, check, check_in};

#[test]
fn a_stated_size_is_read() {
    check(
        "
        4ppl => party_size=4
        a group of about 15 => party_size=15
        we're 6 => party_size=6
        table for one => party_size=1
        half a dozen of us => party_size=6
        six at six => time=18:00 party_size=6
        4 people for 7 => time=19:00 party_size=4
        8pm x2 => time=20:00 party_size=2
        ",
    );
}

#[test]
fn a_list_of_people_is_added_up() {
    check(
        "
        me, my wife and two kids => party_size=4
        my husband and i would like a table => party_size=2
        2 adults 2 kids and a baby => party_size=5
        table for 2 and a baby => party_size=3
        me + 3 friends => party_size=4
        Ana, Tom and me => party_size=3
        two couples and 3 kids => party_size=7
        going with my parents => party_size=3
        ",
    );
}

#[test]
fn part_of_the_party_is_not_counted_again() {
    check(
        "
        6 people including 2 children => party_size=6
        table for 6 (4 adults and 2 kids) => party_size=6
        table for 4, two of us are vegan => party_size=4 dietary=vegan
        4 adults, 1 is vegetarian => party_size=4 dietary=vegetarian
        I have to check with my wife =>
        ",
    );
}

#[test]
fn a_changed_size_replaces_the_old() {
    check(
        "
        I didn't say 3, I said 6 => party_size=6
        for 4, sorry 5 => party_size=5
        change from 4 people to 6 => party_size=6
        I booked for 4 but now we are 6 => party_size=6
        ",
    );
}

#[test]
fn a_party_that_cannot_be_counted_is_a_doubt() {
    check(
        "
        4 or 5 people => party_size? 4|5
        we're 4 but might be 5 => party_size? 4|5
        me and the kids => party_size?
        two more people => party_size?
        can we bring 3 kids? We're 2 adults => party_size? 2|5
        0 people => party_size?
        ",
    );
}

#[test]
fn other_numbers_are_left_alone() {
    check(
        "
        my number is 415-555-0134 =>
        call +44 20 7946 0958 =>
        write to bob7@example.com =>
        we have a 5 year old =>
        my dad is 80 =>
        the kids are 3 and 5 =>
        I'm 35 =>
        4 stars or more within 2 miles =>
        give us 3 options =>
        for 2 hours =>
        looking for one near me =>
        (212) 555-0123 7pm 2 people => time=19:00 party_size=2
        ",
    );
}

#[test]
fn a_bare_answer_is_the_size_when_that_was_asked() {
    check_in(
        &asking(&[Asked::PartySize]),
        "
        about 10 => party_size=10
        me => party_size=1
        a couple => party_size=2
        ",
    );
}

#[test]
fn a_size_before_the_day_after_tomorrow_counts_no_days() {
    check(
        "
        table for 2 day after tomorrow at 7 => date=01-08 time=19:00 party_size=2
        Tisch für zwei übermorgen um 19 Uhr => date=01-08 time=19:00 party_size=2
        Tisch für 2 übermorgen um 19 Uhr => date=01-08 time=19:00 party_size=2
        une table pour deux après-demain à 20h => date=01-08 time=20:00 party_size=2
        mesa para dos pasado mañana a las ocho => date=01-08 time=20:00 party_size=2
        un tavolo per due dopodomani alle otto => date=01-08 time=20:00 party_size=2
        2 days after tomorrow => date=01-09
        ",
    );
}
