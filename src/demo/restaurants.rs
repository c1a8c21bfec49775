//! The demo's made-up restaurants: a line of `restaurants.txt` each, with a floor and hours.

use anyhow::{Context, Result, bail};
use maitre_engine::VenueFile;
use serde_json::{Value, json};

const FIRST_RID: usize = 5001;

/// Each phone prefix is one that its country keeps for fiction. Japan has none.
const CITIES: [(&str, &str, &str, Option<&str>); 7] = [
    ("New York", "US", "America/New_York", Some("+121255501")),
    ("Chicago", "US", "America/Chicago", Some("+131255501")),
    ("San Francisco", "US", "America/Los_Angeles", Some("+141555501")),
    ("London", "GB", "Europe/London", Some("+4420794600")),
    ("Paris", "FR", "Europe/Paris", Some("+331990000")),
    ("Tokyo", "JP", "Asia/Tokyo", None),
    ("Melbourne", "AU", "Australia/Melbourne", Some("+613555000")),
];

pub(super) fn all() -> Result<Vec<VenueFile>> {
    let lines = include_str!("restaurants.txt").lines().skip(1).enumerate();
    lines.map(|(n, line)| restaurant(n, line).with_context(|| format!("demo venue {n}"))).collect()
}

fn restaurant(n: usize, line: &str) -> Result<VenueFile> {
    let cells: Vec<&str> = line.split('|').map(str::trim).collect();
    let [name, cuisine, price, city, neighborhood, latitude, longitude, floor, hours, tags] =
        cells[..]
    else {
        bail!("it needs ten cells");
    };
    let (_, country, zone, phone) = CITIES.iter().find(|known| known.0 == city).context("city")?;
    let (price, (tables, combinations)) = (price.parse::<u32>()?, self::floor(floor));
    let mut venue = json!({
        "rid": FIRST_RID + n,
        "key": maitre_places::fold(name).replace(' ', "-"),
        "name": name,
        "description": format!("A made-up {cuisine} restaurant in {neighborhood}."),
        "cuisine": cuisine,
        "timezone": zone,
        "phone": phone.map(|prefix| format!("{prefix}{n:02}")),
        "address": {
            "street": format!("{} Example Street", 3 + n * 7),
            "neighborhood": neighborhood,
            "city": city,
            "country": country,
            "latitude": latitude.parse::<f64>()?,
            "longitude": longitude.parse::<f64>()?,
        },
        "price_per_person": price,
        "tags": tags,
        "tables": tables,
        "combinations": combinations,
        "shifts": shifts(hours),
    });
    venue["upgrade_categories"] = json!([{"id": "celebrations", "name": "Celebrations", "upgrades": [
        {"id": "candle", "name": "A candle in the dessert"},
        {"id": "flowers", "name": "Flowers on the table", "price": price / 2},
    ]}]);
    venue["menu_url"] = json!(format!("https://example.com/menus/{}", FIRST_RID + n));
    let (cover, colour) = look(floor, hours);
    (venue["photos"], venue["color"]) =
        (json!([format!("/assets/covers/{cover}.svg")]), json!(colour));
    venue["facts"] = facts(floor);
    if floor == "counter" {
        venue["memberships"] = json!([{"id": "regulars", "name": "The Regulars"}]);
        venue["shifts"][0]["restrictions"] = json!([
            {"from": "21:00", "members_only": "regulars"},
            {"from_party_size": 5, "request_only": true},
        ]);
        venue["booking"] = json!({"window_days": 30, "notice_minutes": 120});
        venue["cancellation"] = json!({"free_until_hours": 48, "fee_per_person": price / 2});
    } else if floor == "hall" {
        venue["cancellation"] = json!({"from_party_size": 6, "fee_per_person": price / 4});
        venue["no_show"] = json!({"card_from_party_size": 8, "fee_per_person": price / 4});
    }
    Ok(serde_json::from_value(venue)?)
}

/// A drawn cover, and a colour that goes with it.
fn look(floor: &str, hours: &str) -> (&'static str, &'static str) {
    match (floor, hours) {
        (_, "late") => ("night", "#a3264d"),
        ("counter", _) => ("counter", "#2b4a6b"),
        ("bistro", _) => ("bistro", "#9c2f2a"),
        ("garden", _) => ("garden", "#3c6b35"),
        ("room", _) => ("room", "#9a4a1c"),
        _ => ("hall", "#1f5a5f"),
    }
}

fn facts(floor: &str) -> Value {
    match floor {
        "counter" => json!({
            "dress_code": "Smart casual. No strong perfume, please.",
            "children": "From twelve years old.",
            "parking": "None of our own.",
        }),
        "garden" => json!({
            "dress_code": "Come as you are.",
            "children": "Welcome. We have high chairs.",
            "dogs": "Welcome on the terrace.",
            "parking": "On the street, and free after six.",
        }),
        _ => json!({
            "dress_code": "Come as you are.",
            "children": "Welcome. We have high chairs.",
            "corkage": "Up to two bottles a table, at no charge on weekdays.",
            "parking": "None of our own. There is a garage on the next block.",
        }),
    }
}

/// A floor's tables and combinations. Each row below is a count of like tables, their fewest and
/// most seats, and their area.
fn floor(kind: &str) -> (Vec<Value>, Vec<Value>) {
    let rows: &[(usize, u16, u16, &str)] = match kind {
        "counter" => &[(4, 1, 2, "counter"), (2, 2, 4, "main")],
        "bistro" => &[(6, 1, 2, "main"), (4, 2, 4, "main"), (1, 4, 6, "main")],
        "garden" => {
            &[(4, 1, 2, "main"), (4, 2, 4, "main"), (4, 1, 4, "terrace"), (2, 4, 6, "terrace")]
        }
        "room" => &[(8, 1, 2, "main"), (8, 2, 4, "main"), (3, 4, 6, "main"), (3, 1, 2, "bar")],
        _ => &[(12, 1, 2, "main"), (12, 2, 4, "main"), (4, 4, 6, "main"), (2, 5, 8, "gallery")],
    };
    let (mut tables, mut combinations) = (Vec::new(), Vec::new());
    for &(count, min, max, area) in rows {
        let ids: Vec<String> = (1..=count).map(|n| format!("T{}", tables.len() + n)).collect();
        if let ([first, second, ..], 4..) = (&ids[..], max) {
            combinations
                .push(json!({"tables": [first, second], "min": max + 1, "max": 2 * max - 1}));
        }
        tables.extend(ids.iter().enumerate().map(|(n, id)| {
            let accessible = n % 3 == 0 && area != "bar" && !["counter", "bistro"].contains(&kind);
            let online = area != "bar";
            json!({"id": id, "min": min, "max": max, "area": area, "accessible": accessible, "online": online})
        }));
    }
    (tables, combinations)
}

fn shifts(kind: &str) -> Vec<Value> {
    let shift = |name: &str, days: &str, first: &str, last: &str, turn: u16| {
        let turns = [(2, turn), (4, turn + 15), (12, turn + 45)];
        json!({
            "name": name,
            "days": days,
            "first_seating": first,
            "last_seating": last,
            "interval_minutes": if kind == "menu" { 30 } else { 15 },
            "turn_times": turns.map(|(up_to, minutes)| json!({"up_to": up_to, "minutes": minutes})),
            "max_covers_per_interval": 20,
        })
    };
    let (week, not_monday) = ("mon,tue,wed,thu,fri,sat,sun", "tue,wed,thu,fri,sat,sun");
    let dinner = |days| shift("dinner", days, "17:00", "21:30", 90);
    match kind {
        "both" => vec![shift("lunch", "mon,tue,wed,thu,fri", "11:45", "14:00", 60), dinner(week)],
        "brunch" => vec![shift("brunch", "sat,sun", "10:00", "14:30", 75), dinner(not_monday)],
        "menu" => vec![shift("dinner", "tue,wed,thu,fri,sat", "17:30", "21:00", 135)],
        "late" => vec![
            shift("dinner", "sun,mon,tue,wed,thu", "18:00", "23:00", 75),
            shift("dinner", "fri,sat", "18:00", "01:00", 75),
        ],
        "europe" => vec![
            shift("lunch", not_monday, "12:00", "14:00", 75),
            shift("dinner", not_monday, "19:00", "22:30", 105),
        ],
        _ => vec![dinner(not_monday)],
    }
}
