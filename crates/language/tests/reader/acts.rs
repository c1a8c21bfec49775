//! Messages, read into acts against what was just said.

use super::*;

#[test]
fn a_first_message_may_leave_the_day_the_time_or_the_restaurant_open() {
    check_acts(
        Stage::Searching,
        Language::English,
        "a table for 2 at 7, any day but Monday or Friday => days=01-06|01-07|01-09|01-10|01-12, time=19:00:00, party_size=2
        four of us, as soon as possible => change=now, party_size=4
        Marlow or Cardamom House tomorrow at 8 => days=01-07, time=20:00:00, restaurants=Marlow|Cardamom House
        cardamon house for 3 => party_size=3, restaurants=Cardamom House
        we have a show at 8 on Friday, two people => days=01-08, finish_by=20:00:00, party_size=2, asked: we have a show at 8 on Friday
        at 9 we have the opera, can we eat earlier? => finish_by=21:00:00, asked: at 9 we have the opera, can we eat earlier?
        before the concert at 9, for 3 => finish_by=21:00:00, party_size=3, asked: before the concert at 9
        what's the earliest you can seat four of us on Sunday? => change=earliest_time, days=01-10, party_size=4
        what times are there on Sunday for 2? => request=other_times, change=any_time, days=01-10, party_size=2
        me and my brother in law => party_size=2
        tomorrow evening 2 people => days=01-07, meal=dinner, party_size=2
        anywhere but Osteria Fico => not_restaurants=Osteria Fico",
    );
}

#[test]
fn an_option_is_pointed_at() {
    check_acts(
        Stage::Choosing,
        Language::English,
        "that one => choose=that
        the cheaper one at half past seven => time=19:30:00, best=cheapest
        the Italian one => cuisines=italian, choose=that
        not the Italian => excluded_cuisines=italian
        where is the Italian one? => topic=address
        you choose => best=recommended
        whichever is less expensive => best=cheapest
        six thirty's good => time=18:30:00, approve
        first seating please => change=earliest_time
        the earliest time => choose=earliest_time
        anything else? => request=more_options
        put my name down in case somebody cancels => request=waitlist
        stick us on the list => request=waitlist",
    );
}

#[test]
fn a_question_is_told_from_a_need_and_from_a_search() {
    check_acts(
        Stage::Settled,
        Language::English,
        "where is it, and how much does it cost? => topic=address, topic=price
        yes, what's their phone number => topic=phone, approve
        is it halal? just curious => topic=halal
        do they have a high chair for my son? => topic=high chair, needs=high_chair, unread: do they have a high chair for my son?
        can we sit outside? => areas=outdoor
        where can I park => topic=park
        roughly what will it run us per person? => topic=price
        I'd like to know their price => topic=price
        what happens if we cancel? => topic=fees
        Can I cancel for free on Monday? => topic=fees
        If I cancel on Monday, what will it cost? => topic=fees
        do I have to pay a cancellation fee? => topic=fees
        is there still a cancellation fee? => topic=fees
        are we still on the waitlist? => topic=booking
        do I need to join a waitlist? => topic=booking
        can you put us on the waitlist? => request=waitlist
        is Cardamom House open on Sunday? => hours=01-10 restaurant=Cardamom House
        none of us can eat nuts => allergies=peanuts|tree_nuts, health: none of us can eat nuts",
    );
}

#[test]
fn a_change_counts_from_the_table() {
    check_acts(
        Stage::Settled,
        Language::English,
        "half an hour later and one more => minutes_later=30, more_people=1
        my sister and her husband are joining us => more_people=2
        Marco is coming too => more_people=1
        Uber cancelled => unread: Uber cancelled
        one of us dropped out => more_people=-1
        push it back 45 => minutes_later=45
        the following week => days_later=7
        knock two off and start at 6 => more_people=-2, time=18:00:00
        7:30 is a bit late => request=earlier
        we can't get there before 8 => from=20:00
        I forgot the kids, 2 adults and 2 children => party_size=4, unread: I forgot the kids",
    );
}

#[test]
fn what_may_matter_is_kept_word_for_word_and_changes_no_table() {
    check_acts(
        Stage::Settled,
        Language::English,
        "please add a note: two big suitcases => asked: please add a note: two big suitcases
        bring the cake out at 9 => unread: bring the cake out at 9
        my son swells up near sesame => allergies=sesame, health: my son swells up near sesame
        he can't eat nuts but loves fish => allergies=peanuts|tree_nuts, health: he can't eat nuts but loves fish
        we'll be 20 minutes late => late: we'll be 20 minutes late
        make it 8, we are bringing a cello => number? 8, unread: we are bringing a cello
        the reservation is for my boss, Paolo Neri => name=Paolo Neri, unread: the reservation is for my boss
        under the name April French => name=April French
        the booking should be under my husband, Marcus Delgado => name=Marcus Delgado, unread: the booking should be under my husband
        use my colleague's name, Tom Alvarez => name=Tom Alvarez
        tell them one of us is lactose intolerant => dietary=dairy_free, health: tell them one of us is lactose intolerant
        my email is sam dot lee at example dot com => email=sam.lee@example.com",
    );
}

#[test]
fn only_a_whole_yes_consents_and_not_coming_only_implies_cancelling() {
    check_acts(
        Stage::Settled,
        Language::English,
        "Yes, you can go on => consent=plain
        👍 => consent=plain
        Uh, yeah, we'd love that => consent=plain
        yeha book it => consent=to_book
        yes, I'm afraid so => consent=to_cancel
        yes cancel it => cancel=firm
        we can't make it => cancel=implied
        we can't make it until 8 => from=20:00
        if we can't come I'll call =>
        hmm no keep it => request=decline
        Cancel it, my wife is allergic to shellfish => allergies=shellfish, cancel=asked, health: my wife is allergic to shellfish
        cancel the cake => unread: cancel the cake
        yes, too much => approve
        I want to say yes => approve
        yes but at 8 => time=20:00:00, approve
        yes but can it be 8 instead of 7:30 => time=20:00:00, approve
        take us off the waitlist => request=leave_waitlist, cancel=implied",
    );
}
