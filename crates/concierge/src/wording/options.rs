//! A page of options in words.

use maitre_engine::{LocalTime, PartySize};

use crate::{
    requirements::When,
    turn::ListedOption,
    wording::{Wording, clock, paragraph, say},
};

/// More times than these in one day are given as a range.
const MOST_TIMES_ALONE: usize = 5;
const MOST_TIMES_IN_LIST: usize = 3;

/// The times that are worth saying: only the one that was asked for, wherever that is free.
fn times_to_say(option: &ListedOption, when: Option<When>) -> Vec<LocalTime> {
    let all = option.available_times.iter().map(|time| time.date_time);
    let is_wanted = |at: &LocalTime| when == Some(When::At(at.wall_clock().1));
    match all.clone().any(|at| is_wanted(&at)) {
        true => all.filter(is_wanted).collect(),
        false => all.collect(),
    }
}

impl Wording {
    /// Names each option and its times, and asks for a choice. `more` are on later pages.
    pub(crate) fn options(
        self,
        options: &[ListedOption],
        more: usize,
        party: PartySize,
        when: Option<When>,
    ) -> String {
        let times: Vec<_> = options.iter().map(|option| times_to_say(option, when)).collect();
        let people = self.people(party);
        if let ([option], [times]) = (options, &times[..]) {
            let when = self.days_and_times(times, MOST_TIMES_ALONE);
            return paragraph([
                say!(self, "option-alone", restaurant = option.name, people = people, when = when),
                say!(self, if times.len() == 1 { "ask-take-it" } else { "ask-which-time" }),
            ]);
        }
        let mut days = times.iter().flatten().map(|at| at.date());
        let only_day = days.next().filter(|first| days.all(|day| day == *first));
        let count = options.len() + more;
        let mut sentences = vec![match only_day.map(|day| self.day(day)) {
            Some(day) => {
                say!(self, "options-found-on-day", count = count, people = people, day = day)
            }
            None => say!(self, "options-found", count = count, people = people),
        }];
        for (number, (option, times)) in (1..).zip(options.iter().zip(&times)) {
            let when = match only_day {
                Some(_) => self.times_of_day(times, MOST_TIMES_IN_LIST),
                None => self.days_and_times(times, MOST_TIMES_IN_LIST),
            };
            let name = &option.name;
            sentences.push(say!(
                self,
                "option-numbered",
                number = number,
                restaurant = name,
                when = when
            ));
        }
        sentences.extend((more > 0).then(|| say!(self, "options-more", count = more)));
        sentences.push(say!(self, "ask-which-option"));
        paragraph(sentences)
    }

    fn days_and_times(self, times: &[LocalTime], most: usize) -> String {
        let days = times.chunk_by(|one, next| one.date() == next.date());
        self.one_of(days.map(|times| self.on_day(times[0].date(), &self.times_of_day(times, most))))
    }

    fn times_of_day(self, times: &[LocalTime], most: usize) -> String {
        match times {
            [first, .., last] if times.len() > most => {
                let [first, last] = [first, last].map(|at| clock(at.wall_clock().1));
                say!(self, "between-times", first = first, last = last)
            }
            _ => self.at_times(times),
        }
    }
}
