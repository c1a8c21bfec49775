//! Why a search did not find what was asked for, and what else the diner can try.

use maitre_engine::{EnquiryKind, LocalTime, Reason, Rid, Venue};
use maitre_payments::card_processor;
use maitre_runtime::{Reader, Result};

use crate::{
    conversation::OfferedVenue,
    options::{SearchCriteria, SearchResult, ranking::RankedVenue},
    venue_match,
    wording::say,
};

/// Why one venue has no table.
#[derive(Clone, Copy, PartialEq)]
enum Lack {
    Refused(Reason),
    CannotCater,
    /// It needs a card, and this server takes none.
    Card,
}

impl Lack {
    fn message_key(self) -> &'static str {
        match self {
            Lack::Refused(Reason::Closed | Reason::BetweenSeatings) => "why-closed",
            Lack::Refused(Reason::AreaClosed) => "why-area-closed",
            Lack::Refused(Reason::LoneSeat) => "why-lone-seat",
            Lack::Refused(Reason::Past) => "why-past",
            Lack::Refused(Reason::TooSoon) => "why-too-soon",
            Lack::Refused(Reason::SameDay) => "why-same-day",
            Lack::Refused(Reason::Stopped) => "why-stopped",
            Lack::Refused(Reason::TooFar) => "why-too-far",
            Lack::Refused(Reason::MembersOnly) => "why-members",
            Lack::Refused(Reason::Pacing | Reason::Covers | Reason::Full) => "why-full",
            Lack::Refused(Reason::RequestOnly) => "why-request",
            Lack::Refused(Reason::WrongTables | Reason::PartySize) => "why-party-size",
            Lack::CannotCater => "cannot-cater",
            Lack::Card => "why-card",
        }
    }

    fn remedy(self) -> Option<EnquiryKind> {
        match self {
            Lack::Refused(reason) if reason.is_for_lack_of_room() => Some(EnquiryKind::Waitlist),
            Lack::Refused(Reason::RequestOnly | Reason::PartySize) | Lack::Card => {
                Some(EnquiryKind::Request)
            }
            _ => None,
        }
    }
}

impl SearchCriteria {
    fn lack(&self, reader: &Reader, venue: &Venue) -> Result<Option<Lack>> {
        if self.changing.is_none() && venue_match::is_ruled_out(venue, &self.requirements) {
            return Ok(Some(Lack::CannotCater));
        }
        let lacks_card = card_processor(reader.core).is_err() && venue.terms.needs_card(self.party);
        let refused = self.why_not(reader, venue, false)?.map(Lack::Refused);
        Ok(refused.or(lacks_card.then_some(Lack::Card)))
    }

    /// For a search in which no venue has a time near the one asked for.
    pub(super) fn explain_lack(
        &self,
        reader: &Reader,
        ranked: &[RankedVenue],
        result: &mut SearchResult,
    ) -> Result<()> {
        let mut lacks = Vec::new();
        for RankedVenue { rid, .. } in ranked {
            let venue = reader.venue_by_rid(*rid)?;
            lacks.extend(self.lack(reader, &venue)?.map(|lack| (lack, venue)));
        }
        let is_full = lacks.iter().any(|(lack, _)| lack.remedy() == Some(EnquiryKind::Waitlist));
        let takes_request = |(lack, _): &&(Lack, _)| lack.remedy() == Some(EnquiryKind::Request);
        let is_by_request = |(lack, _): &&(Lack, _)| *lack == Lack::Refused(Reason::RequestOnly);
        let worth_naming = (lacks.first().filter(|_| ranked.len() == 1))
            .or(lacks.iter().find(is_by_request))
            .or(lacks.iter().find(takes_request).filter(|_| result.choices.is_empty()));
        if let Some((lack, venue)) = worth_naming {
            result.remarks.push(say!(
                self.wording,
                lack.message_key(),
                restaurant = venue.file.name
            ));
            result.remarks.extend(self.opening(venue, *lack));
            let areas = self.free_opt_in_areas(reader, venue)?;
            let areas = self.wording.one_of(areas.iter().map(ToString::to_string));
            result
                .remarks
                .extend((!areas.is_empty()).then(|| say!(self.wording, "hint-area", area = areas)));
            let least = venue.minimum_spend(self.area_to_request(venue).as_ref());
            result.remarks.extend(least.map(|it| say!(self.wording, "minimum-spend", amount = it)));
            self.suggest(reader, venue, lack.remedy(), result);
        } else if !result.choices.is_empty() {
            result.remarks.push(say!(self.wording, "nearest-times"));
            result.remarks.extend(is_full.then(|| say!(self.wording, "hint-waitlist")));
        }
        Ok(())
    }

    /// When the day that was asked for opens, if it is too far ahead.
    fn opening(&self, venue: &Venue, lack: Lack) -> Option<String> {
        let (Lack::Refused(why), Some(&day)) = (lack, self.days.first()) else { return None };
        let at = venue.opens_at(LocalTime::after(day, 12 * 60), why)?;
        Some(say!(self.wording, "opens-at", day = self.wording.day(at.date()), time = at.clock()))
    }

    /// For a search at one venue, which may have times near the one asked for but not that one.
    pub(super) fn explain_other_times(
        &self,
        reader: &Reader,
        rid: Rid,
        result: &mut SearchResult,
    ) -> Result<()> {
        let mut offered = result.choices.iter().flat_map(OfferedVenue::times);
        if self.exact_time().is_none_or(|wanted| offered.any(|at| at == wanted)) {
            return Ok(());
        }
        drop(offered);
        let venue = reader.venue_by_rid(rid)?;
        result.remarks.push(say!(self.wording, "time-not-free"));
        let remedy = self.why_not(reader, &venue, true)?.and_then(|it| Lack::Refused(it).remedy());
        self.suggest(reader, &venue, remedy, result);
        Ok(())
    }

    fn suggest(
        &self,
        reader: &Reader,
        venue: &Venue,
        remedy: Option<EnquiryKind>,
        result: &mut SearchResult,
    ) {
        let Some(kind) = remedy.filter(|_| self.changing.is_none() && self.days.len() == 1) else {
            return;
        };
        result.enquiry = Some((kind, OfferedVenue::unsearched(reader, venue)));
        let hint = if kind == EnquiryKind::Waitlist { "hint-waitlist" } else { "hint-request" };
        if !result.choices.is_empty() {
            result.remarks.push(say!(self.wording, hint));
        }
    }
}
