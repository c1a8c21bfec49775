//! The concierge: from a diner's words to a confirmed table, in a stored conversation.

mod conversation;
mod dialogue;
mod diner;
mod health;
mod operations;
mod options;
mod orders;
mod restaurant_names;
mod turn;
mod venue_match;
mod view;

pub use conversation::{ConversationStatus, TableOrder};
pub use dialogue::lost_orders::look_up_lost_orders;
pub use diner::DinerDetails;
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
