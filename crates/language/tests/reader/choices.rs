//! Choices among the options shown, and requests.

use maitre_language::{Asked, Context};

use crate::{asking, check, check_in};

fn shown() -> Context<'static> {
    let names = &["Luigi's Trattoria", "The Golden Dragon", "Golden Gate Grill", "Café Número 9"];
    Context { names, ..asking(&[Asked::Choice]) }
}

#[test]
fn an_option_is_chosen_by_position() {
    check_in(
        &shown(),
        "
        the second one at 8 => time=20:00 position=2
        2 => position=2
        #1 => position=1
        the last one => position=4
        second to last => position=3
        not the first, the third => position=3
        2, no 3 => position=3
        first or second => choice? 1|2
        ",
    );
}

#[test]
fn an_option_is_chosen_by_part_of_its_name() {
    check_in(
        &shown(),
        "
        luigi => position=1
        8:30 at the dragon => time=20:30 position=2
        numero 9 for 4 => party_size=4 position=4
        golden => choice? 2|3
        not luigis =>
        ",
    );
}

#[test]
fn ids_win_over_words() {
    check_in(
        &shown(),
        "
        the third, opt_a1B2 at rtime_99x => option_id=opt_a1B2 time_id=rtime_99x
        rloc_7. => location_id=rloc_7
        ",
    );
}

#[test]
fn times_dates_and_counts_choose_nothing() {
    check_in(
        &shown(),
        "
        7 => time=19:00
        at 2 => time=14:00
        the 7:30 one => time=19:30
        2 people => party_size=2
        on the 2nd instead => date=02-02
        first, is there parking? => needs=parking
        ",
    );
}

#[test]
fn requests_are_read() {
    check_in(
        &shown(),
        "
        more => requests=more_options
        none of these => requests=more_options
        show me more photos => requests=photos
        tell me more about luigis => position=1 requests=details
        any other times? => requests=other_times
        anything later? => requests=later
        put me on the waitlist => requests=waitlist
        ",
    );
}

#[test]
fn only_a_wish_to_cancel_is_a_request_to_cancel() {
    check(
        "
        we can't make it, need to cancel => requests=cancel
        please don't cancel =>
        what happens if I cancel? =>
        can I cancel later? =>
        is it free to cancel =>
        cancel that, make it 8pm => time=20:00
        my friend had to cancel so 3 people => party_size=3
        ",
    );
}
