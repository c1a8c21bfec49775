//! The venue file, as the sections and fields of its settings pages.

use super::{
    field::{
        Control::{
            self, Check, Choice, Commas, Days, Folded, Group, Id, Lines, Optional, Plain, Tables,
        },
        Field, field, rows,
    },
    nouns,
};

pub(super) struct Section {
    /// Its name in the page's path.
    pub name: &'static str,
    /// The key of a message.
    pub title: &'static str,
    pub fields: &'static [Field],
}

const TEXT: Control = Plain("text");
const NUMBER: Control = Plain("number");
const TIME: Control = Plain("time");
const DATE: Control = Plain("date");

#[rustfmt::skip]
pub(super) static SECTIONS: [Section; 8] = [
    Section { name: "details", title: "settings-details", fields: &[
        field("name", "settings-name", TEXT, ""),
        field("cuisine", "settings-cuisine", TEXT, ""),
        field("phone", "field-phone", Plain("tel"), ""),
        field("email", "field-email", Plain("email"), "settings-email-help"),
        field("timezone", "settings-time-zone", TEXT, "settings-time-zone-help"),
        field("locale", "settings-language-and-country", TEXT, "settings-locale-help"),
        field("currency", "settings-currency", TEXT, "settings-currency-help"),
        field("price_per_person", "settings-usual-price", NUMBER, ""),
        field("description", "settings-description", Plain("textarea"), ""),
        field("tags", "settings-tags", Commas, "settings-tags-help"),
        field("cannot_cater_for", "settings-cannot-cater-for", Commas, "settings-cannot-cater-help"),
        field("photos", "settings-photos", Lines, "settings-photos-help"),
        field("menu_url", "settings-link-to-the-menu", Plain("url"), "settings-an-https-address"),
        field("address", "settings-address", Group(&[
            field("street", "settings-street", TEXT, ""),
            field("neighborhood", "settings-neighborhood", TEXT, ""),
            field("city", "settings-city", TEXT, ""),
            field("region", "settings-state-or-region", TEXT, ""),
            field("postal_code", "settings-postal-code", TEXT, ""),
            field("country", "settings-country", TEXT, "settings-country-help"),
            field("latitude", "settings-latitude", NUMBER, ""),
            field("longitude", "settings-longitude", NUMBER, ""),
        ]), ""),
        field("facts", "settings-good-to-know", rows(nouns::FACT, "{}", &[
            field("topic", "settings-topic", TEXT, "settings-topic-help"),
            field("text", "settings-what-to-tell-guests", Plain("textarea"), ""),
        ]), "settings-facts-help"),
    ] },
    Section { name: "look", title: "settings-look-and-policy", fields: &[
        field("color", "settings-colour", TEXT, "settings-colour-help"),
        field("policy", "settings-house-rules", Plain("textarea"), "settings-house-rules-help"),
        field("privacy_url", "settings-privacy-link", Plain("url"), "settings-an-https-address"),
        field("terms_url", "settings-terms-link", Plain("url"), "settings-an-https-address"),
        field("questions", "settings-questions", rows(nouns::QUESTION, "{}", &[
            field("text", "settings-question", TEXT, ""),
            field("choices", "settings-answers", Commas, "settings-answers-help"),
            field("required", "settings-must-be-answered", Check, ""),
        ]), "settings-questions-help"),
    ] },
    Section { name: "floor", title: "settings-floor", fields: &[
        field("tables", "settings-tables", rows(nouns::TABLE, r#"{"min": 1, "max": 4, "online": true}"#, &[
            field("id", "settings-name", TEXT, ""),
            field("min", "settings-fewest", NUMBER, ""),
            field("max", "settings-most", NUMBER, ""),
            field("area", "settings-area", TEXT, ""),
            field("online", "settings-online", Check, ""),
            field("accessible", "settings-wheelchair", Check, ""),
            field("", "settings-on-the-plan", Folded(&[
                field("shape", "settings-shape", Choice(&[
                    ("", "settings-by-its-seats"),
                    ("round", "settings-round"),
                    ("rectangular", "settings-rectangular"),
                ]), ""),
                field("x", "settings-across", NUMBER, ""),
                field("y", "settings-down", NUMBER, ""),
                field("width", "settings-width", NUMBER, ""),
                field("depth", "settings-depth", NUMBER, ""),
            ]), ""),
        ]), "settings-tables-help"),
        field("combinations", "settings-tables-that-join", rows(nouns::COMBINATION, r#"{"online": true}"#, &[
            field("tables", "settings-tables", Tables, "settings-join-help"),
            field("min", "settings-fewest", NUMBER, ""),
            field("max", "settings-most", NUMBER, ""),
            field("online", "settings-online", Check, ""),
        ]), ""),
        field("counters", "settings-counters", rows(nouns::COUNTER, r#"{"online": true}"#, &[
            field("id", "settings-name", TEXT, "settings-counter-name-help"),
            field("seats", "settings-seats", NUMBER, ""),
            field("max", "settings-largest-party", NUMBER, ""),
            field("area", "settings-area", TEXT, ""),
            field("no_lone_seat", "settings-never-leave-one-seat", Check, ""),
            field("online", "settings-online", Check, ""),
            field("accessible", "settings-wheelchair", Check, ""),
            field("", "settings-on-the-plan", Folded(&[
                field("x", "settings-across", NUMBER, ""),
                field("y", "settings-down", NUMBER, ""),
            ]), ""),
        ]), "settings-counters-help"),
    ] },
    Section { name: "areas", title: "settings-areas", fields: &[
        field("areas", "settings-rules-for-areas", rows(nouns::AREA, "{}", &[
            field("name", "settings-name", TEXT, "settings-area-name-help"),
            field("first_seating", "settings-first-seating", TIME, "settings-area-hours-help"),
            field("last_seating", "settings-last-seating", TIME, ""),
            field("minimum_spend", "settings-minimum-spend", NUMBER, "settings-for-the-whole-party"),
            field("opt_in", "settings-opt-in", Check, ""),
            field("request_only", "settings-on-request", Check, ""),
            field("season", "settings-season", Optional(&[
                field("from", "settings-from", TEXT, "settings-season-from-help"),
                field("to", "settings-to", TEXT, "settings-empty-for-all-year"),
            ]), ""),
        ]), "settings-areas-help"),
    ] },
    Section { name: "shifts", title: "settings-shifts", fields: &[SHIFTS] },
    Section { name: "special-days", title: "settings-special-days", fields: &[
        field("closures", "settings-closures", rows(nouns::CLOSURE, "{}", &[
            field("from", "settings-first-day", DATE, ""),
            field("to", "settings-last-day", DATE, ""),
            field("reason", "settings-reason", TEXT, ""),
        ]), ""),
        field("special_days", "settings-events", rows(nouns::DAY, "{}", &[
            field("date", "field-date", DATE, ""),
            field("name", "settings-name", TEXT, ""),
            field("on_sale", "settings-on-sale-from", DATE, "settings-on-sale-help"),
            field("on_sale_time", "settings-at", TIME, ""),
            field("description", "settings-description", Plain("textarea"), ""),
            SHIFTS,
        ]), "settings-events-help"),
    ] },
    Section { name: "policies", title: "settings-policies", fields: &[
        field("booking", "settings-booking", Group(&[
            field("window_days", "settings-days-ahead", NUMBER, "settings-days-ahead-help"),
            field("release_time", "settings-release-time", TIME, "settings-empty-for-midnight"),
            field("notice_minutes", "settings-notice", NUMBER, ""),
            field("change_until_hours", "settings-change-until", NUMBER, "settings-no-cut-off"),
            field("reset_minutes", "settings-table-reset", NUMBER, "settings-table-reset-help"),
            field("hold_minutes", "settings-hold", NUMBER, "settings-hold-help"),
            field("offer_minutes", "settings-offer", NUMBER, "settings-offer-help"),
            field("reminder_hours", "settings-reminder", NUMBER, "settings-reminder-help"),
            field("same_day", "settings-same-day", Check, ""),
        ]), ""),
        field("cancellation", "settings-late-cancellations", Group(&[
            field("fee_per_person", "settings-fee-a-person", NUMBER, "settings-empty-for-none"),
            field("free_until_hours", "settings-free-until", NUMBER, ""),
            field("from_party_size", "settings-from-a-party-of", NUMBER, ""),
        ]), "settings-terms-help"),
        field("no_show", "settings-no-shows", Group(&[
            field("grace_minutes", "settings-grace", NUMBER, ""),
            field("fee_per_person", "settings-fee-a-person", NUMBER, "settings-empty-for-none"),
            field("card_from_party_size", "settings-card-from", NUMBER, "settings-card-help"),
        ]), ""),
        field("deposit", "settings-deposits", Group(&[
            field("per_person", "settings-deposit-a-person", NUMBER, "settings-empty-for-none"),
            field("from_party_size", "settings-from-a-party-of", NUMBER, ""),
            field("refundable_until_hours", "settings-refunded-until", NUMBER, "settings-prepaid-upgrades-too"),
            field("final_sale", "settings-never-refunded", Check, ""),
        ]), ""),
        field("stripe_account", "settings-stripe-account", TEXT, "settings-stripe-help"),
        field("memberships", "settings-memberships", rows(nouns::MEMBERSHIP, "{}", &[
            field("id", "settings-code", TEXT, ""),
            field("name", "settings-name", TEXT, ""),
        ]), "settings-memberships-help"),
    ] },
    Section { name: "upgrades", title: "settings-upgrades", fields: &[
        field("upgrade_categories", "settings-kinds-of-upgrade", rows(nouns::KIND, r#"{"upgrades": [{}]}"#, &[
            field("id", "", Id, ""),
            field("name", "settings-name", TEXT, ""),
            field("min_quantity_type", "settings-a-booking-needs", Choice(&[
                ("NONE_REQUIRED", "settings-none"),
                ("NUMBER_OF_GUESTS", "settings-one-for-each-guest"),
                ("SPECIFIC_NUMBER", "settings-this-many"),
            ]), ""),
            field("min_quantity", "settings-how-many", NUMBER, ""),
            field("service_percent", "settings-service-percent", NUMBER, "settings-upgrade-service-help"),
            field("tax_percent", "settings-tax-percent", NUMBER, "settings-upgrade-tax-help"),
            field("upgrades", "settings-choices", rows(nouns::CHOICE, "{}", &[
                field("id", "", Id, ""),
                field("name", "settings-name", TEXT, ""),
                field("price", "settings-price", NUMBER, ""),
                field("prepaid", "settings-paid-on-booking", Check, ""),
                field("description", "settings-description", Plain("textarea"), ""),
            ]), ""),
        ]), "settings-upgrades-help"),
    ] },
];

const NEW_SHIFT: &str =
    r#"{"days": ["mon", "tue", "wed", "thu", "fri", "sat", "sun"], "interval_minutes": 15}"#;

#[rustfmt::skip]
const SHIFTS: Field = field("shifts", "settings-shifts", rows(nouns::SHIFT, NEW_SHIFT, &[
    field("name", "settings-name", TEXT, ""),
    field("first_seating", "settings-first-seating", TIME, ""),
    field("last_seating", "settings-last-seating", TIME, ""),
    field("interval_minutes", "settings-minutes-apart", NUMBER, ""),
    field("max_covers_per_interval", "settings-covers-a-seating", NUMBER, "settings-empty-for-no-cap"),
    field("card_from_party_size", "settings-card-from", NUMBER, "settings-usual-rule"),
    field("deposit_per_person", "settings-deposit-a-person", NUMBER, "settings-usual-rule"),
    field("max_covers", "settings-covers-in-all", NUMBER, "settings-empty-for-no-cap"),
    field("days", "settings-days", Days, ""),
    field("turn_times", "settings-turn-times", rows(nouns::TURN_TIME, "{}", &[
        field("up_to", "settings-parties-up-to", NUMBER, ""),
        field("minutes", "settings-minutes", NUMBER, ""),
    ]), ""),
    field("menu", "settings-set-menu", Optional(&[
        field("name", "settings-name", TEXT, "settings-empty-for-none"),
        field("price", "settings-price-a-guest", NUMBER, ""),
        field("service_percent", "settings-service-percent", NUMBER, ""),
        field("tax_percent", "settings-tax-percent", NUMBER, "settings-menu-tax-help"),
        field("refundable_until_hours", "settings-refunded-until", NUMBER, "settings-menu-refund-help"),
        field("final_sale", "settings-final-sale", Check, ""),
        field("pay_at_venue", "settings-paid-at-the-restaurant", Check, ""),
        field("description", "settings-description", Plain("textarea"), ""),
    ]), ""),
    field("restrictions", "settings-restricted-times", rows(nouns::RESTRICTION, "{}", &[
        field("from", "settings-from", TIME, ""),
        field("to", "settings-to", TIME, ""),
        field("from_party_size", "settings-from-a-party-of", NUMBER, ""),
        field("members_only", "settings-membership-code", TEXT, ""),
        field("request_only", "settings-on-request", Check, ""),
    ]), ""),
]), "");

#[cfg(test)]
mod tests {
    use maitre_engine::VenueFile;
    use schemars::generate::SchemaSettings;
    use serde_json::Value;

    use super::{Control, Field, SECTIONS, TEXT, field, nouns, rows};

    /// The part of `schema` under `keyword`, looking through an optional value's alternatives.
    fn part<'a>(schema: &'a Value, keyword: &str) -> &'a Value {
        let choices = schema["anyOf"].as_array().into_iter().flatten();
        choices.filter_map(|choice| choice.get(keyword)).next().unwrap_or(&schema[keyword])
    }

    /// The paths of those of `fields`, and of their new rows' values, that `schema` lacks.
    fn missing(fields: &[Field], schema: &Value) -> Vec<String> {
        let of_field = |field: &Field| {
            if let Control::Folded(fields) = field.control {
                return missing(fields, schema);
            }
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
        for section in &SECTIONS {
            assert_eq!(missing(section.fields, &schema), [""; 0], "in {}", section.name);
        }
    }

    #[test]
    fn a_misspelt_field_is_found() {
        const ROW: &[Field] = &[field("max", "", TEXT, ""), field("maks", "", TEXT, "")];
        let tables = field("tables", "", rows(nouns::TABLE, r#"{"mni": 1}"#, ROW), "");
        assert_eq!(missing(&[tables], &file_schema()), ["tables.mni", "tables.maks"]);
    }
}
