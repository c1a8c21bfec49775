//! The JSON lines of `maitre reservation parse`.

use maitre_language::parse_line;

#[test]
fn a_line_holds_only_what_was_found() {
    let line = r#"{"text": "thai friday at 7 for 2", "now": "2027-01-06T12:00", "other": 1}"#;
    assert_eq!(
        parse_line(line).unwrap(),
        r#"{"date":"2027-01-08","time":"19:00","party_size":2,"preferences":{"cuisines":["thai"]}}"#
    );
}

#[test]
fn a_bad_line_is_told_what_it_lacks() {
    assert!(parse_line(r#"{"text": "hello"}"#).unwrap_err().contains("now"));
    assert!(parse_line("hello").is_err());
}
