//! The demo's made-up guests.

use fastrand::Rng;
use maitre_engine::{Email, Line, Name};

const FIRST_NAMES: [&str; 32] = [
    "Amara", "Ben", "Chiara", "Dev", "Elif", "Farid", "Greta", "Hana", "Ivo", "Jun", "Kofi",
    "Lena", "Mateo", "Noor", "Oscar", "Priya", "Quinn", "Rosa", "Sami", "Tess", "Uma", "Viktor",
    "Wen", "Ximena", "Yusuf", "Zara", "Anton", "Bea", "Caleb", "Dalia", "Emil", "Freya",
];
const LAST_NAMES: [&str; 48] = [
    "Alder", "Birch", "Cedar", "Cypress", "Elm", "Fir", "Hazel", "Holly", "Juniper", "Larch",
    "Linden", "Maple", "Myrtle", "Rowan", "Spruce", "Willow", "Acacia", "Ash", "Aspen", "Balsam",
    "Banyan", "Beech", "Briar", "Cherry", "Clover", "Elder", "Fern", "Ginkgo", "Hawthorn",
    "Heather", "Hickory", "Ivy", "Laurel", "Locust", "Magnolia", "Moss", "Oak", "Olive", "Palm",
    "Pine", "Poplar", "Reed", "Sage", "Sorrel", "Sumac", "Teak", "Walnut", "Yew",
];
/// The first few guests come often.
const REGULARS: usize = 40;

pub(super) struct Guest {
    pub first_name: Name,
    pub last_name: Name,
    pub email: Email,
    pub phone: Option<Line<40>>,
}

impl Guest {
    pub(super) fn random(random: &mut Rng) -> Guest {
        let among =
            if random.u8(..8) == 0 { REGULARS } else { FIRST_NAMES.len() * LAST_NAMES.len() };
        Guest::numbered(random.usize(..among))
    }

    pub(super) fn numbered(n: usize) -> Guest {
        let (round, last) = (n / LAST_NAMES.len(), LAST_NAMES[n % LAST_NAMES.len()]);
        let first = FIRST_NAMES[(round + n % LAST_NAMES.len()) % FIRST_NAMES.len()];
        Guest {
            first_name: Name::stored(first),
            last_name: Name::stored(last),
            email: Email::stored(format!("{first}.{last}@example.com").to_lowercase()),
            // These hundred numbers are kept for fiction.
            phone: (n < 100).then(|| Line::stored(format!("+164655501{n:02}"))),
        }
    }
}
