//! A conversation's place on a waitlist, or its request to the staff.

use maitre_booking::{EnquiryView, OfferView};
use maitre_engine::{EnquiryId, EnquiryKind, EnquiryState, OrBlank};
use maitre_reservations::GetEnquiry;
use maitre_runtime::{Code, Query, Reader, Result, Secret};
use serde::{Deserialize, Serialize};

use crate::{
    booking::TableOrder,
    conversation::{Conversation, Proposal},
    wording::{Tense, Wording, paragraph, say},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SentEnquiry {
    pub id: EnquiryId,
    pub kind: EnquiryKind,
    pub restaurant: String,
    pub slot: TableOrder,
    /// It counts only once the diner has followed a link.
    pub is_unconfirmed: bool,
    pub offer: Option<OfferView>,
}

impl From<EnquiryView> for SentEnquiry {
    fn from(view: EnquiryView) -> SentEnquiry {
        let EnquiryView { rid, date_time: at, party_size: party, area, extras, .. } = view;
        SentEnquiry {
            id: view.enquiry_id,
            kind: view.kind,
            restaurant: view.venue_name,
            slot: TableOrder { rid, at, party, area, extras },
            is_unconfirmed: view.state == EnquiryState::Unconfirmed,
            offer: view.offer,
        }
    }
}

impl SentEnquiry {
    /// The table that is held for the party, if there is one.
    pub(crate) fn offered_table(&self) -> Option<TableOrder> {
        Some(TableOrder { at: self.offer.as_ref()?.date_time, ..self.slot.clone() })
    }

    pub(crate) fn describe_withdrawn(&self, wording: Wording) -> String {
        let key =
            if self.kind == EnquiryKind::Request { "request-withdrawn" } else { "left-waitlist" };
        say!(wording, key, restaurant = self.restaurant)
    }

    pub(crate) fn describe(&self, wording: Wording) -> String {
        let (key, slot) = match self.offered_table() {
            Some(offered) => ("offer-open", offered),
            None if self.is_unconfirmed => ("enquiry-unconfirmed", self.slot.clone()),
            None if self.kind == EnquiryKind::Request => ("request-sent", self.slot.clone()),
            None => ("waiting", self.slot.clone()),
        };
        let table = wording.table(&self.restaurant, &slot);
        paragraph([say!(wording, key, table = table), wording.needs(&slot.extras, Tense::Past)])
    }
}

/// How an enquiry stands. None if it has been erased.
pub(crate) fn read_enquiry(
    reader: &mut Reader,
    enquiry_id: EnquiryId,
    token: &Secret,
) -> Result<Option<EnquiryView>> {
    match (GetEnquiry { enquiry_id, manage_token: OrBlank(Some(token.clone())) }).run(reader) {
        Err(error) if error.code == Code::NotFound => Ok(None),
        found => found.map(Some),
    }
}

impl Conversation {
    /// Stores the enquiry's current state. If it has ended or lost its offer, gives what to tell
    /// the diner.
    pub(crate) fn update_enquiry(&mut self, view: Option<EnquiryView>) -> Option<String> {
        let (known, wording) = (self.enquiry.take()?, self.wording());
        let (state, number) = view.as_ref().map(|it| (it.state, it.confirmation_number)).unzip();
        self.enquiry = view.filter(|view| view.state.is_pending()).map(SentEnquiry::from);
        let offered =
            |enquiry: &SentEnquiry| enquiry.offer.as_ref().map(|it| (it.date_time, it.terms));
        let has_lapsed =
            offered(&known).is_some() && self.enquiry.as_ref().and_then(offered) != offered(&known);
        if has_lapsed && matches!(self.proposal, Some(Proposal::Offer)) {
            (self.proposal, self.status) = (None, self.resting_status());
        }
        let (restaurant, own) = (&known.restaurant, self.booking.as_ref().map(|it| it.number));
        match (state, number.flatten()) {
            (_, Some(number)) if Some(number) == own => None,
            (_, Some(n)) => {
                Some(say!(wording, "enquiry-booked", restaurant = restaurant, number = n))
            }
            (Some(EnquiryState::Declined), _) => {
                Some(say!(wording, "enquiry-declined", restaurant = restaurant))
            }
            _ if self.enquiry.is_none() => {
                Some(say!(wording, "enquiry-ended", restaurant = restaurant))
            }
            _ => has_lapsed.then(|| say!(wording, "offer-lapsed")),
        }
    }

    /// Whether the conversation is about nothing but its enquiry.
    pub(crate) fn is_only_waiting(&self) -> bool {
        self.enquiry.is_some()
            && self.booking.is_none()
            && self.possible_booking().is_none()
            && self.options.is_empty()
            && matches!(self.proposal, None | Some(Proposal::Offer))
    }
}
