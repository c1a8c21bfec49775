//! Named places and restaurants.

use maitre_language::Asked;

use crate::{asking, check, check_in};

#[test]
fn a_place_is_handed_back_as_typed() {
    check(
        "
        near times square sat => date=01-09 place=times square
        in São Paulo => place=São Paulo
        in Portland, OR tomorrow => date=01-07 place=Portland, OR
        in San Francisco near Union Square => place=Union Square, San Francisco
        in Brooklyn, no wait, in Queens => place=Queens
        in Chicago, Italian please => place=Chicago cuisines=italian
        in Nice => place=Nice
        on the upper west side => place=upper west side
        in Brooklyn or Queens => name? Brooklyn|Queens
        10 minutes from Central Park => place=Central Park
        ",
    );
}

#[test]
fn the_words_of_a_name_mean_nothing_else() {
    check(
        "
        near 350 5th Avenue for 2 => party_size=2 place=350 5th Avenue
        at 12 Baker Street => place=12 Baker Street
        in Little Italy => place=Little Italy
        at Eleven Madison Park => restaurant=Eleven Madison Park
        book 21 Club for 4 => party_size=4 restaurant=21 Club
        at Seasons 52 at 7 => time=19:00 restaurant=Seasons 52
        at ruby tuesday on friday => date=01-08 restaurant=ruby tuesday
        at the French Laundry => restaurant=the French Laundry
        under the name April French =>
        ",
    );
}

#[test]
fn everyday_phrases_name_nothing() {
    check(
        "
        in a hurry =>
        thanks in advance =>
        near me =>
        in the back =>
        not in midtown =>
        I'm interested in Thai food => cuisines=thai
        at the bar => areas=bar
        ",
    );
}

#[test]
fn an_answer_to_where_needs_no_cue() {
    check_in(
        &asking(&[Asked::Place]),
        "
        downtown chicago please => place=downtown chicago
        Portland, Maine => place=Portland, Maine
        94110 => place=94110
        ",
    );
}
