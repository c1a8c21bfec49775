//! The venue file, as the sections and fields of its settings pages.

use Control::*;

pub(super) enum Control {
    /// An input of this type.
    Plain(&'static str),
    Check,
    Days,
    /// A list, typed with commas or with one item a line.
    Commas,
    Lines,
    Choice(&'static [(&'static str, &'static str)]),
    /// Never shown. A new row's is made from its name.
    Id,
    Group(&'static [Field]),
    /// What one row is called, a new row as JSON, and its fields.
    Rows(&'static str, &'static str, &'static [Field]),
}

/// Its name in the file, its label, its control and its help.
pub(super) struct Field(pub &'static str, pub &'static str, pub Control, pub &'static str);

pub(super) struct Section {
    pub name: &'static str,
    pub title: &'static str,
    pub fields: &'static [Field],
}

const TEXT: Control = Plain("text");
const NUMBER: Control = Plain("number");
const TIME: Control = Plain("time");
const DATE: Control = Plain("date");

#[rustfmt::skip]
pub(super) const SECTIONS: [Section; 6] = [
    Section { name: "details", title: "Details", fields: &[
        Field("name", "Name", TEXT, ""),
        Field("cuisine", "Cuisine", TEXT, ""),
        Field("phone", "Phone", Plain("tel"), ""),
        Field("email", "Email", Plain("email"), "It is told of new bookings"),
        Field("timezone", "Time zone", TEXT, "Such as Europe/Paris"),
        Field("currency", "Currency", TEXT, "By default, the country's"),
        Field("price_per_person", "Usual price a person", NUMBER, ""),
        Field("description", "Description", Plain("textarea"), ""),
        Field("tags", "Tags", Commas, "Such as: vegetarian, quiet"),
        Field("cannot_cater_for", "Cannot cater for", Commas, "Such as: peanuts, vegan"),
        Field("photos", "Photos", Lines, "One https address a line"),
        Field("address", "Address", Group(&[
            Field("street", "Street", TEXT, ""),
            Field("neighborhood", "Neighborhood", TEXT, ""),
            Field("city", "City", TEXT, ""),
            Field("region", "State or region", TEXT, ""),
            Field("postal_code", "Postal code", TEXT, ""),
            Field("country", "Country", TEXT, "Two letters, such as US"),
            Field("latitude", "Latitude", NUMBER, ""),
            Field("longitude", "Longitude", NUMBER, ""),
        ]), ""),
    ] },
    Section { name: "floor", title: "Floor", fields: &[
        Field("tables", "Tables", Rows("table", r#"{"min": 1, "max": 4, "online": true}"#, &[
            Field("id", "Name", TEXT, ""),
            Field("min", "Fewest", NUMBER, ""),
            Field("max", "Most", NUMBER, ""),
            Field("area", "Area", TEXT, ""),
            Field("x", "Across", NUMBER, ""),
            Field("y", "Down", NUMBER, ""),
            Field("online", "Online", Check, ""),
            Field("accessible", "Wheelchair", Check, ""),
        ]), "A table that is not online is kept for staff and walk-ins."),
        Field("combinations", "Tables that join", Rows("combination", r#"{"online": true}"#, &[
            Field("tables", "Tables", Commas, ""),
            Field("min", "Fewest", NUMBER, ""),
            Field("max", "Most", NUMBER, ""),
            Field("online", "Online", Check, ""),
        ]), ""),
    ] },
    Section { name: "shifts", title: "Shifts", fields: &[SHIFTS] },
    Section { name: "special-days", title: "Special days", fields: &[
        Field("closures", "Closures", Rows("closure", "{}", &[
            Field("from", "First day", DATE, ""),
            Field("to", "Last day", DATE, ""),
            Field("reason", "Reason", TEXT, ""),
        ]), ""),
        Field("special_days", "Days with other hours", Rows("day", "{}", &[
            Field("date", "Date", DATE, ""),
            Field("name", "Name", TEXT, ""),
            SHIFTS,
        ]), "Their shifts replace the usual ones."),
    ] },
    Section { name: "policies", title: "Policies", fields: &[
        Field("booking", "Booking", Group(&[
            Field("window_days", "Days ahead", NUMBER, "How far the book is open"),
            Field("notice_minutes", "Notice, in minutes", NUMBER, ""),
            Field("hold_minutes", "Hold, in minutes", NUMBER, "While a guest types"),
            Field("offer_minutes", "Offer, in minutes", NUMBER, "To a party on the waitlist"),
            Field("reminder_hours", "Reminder, hours before", NUMBER, "0 for none"),
        ]), ""),
        Field("cancellation", "Late cancellations", Group(&[
            Field("fee_per_person", "Fee a person", NUMBER, "Empty for none"),
            Field("free_until_hours", "Free until, hours before", NUMBER, ""),
            Field("from_party_size", "From a party of", NUMBER, ""),
        ]), "A booking keeps the terms that it was made under."),
        Field("no_show", "No-shows", Group(&[
            Field("grace_minutes", "Grace, in minutes", NUMBER, ""),
            Field("fee_per_person", "Fee a person", NUMBER, "Empty for none"),
            Field("card_from_party_size", "Card from a party of", NUMBER, "If the server takes no cards, they send a request"),
        ]), ""),
        Field("deposit", "Deposits", Group(&[
            Field("per_person", "Deposit a person", NUMBER, "Empty for none"),
            Field("from_party_size", "From a party of", NUMBER, ""),
            Field("refundable_until_hours", "Refunded until, hours before", NUMBER, "Prepaid upgrades too"),
        ]), ""),
        Field("memberships", "Memberships", Rows("membership", "{}", &[
            Field("id", "Code", TEXT, ""),
            Field("name", "Name", TEXT, ""),
        ]), "A shift can keep some times for members."),
    ] },
    Section { name: "upgrades", title: "Upgrades", fields: &[
        Field("upgrade_categories", "Kinds of upgrade", Rows("kind", r#"{"upgrades": [{}]}"#, &[
            Field("id", "", Id, ""),
            Field("name", "Name", TEXT, ""),
            Field("min_quantity_type", "A booking needs", Choice(&[
                ("NONE_REQUIRED", "None"),
                ("NUMBER_OF_GUESTS", "One for each guest"),
                ("SPECIFIC_NUMBER", "This many"),
            ]), ""),
            Field("min_quantity", "How many", NUMBER, ""),
            Field("upgrades", "Choices", Rows("choice", "{}", &[
                Field("id", "", Id, ""),
                Field("name", "Name", TEXT, ""),
                Field("price", "Price", NUMBER, ""),
                Field("prepaid", "Paid on booking", Check, ""),
                Field("description", "Description", Plain("textarea"), ""),
            ]), ""),
        ]), "Menus, cakes and the like. They are paid for at the restaurant, or by card on booking."),
    ] },
];

const NEW_SHIFT: &str =
    r#"{"days": ["mon", "tue", "wed", "thu", "fri", "sat", "sun"], "interval_minutes": 15}"#;

#[rustfmt::skip]
const SHIFTS: Field = Field("shifts", "Shifts", Rows("shift", NEW_SHIFT, &[
    Field("name", "Name", TEXT, ""),
    Field("first_seating", "First seating", TIME, ""),
    Field("last_seating", "Last seating", TIME, ""),
    Field("interval_minutes", "Minutes apart", NUMBER, ""),
    Field("max_covers_per_interval", "Covers a seating", NUMBER, "Empty for no cap"),
    Field("card_from_party_size", "Card from a party of", NUMBER, "Empty for the usual rule"),
    Field("deposit_per_person", "Deposit a person", NUMBER, "Empty for the usual rule"),
    Field("max_covers", "Covers in all", NUMBER, "Empty for no cap"),
    Field("days", "Days", Days, ""),
    Field("turn_times", "Turn times", Rows("turn time", "{}", &[
        Field("up_to", "Parties up to", NUMBER, ""),
        Field("minutes", "Minutes", NUMBER, ""),
    ]), ""),
    Field("restrictions", "Restricted times", Rows("restriction", "{}", &[
        Field("from", "From", TIME, ""),
        Field("to", "To", TIME, ""),
        Field("from_party_size", "From a party of", NUMBER, ""),
        Field("members_only", "Membership code", TEXT, ""),
        Field("request_only", "On request", Check, ""),
    ]), ""),
]), "");
