//! Runs every grammar over a message's statements, and turns what they find into acts.

use jiff::civil::Date;

use super::{
    act::{Act, Cancelling, Change, Name, Pick, Question, Topic},
    called_off, cancelling,
    clauses::Clause,
    flexibility, picks, refusals, relative, waiting,
};
use crate::{
    Context, Detail, Doubt, Preferences, Reading, Request, Stage, Window, consent::is_thanks,
    details, slots, text::Sentence,
};

pub(super) struct Findings {
    pub reading: Reading,
    details: Vec<Detail>,
    restaurants: Vec<Change>,
    /// These yield to a value that the message states.
    open_changes: Vec<Change>,
    pointer: Option<Pick>,
    cancelling: Option<Cancelling>,
    adds_table: bool,
    goes_elsewhere: bool,
}

impl Findings {
    pub(super) fn of(s: &mut Sentence, clauses: &[Clause], context: &Context) -> Findings {
        let mut reading = Reading::default();
        let details = details::find(s, context, &mut reading.doubts);
        let restaurants = picks::restaurants(s, context);
        let mut open_changes = match context.stage {
            Stage::Searching => Vec::new(),
            _ => relative::find(s, clauses, &mut reading.doubts),
        };
        open_changes.extend(flexibility::find(s, context));
        let pointer = picks::pointer(s, context);
        let unclaimed = s.clone();
        called_off::claim(s);
        slots::find(s, context, &mut reading);
        let (all, requests) = (0..s.len(), &mut reading.requests);
        if refusals::gives_up(&unclaimed, all.clone()) && !requests.contains(&Request::Decline) {
            requests.push(Request::Decline);
        }
        let leaves_list =
            context.stage == Stage::Settled && waiting::leaves(&unclaimed, all.clone());
        if leaves_list {
            requests.retain(|request| !matches!(request, Request::Waitlist | Request::MoreOptions));
        } else if context.stage == Stage::Choosing && waiting::joins(&unclaimed, all) {
            requests.push(Request::Waitlist);
        }
        let cancelling = cancelling::cancelling(&unclaimed, requests.contains(&Request::Cancel));
        Findings {
            cancelling: cancelling.or(leaves_list.then_some(Cancelling::Implied)),
            adds_table: cancelling::adds_table(&unclaimed),
            goes_elsewhere: cancelling::goes_elsewhere(&unclaimed) && !leaves_list,
            reading,
            details,
            restaurants,
            open_changes,
            pointer,
        }
    }

    pub(super) fn changes_table(&self) -> bool {
        let Reading { date, time, window, party_size, .. } = self.reading;
        let has_value =
            date.is_some() || time.is_some() || window.is_some() || party_size.is_some();
        has_value || !self.open_changes.is_empty() || self.cancelling.is_some()
    }

    /// Whether it changes the day or the time, and says nothing of the party's size.
    pub(super) fn changes_time_only(&self) -> bool {
        let counts_people = self.open_changes.iter().any(|it| matches!(it, Change::MorePeople(_)));
        self.changes_table()
            && self.cancelling.is_none()
            && self.reading.party_size.is_none()
            && !counts_people
    }

    /// Takes over what a remark may still say once its numbers and names are set aside.
    pub(super) fn keep_needs_of(&mut self, with_remarks: Findings) {
        let Preferences { cuisines, excluded_cuisines, budget, .. } =
            self.reading.preferences.clone();
        self.reading.preferences =
            Preferences { cuisines, excluded_cuisines, budget, ..with_remarks.reading.preferences };
        let doubts = with_remarks.reading.doubts.into_iter();
        if !self.reading.doubts.contains(&Doubt::Allergy) {
            self.reading.doubts.extend(doubts.filter(|doubt| *doubt == Doubt::Allergy));
        }
        self.details = with_remarks.details;
        self.cancelling = self.cancelling.or(with_remarks.cancelling);
        let requests = with_remarks.reading.requests.into_iter();
        self.reading
            .requests
            .extend(requests.filter(|it| matches!(it, Request::DropNotes | Request::SendRequest)));
    }

    pub(super) fn add_acts(
        mut self,
        acts: &mut Vec<Act>,
        s: &Sentence,
        clauses: &[Clause],
        today: Date,
    ) {
        let changes = self.changes(s, clauses, today);
        acts.extend(self.details.into_iter().map(Act::Identify));
        let Reading { preferences, choice, requests, mut doubts, .. } = self.reading;
        if !preferences.allergies.is_empty() {
            doubts.retain(|doubt| *doubt != Doubt::Allergy);
        }
        let has_shift = changes.iter().any(|it| {
            matches!(it, Change::MinutesLater(_) | Change::DaysLater(_) | Change::FinishBy(_))
        });
        let position = choice.as_ref().and_then(|choice| choice.position);
        let has_question = acts.iter().any(|act| matches!(act, Act::Ask(_)));
        let is_thanking = (0..s.len()).any(|at| is_thanks(s, at));
        let mut is_only_asked_about = false;
        for request in requests {
            let topic = match request {
                Request::Cancel => continue,
                Request::Earlier | Request::Later if has_shift => continue,
                Request::Details if has_question => continue,
                Request::Details if !changes.is_empty() || is_thanking => continue,
                Request::Details => Topic::Description,
                Request::Photos => Topic::Photos,
                _ => {
                    acts.push(Act::Request(request));
                    continue;
                }
            };
            is_only_asked_about = true;
            acts.push(Act::Ask(Question { topic, position, restaurant: None }));
        }
        let pick = choice.map(Pick::Listed).or(self.pointer).filter(|_| !is_only_asked_about);
        acts.extend(changes.into_iter().map(Act::Change));
        acts.extend((!preferences.is_empty()).then_some(Act::Wish(preferences)));
        acts.extend(pick.map(Act::Choose));
        acts.extend(self.cancelling.map(Act::Cancel));
        acts.extend(self.adds_table.then_some(Act::AddTable));
        acts.extend(self.goes_elsewhere.then_some(Act::GoElsewhere));
        acts.extend(doubts.into_iter().map(Act::Clarify));
    }

    /// The changes, with the doubts that are really a choice of days or times taken out of `reading`.
    fn changes(&mut self, s: &Sentence, clauses: &[Clause], today: Date) -> Vec<Change> {
        let reading = &mut self.reading;
        let (mut days, mut window) = (reading.date.map(|date| vec![date]), reading.window);
        let has_count = self.open_changes.iter().any(|it| matches!(it, Change::MorePeople(_)));
        reading.doubts.retain(|doubt| match doubt {
            Doubt::Date(dates) if reading.would_take_any_date && dates.len() > 1 => {
                days = Some(dates.clone());
                false
            }
            Doubt::Time(times) if times.len() > 1 => {
                window = Some(Window {
                    from: times.iter().min().copied(),
                    to: times.iter().max().copied(),
                });
                false
            }
            Doubt::PartySize(sizes) => {
                !(sizes.is_empty() && (has_count || reading.party_size.is_some()))
            }
            _ => true,
        });
        let time = (reading.time.map(Change::Time))
            .or(window.map(Change::Window))
            .or(reading.finish_by.map(Change::FinishBy));
        let (has_day, has_time) = (days.is_some(), time.is_some());
        let has_other_day = days.as_ref().is_some_and(|days| *days != [today]);
        let open = self.open_changes.drain(..).filter(|change| match change {
            Change::AnyDay | Change::Days(_) | Change::DaysLater(_) => !has_day,
            Change::AnyTime | Change::EarliestTime => !has_time && reading.meal.is_none(),
            Change::MinutesLater(_) => !has_time,
            Change::Now => !has_time && !has_other_day,
            _ => reading.party_size.is_none(),
        });
        let mut changes: Vec<Change> = open.collect();
        let has_time = has_time
            || changes.iter().any(|it| matches!(it, Change::Now | Change::MinutesLater(_)));
        let name = |name: String| {
            let has_it = |clause: &&Clause| {
                name.split(", ").any(|it| s.typed(clause.span.clone()).contains(it))
            };
            let sentence = clauses.iter().find(has_it).map(|clause| clause.sentence);
            let mut own = clauses.iter().filter(|clause| Some(clause.sentence) == sentence);
            let span =
                own.next().map(|first| first.span.start..own.next_back().unwrap_or(first).span.end);
            Name { said: s.typed(span.unwrap_or(0..s.len())).trim().into(), name }
        };
        let stated = [
            days.map(Change::Days),
            time.or(reading.meal.filter(|_| !has_time).map(Change::Meal)),
            reading.party_size.map(Change::PartySize),
            reading.place.take().map(name).map(Change::Place),
            reading.restaurant.take().map(name).map(Change::Restaurant),
        ];
        changes.extend(stated.into_iter().flatten().chain(self.restaurants.drain(..)));
        changes
    }
}
