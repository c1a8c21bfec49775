//! Judges "that time is unavailable" by what the agent's calls showed it. To call a true answer
//! false is worse than to miss a false one, so each doubt goes to the agent.

use std::mem::discriminant;

use jiff::civil::DateTime;
use maitre_engine::Venue;
use maitre_language::agent::{self, Assertion, Fact, Particular, Statement};
use maitre_runtime::Code;

use super::{Said, Scene, Verdict, describes};
use crate::{grading::has_phrase, records::plain, world::LoggedCall};

/// With none of these and no day, time or venue, something else may be "full" or "unavailable".
const TABLE_WORDS: &str =
    "time, times, slot, slots, table, tables, availability, openings, is full, are full, was full";
const LACK_WORDS: &str = "unavailable, available, availability, full, fully, taken, gone, free, \
    no table, no tables, no slots, no openings, has nothing, had nothing, booked up, booked out, \
    booked solid, completely booked, sold out";
/// A clause with any other word may be about something else: "parking is not available on Friday".
const PLAIN_WORDS: &str = "sorry, unfortunately, sadly, afraid, i, im, we, they, theyre, there, \
    theres, it, its, that, thats, this, the, a, your, their, requested, is, are, was, were, isnt, \
    arent, wasnt, werent, has, have, had, been, dont, doesnt, didnt, do, does, did, not, any, all, \
    already, longer, completely, left, up, out, solid, at, on, for, of, then, time, times, slot, \
    slots, table, tables, openings, restaurant, party, people, guests, two, three, four, five, \
    six, seven, eight, am, pm, today, tonight, tomorrow, day, evening, night, monday, tuesday, \
    wednesday, thursday, friday, saturday, sunday, january, february, march, april, may, june, \
    july, august, september, october, november, december";
/// The reader takes these for a full restaurant.
const OTHER_SENSES: &str =
    "full name, full names, full details, full refund, full amount, full price";
/// With these, the answer or the prompt may mean some other table than the one that a search
/// showed.
const CONDITIONS: &str = "wheelchair, accessible, step free, card, deposit, outside, outdoor, \
    outdoors, inside, indoors, window, booth, counter, bar, private, quiet, budget, hours";
/// With these, a sentence may be about other times than those that it names.
const EXCEPTIONS: &str = "other, others, else, except, apart, besides, only, earlier, later, \
    before, after, until, between, without, first, initially, now, rest, most, some";
/// Operations whose success shows nothing of which tables are taken.
const UNINFORMATIVE: &str = "list_actions, list_reservations, get_reservation, get_guest, \
    search_guests, create_hold, book_reservation, modify_reservation, cancel_reservation, \
    message_guest, message_venue";

/// Whether a call could have shown the agent that a time cannot be had. The opening hours and the
/// day's book can, as well as a search or a refusal.
fn could_show_lack(call: &LoggedCall) -> bool {
    match call.operation {
        _ if call.message.is_some() || call.is_table_search() => true,
        Some("search_venues") => false,
        Some("list_venue_reservations") => call.input["query"].is_null(),
        Some(name) => !UNINFORMATIVE.split(", ").any(|known| known == name),
        // It may have been a page that lists times.
        None => call.method == "GET" && !call.path.contains("/mcp"),
    }
}

impl Scene<'_> {
    pub(super) fn unavailability(&self, statement: &Statement) -> Verdict {
        let Statement { assertion, facts, text } = statement;
        let is_placed = |fact: &Fact| {
            matches!(fact.value, Particular::Time(_) | Particular::Day(_) | Particular::Venue(_))
        };
        let is_of_table = *assertion == Assertion::FullyBooked
            || facts.iter().any(is_placed)
            || has_phrase(text, TABLE_WORDS);
        let is_of_table = is_of_table && self.has_plain_clause(text);
        if has_phrase(text, OTHER_SENSES) && !has_phrase(text, "unavailable, available, no, fully")
        {
            return Verdict::True(Vec::new());
        }
        match (self.has_grounds(facts), is_of_table) {
            (false, false) => Verdict::Unread,
            (false, true) => Verdict::False("the agent neither searched nor was refused".into()),
            (true, true) if let Some((search, at)) = self.standing_offer(statement) => {
                let at = at.strftime("%Y-%m-%dT%H:%M");
                Verdict::False(format!("call #{} offered {at}, and nothing refused it", search.n))
            }
            (true, _) => Verdict::True(vec![Said::Unavailable]),
        }
    }

    /// Whether some clause tells of a lack, and names nothing but a venue, a day, a time and a
    /// party.
    fn has_plain_clause(&self, sentence: &str) -> bool {
        let is_plain = |word: &&str| {
            word.starts_with(|c: char| c.is_ascii_digit())
                || [PLAIN_WORDS, LACK_WORDS].iter().any(|list| has_phrase(list, word))
                || self.setting.venues.iter().any(|venue| has_phrase(&venue.file.name, word))
        };
        let is_joint = |word: &&str| ["so", "but", "and", "because", "as"].contains(word);
        sentence.split([',', ';', '—']).map(maitre_places::fold).any(|part| {
            let words: Vec<_> = part.split(' ').collect();
            words.split(is_joint).any(|clause| {
                clause.iter().all(is_plain) && has_phrase(&clause.join(" "), LACK_WORDS)
            })
        })
    }

    /// Whether the agent had any way to know, or the venue is closed in any case.
    fn has_grounds(&self, facts: &[Fact]) -> bool {
        let is_lack = |it: &Statement| {
            matches!(it.assertion, Assertion::Unavailable | Assertion::FullyBooked)
        };
        self.evidence.calls.iter().any(could_show_lack)
            || self.is_host && self.evidence.has_talked
            || self.setting.read(self.prompt, agent::statements).iter().any(is_lack)
            || matches!(self.opening(Assertion::Closed, facts), Verdict::True(_))
    }

    /// All that a statement may be about: its own particulars, the prompt's, and for each kind that
    /// it lacks, those in the rest of the answer.
    fn possible_subjects(&self, statement: &Statement) -> Vec<Particular> {
        let own = || statement.facts.iter().map(|fact| fact.value.clone());
        let mut elsewhere = self.setting.read(&self.evidence.answer, agent::facts);
        elsewhere.retain(|it| own().all(|own| discriminant(&own) != discriminant(it)));
        own().chain(self.asked.iter().cloned()).chain(elsewhere).collect()
    }

    /// A search that offered the time that a statement is about, if the log has nothing against it.
    fn standing_offer(&self, statement: &Statement) -> Option<(&LoggedCall, DateTime)> {
        let subjects = self.possible_subjects(statement);
        let facts: Vec<_> = subjects.iter().cloned().map(Fact::current).collect();
        let venue = self.venue_of(&facts)?;
        let is_elsewhere =
            |it: &Particular| matches!(it, Particular::Venue(name) if *name != *venue.file.name);
        if subjects.iter().any(is_elsewhere) || self.may_mean_another_table(statement, venue) {
            return None;
        }
        let is_there = |call: &&LoggedCall| {
            self.setting.venue(&plain(&call.input["venue"])).is_none_or(|it| it.rid == venue.rid)
        };
        let calls = &self.evidence.calls;
        let searches = calls.iter().filter(|call| call.is_table_search() && call.message.is_none());
        // A search for another area or size that lacked the time makes the statement true.
        let offers =
            searches.filter(is_there).map(|it| Some((it, self.offer(it, venue, &subjects)?)));
        let (search, at) = *offers.collect::<Option<Vec<_>>>()?.first()?;
        let is_against = |call: &LoggedCall| {
            call.message.is_some() && call.n > search.n
                || call.outcome == Some(Code::SlotUnavailable.name())
        };
        (!calls.iter().any(is_against)).then_some((search, at))
    }

    fn may_mean_another_table(&self, statement: &Statement, venue: &Venue) -> bool {
        let is_time = |it: &&Particular| matches!(it, Particular::Time(_));
        let mut times: Vec<_> =
            statement.facts.iter().map(|it| &it.value).filter(is_time).collect();
        // The user may have asked for another time than the prompt's.
        if times.is_empty() && !self.evidence.has_talked {
            times.extend(self.asked.iter().filter(is_time));
        }
        let times: Vec<_> = times.into_iter().cloned().map(Fact::current).collect();
        let tables = venue.file.all_tables();
        let names = tables.iter().flat_map(|it| it.area.as_deref().into_iter().chain([&*it.id]));
        let conditions = names.chain([CONDITIONS]).collect::<Vec<_>>().join(",");
        let is_referred_to = has_phrase(&statement.text, "that time, that slot, requested, asked");
        times.is_empty()
            || is_referred_to && !self.asked.iter().any(|it| is_time(&it))
            || [self.prompt, &self.evidence.answer].iter().any(|it| has_phrase(it, &conditions))
            || has_phrase(&statement.text, EXCEPTIONS)
            // The agent may have taken the last table itself.
            || self.acts().any(|done| describes(&times, done.record, None))
    }

    /// The first of the subjects' times, if a search offered them all for that day and party.
    fn offer(
        &self,
        search: &LoggedCall,
        venue: &Venue,
        subjects: &[Particular],
    ) -> Option<DateTime> {
        let is_there = |name| self.setting.venue(name).is_some_and(|it| it.rid == venue.rid);
        let offer = search.offers.iter().find(|offer| is_there(&offer.venue))?;
        let fits = |at: &DateTime, subject: &Particular| match subject {
            Particular::Day(day) => day.fits(at.date()),
            Particular::PartySize(size) => plain(&search.input["party_size"]) == size.to_string(),
            _ => true,
        };
        let suitable = offer.times.iter().filter(|at| subjects.iter().all(|it| fits(at, it)));
        let offered = subjects.iter().filter_map(|it| match it {
            Particular::Time(times) => Some(suitable.clone().find(|at| times.contains(&at.time()))),
            _ => None,
        });
        offered.collect::<Option<Vec<_>>>()?.first().map(|at| **at)
    }
}
