use maitre_engine::{PartySize, Rid, Terms, Venue, read_venue};
use maitre_text::Locale;

fn terms(rules: &str) -> Terms {
    let head = "key: v\nname: V\ntimezone: UTC\ntables: [{ id: T, max: 8 }]
shifts: [{ first_seating: '17:00', last_seating: '22:00' }]\n";
    Venue::new(Rid(1), read_venue(&format!("{head}{rules}")).unwrap()).terms
}

const FOUR: PartySize = PartySize::of::<4>();

#[test]
fn each_way_to_be_charged_is_one_sentence() {
    let mut terms = terms(
        "deposit: { per_person: 5 }\ncancellation: { free_until_hours: 48, fee_per_person: 10 }\nno_show: { fee_per_person: 15 }",
    );
    terms.least_fee = terms.no_show.fee_per_person;
    let expected = [
        "20.00 USD is paid in advance. It is kept if you cancel with under 24 hours to go.",
        "Cancelling within 48 hours of it costs 40.00 USD.",
        "Since it was changed late, cancelling costs at least 15.00 USD.",
        "Not coming costs 60.00 USD.",
    ];
    assert_eq!(Locale::PLAIN.terms(&terms, FOUR), expected);
}

#[test]
fn a_rate_names_the_smallest_party_only_if_some_are_spared() {
    let rates = |from: u8| {
        Locale::PLAIN.fee_rates(&terms(&format!(
            "cancellation: {{ from_party_size: {from}, fee_per_person: 10 }}
no_show: {{ card_from_party_size: {from}, fee_per_person: 15 }}"
        )))
    };
    assert_eq!(
        rates(1),
        ["Cancelling within 24 hours is 10.00 USD a guest.", "Not coming is 15.00 USD a guest."]
    );
    let from_six = [
        "Cancelling within 24 hours is 10.00 USD a guest, in a party of 6 or more.",
        "Not coming is 15.00 USD a guest, in a party of 6 or more.",
    ];
    assert_eq!(rates(6), from_six);
}
