//! The kinds of YAML file that people write.

/// What a file describes, which some of its errors mention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Venue,
    Seed,
    Tasks,
}
