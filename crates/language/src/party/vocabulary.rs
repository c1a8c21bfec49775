//! The words for people.

use crate::text::{Lexicon, Phrases};

/// What a counted noun says about the whole party.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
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

pub static COUNTED: Lexicon<Role> = Lexicon::new(&[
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
pub static RELATIONS: Lexicon<u32> = Lexicon::new(&[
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
pub static CROWDS: Phrases = Phrases::new("family, team, crew, gang, group");
pub static OWNERS: Phrases =
    Phrases::new("my, our, his, her, their, the, a, an, another, both, some");
pub static ADJECTIVES: Phrases = Phrases::new(
    "little, small, young, best, good, close, old, older, elderly, hungry, other, work, board, \
     family, teenage, total, grown, new, lovely, adult",
);
pub static SPEAKERS: Phrases = Phrases::new("me, myself, i");
pub static ALONE: Phrases = Phrases::new(
    "just me, only me, just myself, only myself, by myself, on my own, solo, dining alone, \
     eating alone, im alone, be alone, am alone, the only one, just for me, only for me, \
     just for myself, only for myself, table for myself, single diner, single person",
);
pub static PAIRS: Phrases =
    Phrases::new("both of us, the pair of us, for a couple, for the couple");

/// Before a number, these make it the size of the party.
pub static CUES: Phrases = Phrases::new(
    "party of, group of, table of, family of, team of, part of, total of, reservation of, \
     booking of, party size, group size, size of, headcount, head count, number of people, \
     number of guests, party is, group is, party will be, party :, people :, guests :, we are, \
     were, we will be, well be, there are, theres, there will be, therell be, there is, seat, \
     accommodate, fit, fit in, feed, us, x",
);
pub static CUE_FILLERS: Phrases = Phrases::new(
    "just, only, about, around, roughly, approximately, maybe, probably, like, now, is, :, to, \
     of, all, the, exactly, actually, up to, at least, a",
);
/// After a count, these show that it is of some of the party: "two of us are vegan".
pub static SOME: Phrases = Phrases::new(
    "has, uses, eats, is in a, is a, are in, cant, cannot, doesnt, dont, is allergic, \
     are allergic, is, are, have, need, needs, with a, in a, who is, who are, who has",
);
pub static CHANGES_BEFORE: Phrases =
    Phrases::new("add, adding, another, extra, additional, remove, minus, lost, drop");
pub static CHANGES_AFTER: Phrases = Phrases::new("more, extra, additional, less, fewer");
/// Sizes only as the whole answer to "how many?".
pub static ANSWERS: Lexicon<u32> =
    Lexicon::new(&[(1, "me, myself, alone, single"), (2, "a couple, couple, a pair, us both")]);
