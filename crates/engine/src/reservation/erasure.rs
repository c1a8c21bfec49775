//! What is left of a reservation once its guest is erased.
//!
//! Every field is named here, with no `..`, so a new field does not compile until somebody has
//! said whether it is personal.

use jiff::Timestamp;

use crate::{
    card::Guarantee,
    guest::Contact,
    remote::RemoteBooking,
    reservation::{Answers, Consents, Extras, Reservation},
    values::{CallerId, Digest, Labels, Line},
};

impl Reservation {
    /// The reservation with nothing that is about a person. It still counts in the reports.
    pub fn erased(self, now: Timestamp) -> Reservation {
        Reservation {
            // Personal, or a way to find the person or to reach them.
            gpid: None,
            contact: Contact::default(),
            notes: None,
            external_reference: None,
            made_by: CallerId::stored("erased"),
            source: Line::stored("Erased"),
            manage_digest: Digest([0; 32]),
            reminds: false,
            // Its link ends with the guest, so it could never be paid.
            payment_request: None,
            undo_point: None,

            // Personal in part.
            extras: self.extras.erased(),
            guarantee: self.guarantee.map(Guarantee::erased),
            remote: self.remote.map(RemoteBooking::erased),

            // Not personal.
            number: self.number,
            rid: self.rid,
            sitting: self.sitting,
            state: self.state,
            seated_at: self.seated_at,
            visit: self.visit,
            confirmed_at: self.confirmed_at,
            terms: self.terms,
            fee: self.fee,
            revision: self.revision,
            created_at: self.created_at,
            updated_at: now,
            reseated_at: self.reseated_at,
            stranding: self.stranding,
        }
    }
}

impl Extras {
    fn erased(self) -> Extras {
        Extras {
            // Personal.
            special_request: None,
            allergies: Labels::default(),
            dietary: Labels::default(),
            needs: Labels::default(),
            answers: Answers::default(),
            language: None,
            consents: Consents::default(),

            // Not personal.
            upgrades: self.upgrades,
        }
    }
}

impl Guarantee {
    fn erased(self) -> Guarantee {
        Guarantee { card: None, paid_upgrades: self.paid_upgrades }
    }
}

impl RemoteBooking {
    /// An order that has had no answer is dropped too, since looking it up needs the guest's details.
    fn erased(self) -> RemoteBooking {
        RemoteBooking {
            link: None,
            pending: None,
            warnings: Vec::new(),
            id: self.id,
            reference: self.reference,
        }
    }
}
