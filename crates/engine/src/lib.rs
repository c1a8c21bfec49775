//! Maitre's rules. Nothing here reads a clock, a file or a socket: callers hand in the time.
//! Nothing here writes a sentence: refusals are values, which `maitre-text` puts into words.

mod bill;
mod book;
mod card;
mod diner;
mod enquiry;
mod guest;
mod hold;
mod reason;
mod remote;
mod repricing;
mod reservation;
mod shift_plan;
mod terms;
mod values;
mod venue;
mod wishes;
mod yaml;

pub use bill::{Bill, BillItem, BillItemKind, ItemPrice};
pub use book::{
    Alert, Ask, Availability, Channel, DayBook, Entry, EntryId, Findings, LONGEST_WAIT_MINUTES,
    Move, Placement, Question, Refit, Request, Search, SearchSteps, Service, Solver, Unsolved,
};
pub use card::{Card, CardFace, Guarantee};
pub use diner::{ALLERGENS, DIETS, Diner, DinerAddress, Preferences, in_vocabulary};
pub use enquiry::{
    BookingToConfirm, Enquiry, EnquiryKind, EnquiryState, EnquiryTexts, Flexibility,
    TIME_TO_CONFIRM, TableOffer,
};
pub use guest::{AliasList, Aliases, Contact, Guest, WholeName};
pub use hold::{AreaClosure, Block, Hold, HoldEnd, Kept};
pub use reason::{Reason, Refusal};
pub use remote::{Pending, RemoteBooking, RemoteVenue, Sent};
pub use repricing::{Author, Change, Quote, Repriced, Unchangeable};
pub use reservation::{
    Answer, Answers, Consent, Consents, Extras, PaymentRequest, Reservation, Sitting, State,
    Strand, TIME_TO_UNDO, Transition, UndoPoint, Visit, merge_edits,
};
pub use shift_plan::{Section, Sections, ShiftPlan};
pub use terms::{
    Agreed, CancellationTerms, DepositTerms, FINAL_SALE_HOURS, Liability, NoShowTerms, Prepayment,
    Terms, is_final_sale,
};
pub use values::{
    Area, BlockId, Bounded, CallerId, CardId, ChargeId, ClockTime, Colour, ConfirmationNumber,
    Country, Currency, Day, Degrees, DeliveryId, Digest, DinerId, Email, EnquiryId, Flag, FullName,
    GivenTime, Gpid, HoldId, Instant, IntoSerdeError, Invalid, Kilometres, Labels, Language, Line,
    List, LocalTime, LocaleTag, MajorUnits, MessageId, MinorUnits, Minute, Minutes, Money,
    MonthDay, Name, OrBlank, PartySize, PaymentId, Percent, Phone, Problem, Revision, Rid, Season,
    Slug, TableId, Text, VenueProblem, Weekday, Zone, canonical_mailbox, minute_of, split_list,
    with_ascii_digits,
};
pub use venue::{
    Address, AlertChoice, AlertRecipient, AlertTopic, Alerts, AreaRules, BookingRules,
    CancellationRules, ChosenUpgrade, Closure, Combination, Counter, Covers, DepositRules, Fact,
    Facts, GuestQuestion, Membership, Menu, MinQuantity, NoShowRules, OnlineStop, Pass, Quantity,
    Restriction, Seating, Shift, SpecialDay, StaffAlerts, Table, TableShape, TurnTime, Upgrade,
    UpgradeCategory, UpgradeChoice, Venue, VenueFile, Window,
};
pub use wishes::{Wishes, is_denial};
pub use yaml::{
    FileError, FileProblem, MAX_FILE_BYTES, file_text, line_of_field, read_venue, read_yaml,
};
