//! The concierge: from a diner's words to a confirmed table, in a stored conversation.
//!
//! `maitre_language` reads each message into acts, which make one `Intent`. `dialogue` applies it
//! to the `Conversation`, `policy` picks one `Step`, and `dialogue` carries that out. `wording`
//! words the reply in the diner's language.

mod answers;
mod booking;
mod conversation;
mod dialogue;
mod diner;
mod enquiry;
mod intent;
mod operations;
mod options;
mod orders;
mod policy;
mod requirements;
mod turn;
mod venue_match;
mod view;
mod wording;

pub use booking::TableOrder;
pub use conversation::ConversationStatus;
pub use dialogue::lost_orders::look_up_lost_orders;
pub use diner::{DinerDetails, GuestDetails};
pub use operations::{
    reads::{
        GetReservationOption, ListReservationOptions, OptionDetails, OptionPage, PollReservation,
    },
    writes::{CancelConversation, CreateReservation, LocationQuery, SendReservationMessage},
};
pub use orders::{Answer, DirectSender, Order, OrderSender, Receipt, Unanswered};
pub use turn::{
    Cancellation, Confirmation, ListedOption, Location, OfferedTime, Prompt, Trouble, Turn, Words,
};
pub use view::{ConversationView, Understood};
