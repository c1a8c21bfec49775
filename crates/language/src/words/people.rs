//! The words for people.

use crate::text::{Lexicon, Phrases, Sentence};

/// What a counted noun says about the whole party.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// "4 people" is everyone.
    Everyone,
    /// "2 adults" may be everyone, or the first part of a sum.
    Adults,
    /// "2 kids" do not come alone.
    Children,
    /// "3 friends" come with whoever speaks.
    Companions,
    Speaker,
}

pub(crate) static COUNTED: Lexicon<Role> = Lexicon::new(&[
    (
        Role::Everyone,
        "people, person, persons, guests, guest, diners, diner, pax, covers, heads, seats, seat, \
         seater, of use, chairs, members, folks, individuals, attendees, customers, patrons, \
         of us, top, total, in total, in all, altogether, all together, in our party, \
         in my party, in our group, in my group, in the party, in the group, pp",
    ),
    (
        Role::Adults,
        "adults, adult, grown ups, grownups, seniors, senior, men, women, ladies, gentlemen, \
         guys, man, woman, students",
    ),
    (
        Role::Children,
        "kids, kid, children, child, babies, baby, toddlers, toddler, infants, infant, teens, \
         teen, teenagers, teenager, boys, girls, little ones, little one, newborn",
    ),
    (
        Role::Companions,
        "friends, colleagues, coworkers, co workers, clients, others, other people, mates, \
         buddies, sons, daughters, sisters, brothers, cousins, nieces, nephews, grandkids, \
         grandchildren, parents, relatives, husbands, wives, partners, spouses",
    ),
]);

/// People who are named by their tie to the speaker, and how many they are.
pub(crate) static RELATIONS: Lexicon<u32> = Lexicon::new(&[
    (
        1,
        "wife, husband, hubby, partner, spouse, girlfriend, boyfriend, gf, bf, fiance, fiancee, \
         date, friend, mom, mum, mother, dad, father, son, daughter, sister, brother, aunt, \
         uncle, cousin, niece, nephew, grandma, grandmother, grandpa, grandfather, grandson, \
         granddaughter, boss, colleague, coworker, co worker, client, roommate, buddy, mate, \
         neighbor, neighbour, other half, significant other, mother in law, father in law, \
         sister in law, brother in law, plus one, guest, assistant",
    ),
    (2, "parents, folks, in laws, twins, grandparents"),
]);

/// People whose number is not given.
pub(crate) static CROWDS: Phrases = Phrases::new("family, team, crew, gang, group");
pub(crate) static OWNERS: Phrases =
    Phrases::new("my, our, his, her, their, the, a, an, another, both, some");
pub(crate) static ADJECTIVES: Phrases = Phrases::new(
    "little, small, young, best, good, close, old, older, elderly, hungry, other, work, board, \
     family, step, half, great, teenage, total, grown, new, lovely, adult",
);
pub(crate) static SPEAKERS: Phrases = Phrases::new("me, myself, i");

/// Whether a noun for people starts here, so that the number before it is a count.
pub(crate) fn counts_people(s: &Sentence, at: usize) -> bool {
    COUNTED.at(s, at).or_else(|| COUNTED.at(s, ADJECTIVES.skip(s, at))).is_some()
}

/// Whether a word for a person stands here.
pub(crate) fn is_person(s: &Sentence, at: usize) -> bool {
    COUNTED.at(s, at).is_some() || is_relation(s, at)
}

pub(crate) fn is_relation(s: &Sentence, at: usize) -> bool {
    RELATIONS.at(s, at).is_some() && s.word(at) != "date"
}

pub(crate) fn is_relation_word(word: &str) -> bool {
    word != "date" && is_relation(&Sentence::new(word), 0)
}
