//! Everyday words for cancelling.

use super::*;

#[test]
fn a_plan_that_is_off_implies_cancelling() {
    check_acts(
        Stage::Settled,
        Language::English,
        "Sorry, the whole thing's off, dad's ill => cancel=implied, unread: dad's ill
        it's all off => cancel=implied
        we're calling it off => cancel=implied
        we have to call the dinner off => cancel=implied
        Friday's off I'm afraid => cancel=implied
        our plans have fallen through => cancel=implied
        the party isn't going ahead => cancel=implied
        we can't make it after all => cancel=implied
        le dîner n'aura pas lieu => cancel=implied
        das Essen ist abgesagt => cancel=implied
        la cena se ha suspendido => cancel=implied
        è tutto annullato => cancel=implied
        the heating is off => unread: the heating is off
        don't call it off =>
        if it's off I'll tell you =>",
    );
}
