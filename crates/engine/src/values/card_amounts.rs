//! The amounts that a card can be charged. They are Stripe's: <https://docs.stripe.com/currencies>.

use super::{Currency, Money};

/// In minor units, for the currencies whose minimum is not [`USUAL_MINIMUM`].
const MINIMUMS: [(&str, i64); 13] = [
    ("AED", 200),
    ("CZK", 1500),
    ("DKK", 250),
    ("GBP", 30),
    ("HKD", 400),
    ("HUF", 17500),
    ("MXN", 1000),
    ("MYR", 200),
    ("NOK", 300),
    ("PLN", 200),
    ("RON", 200),
    ("SEK", 300),
    ("THB", 1000),
];
const USUAL_MINIMUM: i64 = 50;

impl Currency {
    pub fn smallest_charge(self) -> Money {
        let listed = MINIMUMS.iter().find(|(code, _)| *code == self.code());
        Money { amount_minor: listed.map_or(USUAL_MINIMUM, |(_, least)| *least), currency: self }
    }

    /// Stripe takes up to eight digits.
    pub fn largest_charge(self) -> Money {
        Money { amount_minor: 99_999_999, currency: self }
    }

    /// Every charge and refund is a multiple of this.
    pub fn charge_step(self) -> Money {
        let amount_minor = match (self.code(), self.decimals()) {
            ("MGA", _) => 100,
            (_, 3) => 10,
            _ => 1,
        };
        Money { amount_minor, currency: self }
    }
}

impl Money {
    pub fn is_enough_to_charge(self) -> bool {
        self.amount_minor >= self.currency.smallest_charge().amount_minor
    }

    pub fn is_in_charge_steps(self) -> bool {
        self.amount_minor % self.currency.charge_step().amount_minor == 0
    }
}
