#![cfg(test)]

use maitre_places::{Point, fold, names_region, nearest_town, towns};

#[test]
fn every_town_is_found_by_its_own_key() {
    for line in include_str!("../data/cities.tsv")
        .lines()
        .step_by(7)
        .chain(include_str!("../data/cities.tsv").lines().last())
    {
        assert!(!towns(line.split('\t').next().unwrap()).is_empty(), "{line}");
    }
    assert!(["", "zzzz", "londo", "é"].iter().all(|name| towns(name).is_empty()));
}

#[test]
fn towns_come_largest_first_under_the_names_that_people_use() {
    let first = |name| towns(&fold(name))[0].label();
    assert_eq!(
        ["PARIS", "München", "NYC", "São Paulo"].map(first),
        ["Paris, FR", "Munich, DE", "New York City, NY, US", "São Paulo, BR"]
    );
    assert!(
        names_region("maine", "US", "ME")
            && names_region("usa", "US", "ME")
            && !names_region("oregon", "US", "ME")
    );
}

#[test]
fn distances_and_zones_follow_the_globe() {
    let (london, paris) = (Point::from_degrees(51.507, -0.128), Point::from_degrees(48.857, 2.352));
    assert!((343.0..344.0).contains(&london.km_to(paris)));
    assert_eq!(nearest_town(london).unwrap().timezone, "Europe/London");
}
