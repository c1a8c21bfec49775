use maitre_engine::{Rid, Venue, read_venue};

fn seatings(calendar: &str, day: &str) -> Vec<String> {
    let head = "key: v\nname: V\ntimezone: America/New_York\ntables: [{ id: T, max: 2 }]\n";
    let venue = Venue::new(Rid(1), read_venue(&format!("{head}{calendar}")).unwrap());
    let seatings = venue.seatings(day.parse().unwrap());
    seatings.iter().map(|seating| seating.at.to_string()[8..].to_owned()).collect()
}

const LATE: &str =
    "shifts: [{ first_seating: '23:00', last_seating: '03:00', interval_minutes: 60 }]";

#[test]
fn a_seating_that_the_clocks_skip_is_left_out() {
    assert_eq!(seatings(LATE, "2027-03-13"), ["13T23:00", "14T00:00", "14T01:00", "14T03:00"]);
}

#[test]
fn a_seating_that_the_clocks_repeat_is_offered_twice() {
    let expected =
        ["31T23:00", "01T00:00", "01T01:00-04:00", "01T01:00-05:00", "01T02:00", "01T03:00"];
    assert_eq!(seatings(LATE, "2026-10-31"), expected);
}

#[test]
fn shifts_that_touch_share_no_seating() {
    let shifts = "shifts:
      - { first_seating: '15:00', last_seating: '17:00', interval_minutes: 60 }
      - { first_seating: '17:00', last_seating: '17:45', interval_minutes: 30 }";
    assert_eq!(seatings(shifts, "2026-11-14"), ["14T15:00", "14T16:00", "14T17:00", "14T17:30"]);
}

#[test]
fn special_days_replace_the_usual_shifts_and_closures_include_both_ends() {
    let calendar =
        "shifts: [{ days: [thu, fri, sat, sun], first_seating: '19:00', last_seating: '19:00' }]
closures: [{ from: 2026-12-25, to: 2026-12-26 }]
special_days: [{ date: 2026-12-28, shifts: [{ first_seating: '12:00', last_seating: '12:00' }] }]";
    let week: Vec<_> =
        (24..=29).flat_map(|day| seatings(calendar, &format!("2026-12-{day}"))).collect();
    assert_eq!(week, ["24T19:00", "27T19:00", "28T12:00"]);
}
