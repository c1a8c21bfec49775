//! Questions about what cancelling costs.

use super::*;

#[test]
fn the_cost_of_cancelling_is_a_fee_and_cancels_nothing() {
    check_acts(
        Stage::Settled,
        Language::English,
        "what would it cost if I cancelled? => topic=fees
        would I lose any money if I called it off? => topic=fees
        how much is it if we don't turn up? => topic=fees
        if we couldn't make it, how much would that be? => topic=fees
        suppose I cancel tomorrow, what's the damage? => topic=fees
        what would cancelling set me back? => topic=fees
        what does it cost to call it off? => topic=fees
        I might have to cancel. What would that cost? => topic=fees
        combien ça coûterait si j'annulais ? => topic=fees
        was würde es kosten, wenn ich storniere? => topic=fees
        ¿cuánto costaría si cancelara? => topic=fees
        quanto costerebbe se annullassi? => topic=fees
        what would it cost if we were 4? => topic=price, party_size=4",
    );
}
