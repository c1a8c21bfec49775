//! Answers a question about a restaurant. It claims only what the venue's file says.

use std::sync::Arc;

use jiff::civil::{Date, Weekday};
use maitre_booking::{MenuView, unmet};
use maitre_engine::{Day, Shift, Venue, Wishes};
use maitre_language::{Criterion, Subject, Topic, keywords};
use maitre_places::Point;
use maitre_reservations::Place;
use maitre_runtime::Core;

use crate::{
    venue_match,
    wording::{Wording, paragraph, say},
};

/// Words answers, for a diner at `place`.
pub(crate) struct Answerer<'a> {
    pub core: &'a Core,
    pub wording: Wording,
    pub place: Option<&'a Place>,
    /// The day that the diner wants, if they have said.
    pub day: Option<Day>,
}

impl Answerer<'_> {
    pub(crate) fn about(&self, venue: &Venue, topic: &Topic) -> String {
        let (wording, file, name) = (self.wording, &venue.file, &venue.file.name);
        let (answer, unknown) = match topic {
            Topic::Address => (
                file.address
                    .on_one_line()
                    .map(|it| say!(wording, "address", restaurant = name, address = it)),
                "address-unknown",
            ),
            Topic::Phone => (
                file.phone.as_ref().map(|it| say!(wording, "phone", restaurant = name, phone = it)),
                "phone-unknown",
            ),
            Topic::Price => (
                self.set_menus(venue).filter(|_| self.day.is_some()).or_else(|| {
                    let usual = price(venue);
                    let usual =
                        usual.map(|it| say!(wording, "price", restaurant = name, price = it));
                    usual.or_else(|| self.set_menus(venue))
                }),
                "price-unknown",
            ),
            Topic::Hours(date) => (self.hours(venue, *date), "hours-unknown"),
            Topic::Cuisine => (self.cuisine(venue), "cuisine-unknown"),
            Topic::Menu => {
                let link = file.menu_url.iter();
                let link = link.map(|it| say!(wording, "menu", restaurant = name, link = it));
                let all = paragraph(self.set_menus(venue).into_iter().chain(link));
                (Some(all).filter(|it| !it.is_empty()), "menu-unknown")
            }
            Topic::Photos => (
                file.photos.first().map(|it| {
                    say!(wording, "photo", restaurant = name, link = self.core.image_url(it))
                }),
                "photo-unknown",
            ),
            Topic::Distance => (self.distance(venue), "distance-unknown"),
            Topic::Fees => return self.fees(venue),
            Topic::Other(subject) => return self.subject(venue, subject),
            Topic::Description | Topic::Best(_) | Topic::Booking | Topic::Help => {
                (Some(self.description(venue)).filter(|it| !it.is_empty()), "cuisine-unknown")
            }
        };
        let unknown = || say!(wording, unknown, restaurant = name);
        match answer {
            // Diners who ask for the menu often want to know the kind of food.
            None if *topic == Topic::Menu => {
                paragraph([unknown()].into_iter().chain(self.cuisine(venue)))
            }
            answer => answer.unwrap_or_else(unknown),
        }
    }

    /// The best of `venues`, which come best first, and the sentence that names it.
    pub(crate) fn best<'v>(
        &self,
        venues: &'v [Arc<Venue>],
        criterion: Criterion,
    ) -> Option<(&'v Arc<Venue>, String)> {
        let priced =
            venues.iter().filter_map(|it| Some((it.file.price_per_person?.rounded_up(), it)));
        let (key, venue) = match criterion {
            Criterion::Cheapest => ("cheapest", priced.min_by_key(|(price, _)| *price)?.1),
            Criterion::Dearest => ("dearest", priced.min_by_key(|(price, _)| -price)?.1),
            Criterion::Nearest => {
                let placed = venues.iter().filter_map(|venue| Some((self.km(venue)?, venue)));
                ("nearest", placed.min_by(|one, other| one.0.total_cmp(&other.0))?.1)
            }
            Criterion::Recommended => ("recommended", venues.first()?),
        };
        let (price, km) = (price(venue).unwrap_or_default(), self.km(venue).unwrap_or_default());
        let (name, km) = (&venue.file.name, format!("{km:.1}"));
        Some((venue, say!(self.wording, key, restaurant = name, price = price, km = km)))
    }

    fn km(&self, venue: &Venue) -> Option<f64> {
        let address = &venue.file.address;
        let point = Point::from_degrees(address.latitude?.0, address.longitude?.0);
        Some(point.km_to(self.place?.point?))
    }

    fn distance(&self, venue: &Venue) -> Option<String> {
        let (km, place) = (format!("{:.1}", self.km(venue)?), &self.place?.label);
        Some(say!(self.wording, "distance", restaurant = venue.file.name, km = km, place = place))
    }

    /// The menus of the diner's day, or else of the usual shifts, with their prices.
    fn set_menus(&self, venue: &Venue) -> Option<String> {
        let shifts: Vec<&Shift> = match self.day {
            Some(day) => venue.file.shifts_on(day).collect(),
            None => venue.file.shifts.iter().collect(),
        };
        let menus = shifts.into_iter().filter_map(|shift| shift.menu.as_ref());
        let mut said: Vec<_> =
            menus.map(|it| self.wording.menu(&MenuView::new(it, venue))).collect();
        said.dedup();
        (!said.is_empty()).then(|| paragraph(said))
    }

    fn cuisine(&self, venue: &Venue) -> Option<String> {
        let cuisine = venue.file.cuisine.as_ref()?;
        Some(say!(self.wording, "cuisine", restaurant = venue.file.name, cuisine = cuisine))
    }

    fn description(&self, venue: &Venue) -> String {
        let says = |words: String| {
            say!(self.wording, "venue-says", restaurant = venue.file.name, words = words)
        };
        let own = venue.file.description.as_deref().map(|words| says(sentence(words)));
        let tags = || self.listed_as(venue, venue.file.tags.iter().map(|tag| &**tag).collect());
        paragraph(self.cuisine(venue).into_iter().chain(own.or_else(tags)))
    }

    fn listed_as(&self, venue: &Venue, tags: Vec<&str>) -> Option<String> {
        let tags = self.wording.all_of(tags.into_iter().map(|tag| self.wording.word(tag)));
        (!tags.is_empty())
            .then(|| say!(self.wording, "listed-as", restaurant = venue.file.name, tags = tags))
    }

    fn fees(&self, venue: &Venue) -> String {
        let (wording, name) = (self.wording, &venue.file.name);
        match wording.fee_rates(&venue.terms) {
            rates if !rates.is_empty() => format!("{name}: {rates}"),
            _ if venue.provider().is_some() => say!(wording, "own-policy"),
            // A shift or a menu may still ask for money, which the summary then names.
            _ if venue.file.takes_cards() => say!(wording, "fees-vary", restaurant = name),
            _ => say!(wording, "no-fees-at", restaurant = name),
        }
    }

    /// The venue's facts on a subject, or failing those whatever else its file says of it.
    fn subject(&self, venue: &Venue, subject: &Subject) -> String {
        let (wording, file, name) = (self.wording, &venue.file, &venue.file.name);
        let is_about = |text: &str| keywords(text).iter().any(|it| subject.keywords.contains(it));
        let fact = (file.facts.iter().find(|fact| is_about(&fact.topic)))
            .or_else(|| file.facts.iter().find(|fact| is_about(&fact.text)))
            .map(|it| {
                let (topic, words) = (it.topic_in_words(), sentence(&it.text));
                say!(wording, "fact", restaurant = name, topic = topic, words = words)
            });
        let cannot = unmet(venue, &subject.keywords.iter().map(String::as_str).collect::<Vec<_>>());
        let cannot = (!cannot.is_empty()).then(|| {
            say!(wording, "cannot-cater-for", restaurant = name, needs = cannot.join(", "))
        });
        let listed = || {
            let labels = file.tags.iter().chain(&file.cuisine).map(Wishes::tag);
            self.listed_as(venue, labels.filter(|tag| is_about(tag)).collect())
        };
        let area = || {
            let area = subject.keywords.iter().find_map(|it| venue_match::area_for(venue, it))?;
            Some(say!(wording, "has-area", restaurant = name, area = area))
        };
        let has_access = is_about("wheelchair") && venue.has_accessible_table();
        let known = Some(paragraph(cannot.into_iter().chain(fact))).filter(|it| !it.is_empty());
        let answer = (known.or_else(listed).or_else(area))
            .or_else(|| has_access.then(|| say!(wording, "has-access", restaurant = name)));
        answer.unwrap_or_else(|| {
            let subject = wording.quotes([&subject.typed]);
            say!(wording, "subject-unknown", restaurant = name, subject = subject)
        })
    }

    fn hours(&self, venue: &Venue, date: Option<Date>) -> Option<String> {
        let (wording, name) = (self.wording, &venue.file.name);
        if venue.provider().is_some() || venue.file.shifts.is_empty() {
            return None;
        }
        let Some(day) = date.and_then(|date| Day::try_from(date).ok()) else {
            return Some(self.weekly_hours(venue));
        };
        let (ranges, day) = (self.ranges(venue.file.shifts_on(day)), wording.day(day));
        if ranges.is_empty() {
            return Some(say!(wording, "closed-on-day", restaurant = name, day = day));
        }
        let hours =
            say!(wording, "hours-on", days = say!(wording, "on-day", day = day), hours = ranges);
        Some(say!(wording, "hours", restaurant = name, hours = hours))
    }

    fn weekly_hours(&self, venue: &Venue) -> String {
        let wording = self.wording;
        let week = Weekday::Monday.cycle_forward().zip(maitre_engine::Weekday::all());
        let week: Vec<(String, String)> = week
            .map(|(day, own)| {
                let shifts = venue.file.shifts.iter().filter(|shift| shift.days.contains(&own));
                (wording.weekday(day), self.ranges(shifts))
            })
            .collect();
        let runs = week.chunk_by(|one, next| one.1 == next.1).filter(|run| !run[0].1.is_empty());
        let open = runs.map(|run| {
            let days = match run {
                _ if run.len() == week.len() => say!(wording, "every-day"),
                [first, _, .., last] => {
                    say!(wording, "weekdays-from-to", first = first.0, last = last.0)
                }
                _ => wording.all_of(run.iter().map(|(day, _)| day.clone())),
            };
            say!(wording, "hours-on", days = days, hours = run[0].1)
        });
        let hours = open.collect::<Vec<_>>().join("; ");
        let closed =
            week.iter().filter(|(_, ranges)| ranges.is_empty()).map(|(day, _)| day.clone());
        let closed = Some(wording.all_of(closed)).filter(|days| !days.is_empty());
        let closed = closed.map(|days| say!(wording, "closed-weekdays", days = days));
        let open = say!(wording, "hours", restaurant = venue.file.name, hours = hours);
        paragraph([open].into_iter().chain(closed))
    }

    fn ranges<'s>(&self, shifts: impl Iterator<Item = &'s Shift>) -> String {
        self.wording.all_of(shifts.map(|shift| {
            say!(
                self.wording,
                "hours-range",
                first = shift.first_seating,
                last = shift.last_seating
            )
        }))
    }
}

fn price(venue: &Venue) -> Option<String> {
    Some(format!("{} {}", venue.file.price_per_person?.rounded_up(), venue.currency()))
}

/// A venue's text on one line, with a mark at its end.
fn sentence(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.ends_with(['.', '!', '?']) { line } else { line + "." }
}
