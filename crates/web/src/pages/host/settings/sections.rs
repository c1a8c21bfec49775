//! The venue file, as the sections and fields of its settings pages.

use super::field::{
    Control::{self, Check, Choice, Commas, Days, Group, Id, Lines, Optional, Plain},
    Field, field, rows,
};

pub(super) struct Section {
    /// Its name in the page's path.
    pub name: &'static str,
    pub title: &'static str,
    pub fields: &'static [Field],
}

const TEXT: Control = Plain("text");
const NUMBER: Control = Plain("number");
const TIME: Control = Plain("time");
const DATE: Control = Plain("date");

#[rustfmt::skip]
pub(super) const SECTIONS: [Section; 8] = [
    Section { name: "details", title: "Details", fields: &[
        field("name", "Name", TEXT, ""),
        field("cuisine", "Cuisine", TEXT, ""),
        field("phone", "Phone", Plain("tel"), ""),
        field("email", "Email", Plain("email"), "It is told of new bookings"),
        field("timezone", "Time zone", TEXT, "Such as Europe/Paris"),
        field("locale", "Locale", TEXT, "Such as fr-FR. By default, the country's"),
        field("currency", "Currency", TEXT, "By default, the country's"),
        field("price_per_person", "Usual price a person", NUMBER, ""),
        field("description", "Description", Plain("textarea"), ""),
        field("tags", "Tags", Commas, "Such as: vegetarian, quiet"),
        field("cannot_cater_for", "Cannot cater for", Commas, "Such as: peanuts, vegan"),
        field("photos", "Photos", Lines, "One https address a line. Or upload them, under Logo and photos"),
        field("menu_url", "Link to the menu", Plain("url"), "An https address"),
        field("address", "Address", Group(&[
            field("street", "Street", TEXT, ""),
            field("neighborhood", "Neighborhood", TEXT, ""),
            field("city", "City", TEXT, ""),
            field("region", "State or region", TEXT, ""),
            field("postal_code", "Postal code", TEXT, ""),
            field("country", "Country", TEXT, "Two letters, such as US"),
            field("latitude", "Latitude", NUMBER, ""),
            field("longitude", "Longitude", NUMBER, ""),
        ]), ""),
        field("facts", "Good to know", rows("fact", "{}", &[
            field("topic", "Topic", TEXT, "Such as parking"),
            field("text", "What to tell guests", Plain("textarea"), ""),
        ]), "Guests see these on your page, and their assistants answer from them."),
    ] },
    Section { name: "look", title: "Look and policy", fields: &[
        field("color", "Colour", TEXT, "Such as #8a2f2b. It is darkened if text needs that"),
        field("policy", "House rules", Plain("textarea"), "Guests read them before they book"),
        field("privacy_url", "Link to your privacy notice", Plain("url"), "An https address"),
        field("terms_url", "Link to your terms", Plain("url"), "An https address"),
        field("questions", "Questions", rows("question", "{}", &[
            field("text", "Question", TEXT, ""),
            field("choices", "Answers to choose from", Commas, "Empty for guests' own words"),
            field("required", "Must be answered", Check, ""),
        ]), "Guests are asked these on your page."),
    ] },
    Section { name: "floor", title: "Floor", fields: &[
        field("tables", "Tables", rows("table", r#"{"min": 1, "max": 4, "online": true}"#, &[
            field("id", "Name", TEXT, ""),
            field("min", "Fewest", NUMBER, ""),
            field("max", "Most", NUMBER, ""),
            field("area", "Area", TEXT, ""),
            field("x", "Across", NUMBER, ""),
            field("y", "Down", NUMBER, ""),
            field("online", "Online", Check, ""),
            field("accessible", "Wheelchair", Check, ""),
        ]), "A table that is not online is kept for staff and walk-ins."),
        field("combinations", "Tables that join", rows("combination", r#"{"online": true}"#, &[
            field("tables", "Tables", Commas, ""),
            field("min", "Fewest", NUMBER, ""),
            field("max", "Most", NUMBER, ""),
            field("online", "Online", Check, ""),
        ]), ""),
        field("counters", "Counters and shared tables", rows("counter", r#"{"online": true}"#, &[
            field("id", "Name", TEXT, "C names its seats C1, C2 and so on"),
            field("seats", "Seats", NUMBER, ""),
            field("max", "Largest party", NUMBER, ""),
            field("area", "Area", TEXT, ""),
            field("no_lone_seat", "Never leave one seat", Check, ""),
            field("online", "Online", Check, ""),
            field("accessible", "Wheelchair", Check, ""),
        ]), "A party gets neighbouring seats."),
    ] },
    Section { name: "areas", title: "Areas", fields: &[
        field("areas", "Rules for areas", rows("area", "{}", &[
            field("name", "Name", TEXT, "As its tables name it"),
            field("first_seating", "First seating", TIME, "Empty for the shifts' own"),
            field("last_seating", "Last seating", TIME, ""),
            field("minimum_spend", "Minimum spend", NUMBER, "For the whole party"),
            field("opt_in", "Only for guests who ask", Check, ""),
            field("request_only", "On request", Check, ""),
            field("season", "Season", Optional(&[
                field("from", "From", TEXT, "Month and day, such as 04-15"),
                field("to", "To", TEXT, "Empty for all year"),
            ]), ""),
        ]), "To close an area for one day, use the service page."),
    ] },
    Section { name: "shifts", title: "Shifts", fields: &[SHIFTS] },
    Section { name: "special-days", title: "Special days", fields: &[
        field("closures", "Closures", rows("closure", "{}", &[
            field("from", "First day", DATE, ""),
            field("to", "Last day", DATE, ""),
            field("reason", "Reason", TEXT, ""),
        ]), ""),
        field("special_days", "Events, and days with other hours", rows("day", "{}", &[
            field("date", "Date", DATE, ""),
            field("name", "Name", TEXT, ""),
            field("on_sale", "On sale from", DATE, "Empty for the usual window"),
            field("on_sale_time", "At", TIME, ""),
            field("description", "Description", Plain("textarea"), ""),
            SHIFTS,
        ]), "Their shifts replace the usual ones."),
    ] },
    Section { name: "policies", title: "Policies", fields: &[
        field("booking", "Booking", Group(&[
            field("window_days", "Days ahead", NUMBER, "How far the book is open"),
            field("release_time", "A new day opens at", TIME, "Empty for midnight"),
            field("notice_minutes", "Notice, in minutes", NUMBER, ""),
            field("same_day", "Online bookings on the day", Check, ""),
            field("change_until_hours", "Guests change until, hours before", NUMBER, "Empty for no cut-off"),
            field("reset_minutes", "Table reset, in minutes", NUMBER, "After each turn. Guests never see it"),
            field("hold_minutes", "Hold, in minutes", NUMBER, "While a guest types"),
            field("offer_minutes", "Offer, in minutes", NUMBER, "To a party on the waitlist"),
            field("reminder_hours", "Reminder, hours before", NUMBER, "0 for none"),
        ]), ""),
        field("cancellation", "Late cancellations", Group(&[
            field("fee_per_person", "Fee a person", NUMBER, "Empty for none"),
            field("free_until_hours", "Free until, hours before", NUMBER, ""),
            field("from_party_size", "From a party of", NUMBER, ""),
        ]), "A booking keeps the terms that it was made under."),
        field("no_show", "No-shows", Group(&[
            field("grace_minutes", "Grace, in minutes", NUMBER, ""),
            field("fee_per_person", "Fee a person", NUMBER, "Empty for none"),
            field("card_from_party_size", "Card from a party of", NUMBER, "If the server takes no cards, they send a request"),
        ]), ""),
        field("deposit", "Deposits", Group(&[
            field("per_person", "Deposit a person", NUMBER, "Empty for none"),
            field("from_party_size", "From a party of", NUMBER, ""),
            field("refundable_until_hours", "Refunded until, hours before", NUMBER, "Prepaid upgrades too"),
            field("final_sale", "Final sale: never refunded", Check, ""),
        ]), ""),
        field("stripe_account", "Stripe account", TEXT, "Such as acct_123. Only an owner can change it"),
        field("memberships", "Memberships", rows("membership", "{}", &[
            field("id", "Code", TEXT, ""),
            field("name", "Name", TEXT, ""),
        ]), "A shift can keep some times for members."),
    ] },
    Section { name: "upgrades", title: "Upgrades", fields: &[
        field("upgrade_categories", "Kinds of upgrade", rows("kind", r#"{"upgrades": [{}]}"#, &[
            field("id", "", Id, ""),
            field("name", "Name", TEXT, ""),
            field("min_quantity_type", "A booking needs", Choice(&[
                ("NONE_REQUIRED", "None"),
                ("NUMBER_OF_GUESTS", "One for each guest"),
                ("SPECIFIC_NUMBER", "This many"),
            ]), ""),
            field("min_quantity", "How many", NUMBER, ""),
            field("service_percent", "Service, in %", NUMBER, "On what is paid on booking"),
            field("tax_percent", "Tax, in %", NUMBER, "On that and its service"),
            field("upgrades", "Choices", rows("choice", "{}", &[
                field("id", "", Id, ""),
                field("name", "Name", TEXT, ""),
                field("price", "Price", NUMBER, ""),
                field("prepaid", "Paid on booking", Check, ""),
                field("description", "Description", Plain("textarea"), ""),
            ]), ""),
        ]), "Menus, cakes and the like. They are paid for at the restaurant, or by card on booking."),
    ] },
];

const NEW_SHIFT: &str =
    r#"{"days": ["mon", "tue", "wed", "thu", "fri", "sat", "sun"], "interval_minutes": 15}"#;

#[rustfmt::skip]
const SHIFTS: Field = field("shifts", "Shifts", rows("shift", NEW_SHIFT, &[
    field("name", "Name", TEXT, ""),
    field("first_seating", "First seating", TIME, ""),
    field("last_seating", "Last seating", TIME, ""),
    field("interval_minutes", "Minutes apart", NUMBER, ""),
    field("max_covers_per_interval", "Covers a seating", NUMBER, "Empty for no cap"),
    field("card_from_party_size", "Card from a party of", NUMBER, "Empty for the usual rule"),
    field("deposit_per_person", "Deposit a person", NUMBER, "Empty for the usual rule"),
    field("max_covers", "Covers in all", NUMBER, "Empty for no cap"),
    field("days", "Days", Days, ""),
    field("turn_times", "Turn times", rows("turn time", "{}", &[
        field("up_to", "Parties up to", NUMBER, ""),
        field("minutes", "Minutes", NUMBER, ""),
    ]), ""),
    field("menu", "Set menu", Optional(&[
        field("name", "Name", TEXT, "Empty for none"),
        field("price", "Price a guest", NUMBER, ""),
        field("service_percent", "Service, in %", NUMBER, ""),
        field("tax_percent", "Tax, in %", NUMBER, "On the price and the service"),
        field("refundable_until_hours", "Refunded until, hours before", NUMBER, "Empty for the deposit's rule"),
        field("final_sale", "Final sale", Check, ""),
        field("pay_at_venue", "Paid at the restaurant", Check, ""),
        field("description", "Description", Plain("textarea"), ""),
    ]), ""),
    field("restrictions", "Restricted times", rows("restriction", "{}", &[
        field("from", "From", TIME, ""),
        field("to", "To", TIME, ""),
        field("from_party_size", "From a party of", NUMBER, ""),
        field("members_only", "Membership code", TEXT, ""),
        field("request_only", "On request", Check, ""),
    ]), ""),
]), "");

#[cfg(test)]
mod tests {
    use maitre_engine::VenueFile;
    use schemars::generate::SchemaSettings;
    use serde_json::Value;

    use super::{Control, Field, SECTIONS, TEXT, field, rows};

    /// The part of `schema` under `keyword`, looking through an optional value's alternatives.
    fn part<'a>(schema: &'a Value, keyword: &str) -> &'a Value {
        let choices = schema["anyOf"].as_array().into_iter().flatten();
        choices.filter_map(|choice| choice.get(keyword)).next().unwrap_or(&schema[keyword])
    }

    /// The paths of those of `fields`, and of their new rows' values, that `schema` lacks.
    fn missing(fields: &[Field], schema: &Value) -> Vec<String> {
        let of_field = |field: &Field| {
            let Some(own) = part(schema, "properties").get(field.name) else {
                return vec![field.name.to_owned()];
            };
            let inner = match field.control {
                Control::Group(fields) | Control::Optional(fields) => missing(fields, own),
                // A map's rows are its entries, which the schema does not name.
                Control::Rows { .. } if own["type"] == "object" => Vec::new(),
                Control::Rows { new_row, fields, .. } => {
                    let new_row: serde_json::Map<_, _> = serde_json::from_str(new_row).unwrap();
                    let keys = new_row.into_iter().map(|(name, _)| name);
                    let unknown = keys.filter(|name| fields.iter().all(|one| one.name != name));
                    unknown.chain(missing(fields, part(own, "items"))).collect()
                }
                _ => Vec::new(),
            };
            inner.iter().map(|path| format!("{}.{path}", field.name)).collect()
        };
        fields.iter().flat_map(of_field).collect()
    }

    fn file_schema() -> Value {
        let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
        settings.into_generator().into_root_schema_for::<VenueFile>().to_value()
    }

    #[test]
    fn every_field_of_the_editor_is_in_the_venue_file() {
        let schema = file_schema();
        for section in SECTIONS {
            assert_eq!(missing(section.fields, &schema), [""; 0], "in {}", section.name);
        }
    }

    #[test]
    fn a_misspelt_field_is_found() {
        const ROW: &[Field] = &[field("max", "", TEXT, ""), field("maks", "", TEXT, "")];
        let tables = field("tables", "", rows("table", r#"{"mni": 1}"#, ROW), "");
        assert_eq!(missing(&[tables], &file_schema()), ["tables.mni", "tables.maks"]);
    }
}
