//! Dates, times, ranges and meals.

use maitre_language::{Asked, Context};

use crate::{NOW, asking, check, check_in};

#[test]
fn relative_dates_count_from_today() {
    check(
        "
        tomorow => date=01-07
        2moro => date=01-07
        the day after next => date=01-08
        in two weeks => date=01-20
        in a fortnight => date=01-20
        ten days from now => date=01-16
        a week on friday => date=01-15
        the night before valentines => date=02-13 meal=dinner
        two days after feb 3 => date=02-05
        in two weeks on friday => date=01-22
        in 30 mins => date=01-06 time=12:30
        ",
    );
}

#[test]
fn a_weekday_is_the_nearest_and_next_is_in_the_week_after() {
    check(
        "
        wed => date=01-06
        this coming wednesday => date=01-13
        thursdya => date=01-07
        next friday => date=01-15
        next monday => date=01-11
        next week on tuesday => date=01-12
        wednesday next => date=01-13
        Friday 15 at 8 => date=01-15 time=20:00
        sunday week => date=01-17
        last saturday of january => date=01-30
        ",
    );
}

#[test]
fn a_date_without_a_year_is_the_next_such_day() {
    check(
        "
        the 3rd => date=02-03
        the twenty-first => date=01-21
        jan 2 => date=2028-01-02
        the 14th of next month => date=02-14
        sat jan 16 => date=01-16
        for 4 jan 16 => date=01-16 party_size=4
        new year's eve => date=12-31
        13/02 => date=02-13
        15.01.2027 19.30 => date=01-15 time=19:30
        ",
    );
}

#[test]
fn an_unclear_date_is_a_doubt() {
    check(
        "
        01/02 => date? 02-01|2028-01-02
        friday or saturday => date? 01-08|01-09
        tomorrow or the day after => date? 01-07|01-08
        friday the 9th => date? 01-08|01-09
        this weekend => date? 01-09|01-10
        30 february => date?
        easter sunday => date?
        a friday in march => date?
        3 Feb 2026 => past_date? 2026-02-03
        ",
    );
}

#[test]
fn the_diners_country_orders_a_numeric_date() {
    check_in(
        &Context { day_first: Some(true), ..Context::at(NOW) },
        "
        01/02 => date=02-01
        2/14 => date=02-14
        ",
    );
}

#[test]
fn calendar_words_in_other_senses_give_no_date() {
    check(
        "
        may I ask something =>
        we sat in the sun =>
        it's my mom's 60th =>
        2nd time here =>
        that is all I need today =>
        open 24/7? =>
        ",
    );
}

#[test]
fn times_are_read_in_figures_and_in_words() {
    check(
        "
        7.15pm => time=19:15
        19h30 => time=19:30
        at 1900 => time=19:00
        8 p.m. => time=20:00
        eight fifteen => time=20:15
        half seven => time=19:30
        at quarter past six => time=18:15
        ten to eight => time=19:50
        a table from 7 => time=19:00
        sevenish => time=19:00
        noon => time=12:00
        ",
    );
}

#[test]
fn the_meal_decides_the_half_of_the_day() {
    check(
        "
        at 8 => time=20:00
        at 11 => time=11:00
        today at 10 => date=01-06 time=22:00
        breakfast at 8 => time=08:00 meal=breakfast
        brunch at 1 => time=13:00 meal=brunch
        friday night 10:30 => date=01-08 time=22:30 meal=dinner
        tonight at midnight => date=01-07 time=00:00 meal=dinner
        good morning, at 8 please => time=20:00
        ",
    );
}

#[test]
fn a_range_or_a_meal_is_not_a_time() {
    check(
        "
        between 8 and 10 => from=20:00 to=22:00
        11 to 1pm => from=11:00 to=13:00
        7:30-9 => from=19:30 to=21:00
        any time from 7 => from=19:00
        after 8 => from=20:00
        before the 8pm show => finish_by=20:00
        not before 7 and no later than 9 => from=19:00 to=21:00
        we can't get there until 8 => from=20:00
        lunch => meal=lunch
        our show starts at 8 => finish_by=20:00
        ",
    );
}

#[test]
fn the_last_correction_wins() {
    check(
        "
        at 7, no, make it 8 => time=20:00
        8pm instead of 7 => time=20:00
        move it from 7 to 8 => time=20:00
        friday, actually saturday => date=01-09
        friday doesn't work, saturday? => date=01-09
        change it from friday to saturday => date=01-09
        I'm free friday but not saturday => date=01-08
        ",
    );
}

#[test]
fn a_number_that_could_be_an_hour_or_a_party_is_a_doubt() {
    check(
        "
        at 7 or 7:30 => time? 19:00|19:30
        7 or 8 => number? 7|number? 8
        is 7 available? => number? 7
        make it 8 => number? 8
        ",
    );
}

#[test]
fn a_bare_number_is_the_time_when_that_was_asked() {
    check_in(
        &asking(&[Asked::Time]),
        "
        8 => time=20:00
        730 => time=19:30
        7, no, make it 8 => time=20:00
        7 or 8 => time? 19:00|20:00
        ",
    );
}

#[test]
fn the_time_of_another_plan_yields_to_the_tables() {
    check(
        "
        on Feb 12 at 7pm, we land at 5 => date=02-12 time=19:00
        at 7pm we land at 5 => time=19:00
        we land at 5, so 7pm => time=19:00
        at 7pm as our train gets in at 5:30 => time=19:00
        at 8, the babysitter comes at 7 => time=20:00
        between 7 and 8, we get in at 5 => from=19:00 to=20:00
        after 7, I work until 5 => from=19:00
        Friday at 7pm, we fly in on Thursday => date=01-08 time=19:00
        vendredi à 20h, on atterrit à 17h => date=01-08 time=20:00
        am Freitag um 19 Uhr, wir kommen um 17 Uhr an => date=01-08 time=19:00
        el viernes a las nueve, llegamos a las cinco => date=01-08 time=21:00
        venerdì alle otto, atterriamo alle cinque => date=01-08 time=20:00
        Friday, we land at 5 => date=01-08
        we'll arrive at 8 => time=20:00
        at 7, actually we'll arrive at 8 => time=20:00
        ",
    );
}
