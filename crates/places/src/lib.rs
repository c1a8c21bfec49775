//! A gazetteer of the world's towns, from GeoNames. See `data/README.md` for the credit.
//!
//! The tables are compiled into the program and searched in place, so nothing is loaded at
//! start-up.

use serde::{Deserialize, Serialize};

/// Both tables are sorted by their first column, which is the name after [`fold`].
const CITIES: &str = include_str!("../data/cities.tsv");
const REGIONS: &str = include_str!("../data/regions.tsv");

/// What people say, and what GeoNames calls it.
const OTHER_NAMES: [(&str, &str); 22] = [
    ("new york", "new york city"),
    ("nyc", "new york city"),
    ("bronx", "the bronx"),
    ("sf", "san francisco"),
    ("la", "los angeles"),
    ("dc", "washington"),
    ("philly", "philadelphia"),
    ("vegas", "las vegas"),
    ("munchen", "munich"),
    ("cologne", "koln"),
    ("frankfurt", "frankfurt am main"),
    ("wien", "vienna"),
    ("roma", "rome"),
    ("milano", "milan"),
    ("firenze", "florence"),
    ("lisboa", "lisbon"),
    ("usa", "united states"),
    ("america", "united states"),
    ("uk", "united kingdom"),
    ("england", "united kingdom"),
    ("scotland", "united kingdom"),
    ("wales", "united kingdom"),
];

pub use deunicode::deunicode as in_ascii;

/// Lower-case ASCII letters and digits, with one space between words.
pub fn fold(text: &str) -> String {
    let plain = deunicode::deunicode_with_tofu_cow(text, "[?]");
    let (mut folded, mut is_between_words) = (String::with_capacity(plain.len()), false);
    for c in plain.chars().filter(|&c| c != '\'') {
        if c.is_ascii_alphanumeric() {
            folded.extend((is_between_words && !folded.is_empty()).then_some(' '));
            folded.push(c.to_ascii_lowercase());
        }
        is_between_words = !c.is_ascii_alphanumeric();
    }
    folded
}

/// A position in thousandths of a degree. One thousandth is about a hundred metres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub latitude: i64,
    pub longitude: i64,
}

const KM_IN_A_DEGREE: f64 = 111.195;

impl Point {
    pub fn from_degrees(latitude: f64, longitude: f64) -> Point {
        Point {
            latitude: (latitude * 1000.0).round() as i64,
            longitude: (longitude * 1000.0).round() as i64,
        }
    }

    /// The great-circle distance.
    pub fn km_to(self, other: Point) -> f64 {
        let radians = |thousandths: i64| (thousandths as f64 / 1000.0).to_radians();
        let haversine = |thousandths| (radians(thousandths) / 2.0).sin().powi(2);
        let parallels = radians(self.latitude).cos() * radians(other.latitude).cos();
        let sum = haversine(self.latitude - other.latitude)
            + parallels * haversine(self.longitude - other.longitude);
        (2.0 * sum.sqrt().min(1.0).asin()).to_degrees() * KM_IN_A_DEGREE
    }

    /// The opposite corners of a box that holds all within `km`. One that would reach a pole or the
    /// 180th meridian spans every longitude.
    pub fn surroundings(self, km: f64) -> [Point; 2] {
        let north = (km / KM_IN_A_DEGREE * 1000.0).ceil() as i64;
        let nearest_pole = ((self.latitude.abs() + north) as f64 / 1000.0).min(90.0);
        let east = (north as f64 / nearest_pole.to_radians().cos().max(1e-6)).ceil() as i64;
        let is_round_the_world = self.longitude.abs() + east > 180_000;
        [-1, 1].map(|side| Point {
            latitude: self.latitude + side * north,
            longitude: if is_round_the_world {
                side * 180_000
            } else {
                self.longitude + side * east
            },
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Town {
    pub name: String,
    pub country: &'static str,
    /// Empty outside the US.
    pub state: &'static str,
    pub point: Point,
    /// The population, in thousands.
    pub thousands: u32,
    pub timezone: &'static str,
}

impl Town {
    fn read(line: &'static str) -> Option<Town> {
        let cells: Vec<&str> = line.split('\t').collect();
        let [key, name, country, state, latitude, longitude, thousands, timezone] = cells[..]
        else {
            return None;
        };
        // A name that is only its key with a capital is left out of the data.
        let name = if name.is_empty() { key[..1].to_uppercase() + &key[1..] } else { name.into() };
        let point = Point { latitude: latitude.parse().ok()?, longitude: longitude.parse().ok()? };
        Some(Town { name, country, state, point, thousands: thousands.parse().ok()?, timezone })
    }

    pub fn label(&self) -> String {
        let parts = [&self.name, self.state, self.country];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
    }
}

/// The lines of a table whose first column is `name`, or what GeoNames calls it.
fn rows(table: &'static str, name: &str) -> Vec<&'static str> {
    let known = OTHER_NAMES.iter().find(|(said, _)| *said == name).map(|(_, known)| *known);
    let line_at = |byte: usize| {
        table.as_bytes()[..byte].iter().rposition(|&b| b == b'\n').map_or(0, |n| n + 1)
    };
    let lines_of = |name: &str| {
        let (key, mut low, mut high) = (format!("{name}\t"), 0, table.len());
        while low < high {
            let middle = (low + high) / 2;
            if table[line_at(middle)..] < *key { low = middle + 1 } else { high = middle }
        }
        table[low..].lines().take_while(move |line| line.starts_with(&key))
    };
    known.into_iter().chain([name]).flat_map(lines_of).collect()
}

/// The towns that have this name, largest first. `name` must have been through [`fold`].
pub fn towns(name: &str) -> Vec<Town> {
    let mut towns: Vec<Town> = rows(CITIES, name).into_iter().filter_map(Town::read).collect();
    towns.sort_by_key(|town| std::cmp::Reverse(town.thousands));
    towns
}

/// The town nearest to `point`. This scans the whole table, which takes some milliseconds.
pub fn nearest_town(point: Point) -> Option<Town> {
    CITIES.lines().filter_map(Town::read).min_by_key(|town| (town.point.km_to(point) * 10.0) as u64)
}

/// The code of the country that folded words name in full.
pub fn country_named(words: &str) -> Option<&'static str> {
    let of_country = |line: &'static str| line.strip_suffix('\t')?.split('\t').nth(1);
    rows(REGIONS, words).into_iter().find_map(of_country)
}

/// Whether folded words name any country or state, or could be the code of one.
pub fn is_region(words: &str) -> bool {
    words.len() == 2 || !rows(REGIONS, words).is_empty()
}

/// Whether folded words name this country or state, in full or by its code.
pub fn names_region(words: &str, country: &str, state: &str) -> bool {
    let is_named = |line: &str| {
        let mut cells = line.split('\t').skip(1);
        cells.next() == Some(country)
            && cells.next().is_some_and(|named| named.is_empty() || named == state)
    };
    let is_code = |code: &str| !code.is_empty() && words.eq_ignore_ascii_case(code);
    is_code(country) || is_code(state) || rows(REGIONS, words).into_iter().any(is_named)
}
