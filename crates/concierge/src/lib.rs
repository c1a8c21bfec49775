//! The concierge: from a diner's words to a confirmed table, in a stored conversation.

mod concerns;
mod conversation;
mod dialogue;
mod fit;
mod naming;
mod operations;
mod options;
mod orders;
mod place;
mod turn;

pub use conversation::{
    ConversationStatus, ConversationView, DinerDetails, TableOrder, Understood,
};
pub use dialogue::booking::look_up_lost_orders;
pub use operations::{
    CancelConversation, CreateReservation, GetReservationOption, ListReservationOptions,
    LocationQuery, OptionDetails, OptionPage, PollReservation, SendReservationMessage,
};
pub use orders::{Answer, DirectSender, Order, OrderSender, Receipt, Unanswered};
pub use turn::{
    Cancellation, Confirmation, ListedOption, Location, OfferedTime, Prompt, Trouble, Turn, Words,
};
