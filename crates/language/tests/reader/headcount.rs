//! People who join a party or leave it.

use super::*;

#[test]
fn everyone_in_a_list_is_counted_once() {
    check_acts(
        Stage::Settled,
        Language::English,
        "my friend Tom and his wife are joining us => more_people=2
        Tom and Sue are joining us => more_people=2
        tom and sue are joining us => more_people=2
        Oh and Tom, Sue and Bob are coming too => more_people=3
        my friends Tom and Sue will be joining => more_people=2
        my two friends Tom and Sue are joining us => more_people=2
        my friend, Tom, is joining us => more_people=1
        Mr and Mrs Smith are joining us => more_people=2
        Can Tom and Sue join us? => more_people=2
        Tom is joining us with his wife => more_people=2
        Tom and his two kids are joining us => more_people=3
        Tom's wife is coming too => more_people=1
        we'll be joined by Will and Kate => more_people=2
        Tom and Sue can't make it => more_people=-2
        mon ami Tom et sa femme viennent aussi => more_people=2
        mein Freund Tom und seine Frau kommen mit => more_people=2
        se unen Tom y Sue => more_people=2
        vengono anche Tom e Sue => more_people=2
        Tom and his kids are joining us => party_size?
        no puede venir mi hermana => more_people=-1
        can't make it my wife is sick => cancel=implied, health: can't make it my wife is sick
        me and Tom can't come => cancel=implied
        we're bringing cake and balloons => unread: we're bringing cake and balloons",
    );
}
