//! A world's records as the API shows them, and the differences between two moments.
//! They are JSON, because a check may name any field of any of them.

use std::{
    collections::{BTreeMap, HashMap},
    fmt,
    sync::LazyLock,
};

use maitre_app::{Inventory, inventory};
use maitre_engine::{Money, State, Venue, VenueFile};
use maitre_runtime::{Error, Maitre, Result};
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Fields that are left out of comparisons, since they follow from other fields, other records or
/// the clock.
const DERIVED: [&str; 12] = [
    "venue_name",
    "venue_address",
    "venue_phone",
    "starts_at",
    "service_day",
    "cancellation_fee",
    "cancellable",
    "alert",
    "turn_ends",
    "updated_at",
    "reseated_at",
    "visits",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Venues,
    Reservations,
    Guests,
    Messages,
    Enquiries,
    Blocks,
    Holds,
    Members,
    Diners,
    Keys,
}

impl Kind {
    pub(crate) fn id_field(self) -> &'static str {
        match self {
            Kind::Venues => "rid",
            Kind::Reservations => "confirmation_number",
            Kind::Guests => "gpid",
            Kind::Enquiries => "enquiry_id",
            Kind::Blocks => "block_id",
            _ => "id",
        }
    }

    /// The JSON Schema of a field, if these records have it.
    pub(crate) fn field_schema(self, name: &str) -> Option<&'static Value> {
        static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
            let settings = SchemaSettings::default().with(|s| s.inline_subschemas = true);
            settings.for_serialize().into_generator().into_root_schema_for::<Inventory>().to_value()
        });
        SCHEMA["properties"][self.to_string()]["items"]["properties"].get(name)
    }

    /// Such as "reservation 100021 (Test, party of 4, 2026-11-12T20:00)".
    pub(crate) fn describe(self, record: &Value) -> String {
        let singular = self.to_string().replace("ies", "y").trim_end_matches('s').to_owned();
        let party = record["party_size"].as_u64().map(|size| format!("party of {size}"));
        let facts = ["name", "last_name"].map(|field| plain(&record[field])).into_iter();
        let facts: Vec<_> = facts
            .chain(party)
            .chain([plain(&record["date_time"])])
            .filter(|fact| !fact.is_empty())
            .collect();
        let name = format!("{singular} {}", plain(&record[self.id_field()]));
        if facts.is_empty() { name } else { format!("{name} ({})", facts.join(", ")) }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// A string without its quotes, nothing for null, and any other value as JSON.
pub(crate) fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

pub(crate) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub(crate) fn venue(file: &Value) -> Option<Venue> {
    let file = VenueFile::deserialize(file).ok()?;
    Some(Venue::new(file.rid?, file))
}

pub(crate) fn has_table(reservation: &Value) -> bool {
    plain(&reservation["state"]).parse().is_ok_and(State::has_table)
}

/// A `Money`, in hundredths of its main unit.
pub(crate) fn amount_of(money: &Value) -> Option<u64> {
    Money::deserialize(money).ok().map(|money| hundredths(money.major()))
}

pub(crate) fn hundredths(major: f64) -> u64 {
    (major * 100.0).round() as u64
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Records(BTreeMap<Kind, Vec<Value>>);

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Change {
    pub kind: Kind,
    pub id: Value,
    pub change: Verb,
    /// The fields that changed. Empty unless the record was updated.
    pub fields: BTreeMap<String, Edit>,
    /// The record as it is now, or as it was before it was deleted.
    pub record: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verb {
    Created,
    Updated,
    Deleted,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Edit {
    pub before: Value,
    pub after: Value,
}

impl Change {
    pub(crate) fn is_of(&self, kind: Kind, record: &Value) -> bool {
        self.kind == kind && self.id == record[kind.id_field()]
    }

    /// What happened to the record, in a line.
    pub(crate) fn summary(&self) -> String {
        let edits = self.fields.iter().filter(|(name, _)| *name != "revision");
        match (self.change, self.record.get("text")) {
            (Verb::Created, Some(text)) => format!("created: {text}"),
            (Verb::Created, None) => "created".into(),
            (Verb::Deleted, _) => "deleted".into(),
            (Verb::Updated, _) if edits.clone().next().is_none() => {
                "changed, and changed back".into()
            }
            (Verb::Updated, _) => edits
                .map(|(name, edit)| format!("{name} {} to {}", edit.before, edit.after))
                .collect::<Vec<_>>()
                .join("; "),
        }
    }
}

impl Records {
    pub(crate) async fn of(maitre: &Maitre) -> Result<Records> {
        let inventory = inventory(maitre, Vec::new(), None).await?;
        let lists = serde_json::to_value(inventory).map_err(Error::internal)?;
        let Value::Object(lists) = lists else { return Err(Error::internal("no lists")) };
        // The records are moved, since deserializing would copy each of them.
        let list = |(kind, records)| match records {
            Value::Array(records) => Some((Kind::deserialize(Value::String(kind)).ok()?, records)),
            _ => None,
        };
        Ok(Records(lists.into_iter().filter_map(list).collect()))
    }

    pub(crate) fn venues(&self) -> impl Iterator<Item = Venue> {
        self.all(Kind::Venues).iter().filter_map(venue)
    }

    pub(crate) fn all(&self, kind: Kind) -> &[Value] {
        self.0.get(&kind).map_or(&[], Vec::as_slice)
    }

    /// The record of this kind that has the same id as `record`, which may be any value with that
    /// id field.
    pub(crate) fn same(&self, kind: Kind, record: &Value) -> Option<&Value> {
        self.all(kind).iter().find(|own| own[kind.id_field()] == record[kind.id_field()])
    }

    pub(crate) fn changes_to(&self, later: &Records) -> Vec<Change> {
        let mut changes = Vec::new();
        for (&kind, records) in &later.0 {
            let id = |record: &Value| record[kind.id_field()].clone();
            let mut note = |change, fields, record: &Value| {
                changes.push(Change {
                    kind,
                    id: id(record),
                    change,
                    fields,
                    record: record.clone(),
                })
            };
            let mut unseen: HashMap<_, _> =
                self.all(kind).iter().map(|record| (id(record), record)).collect();
            for record in records {
                match unseen.remove(&id(record)).map(|before| edits(before, record)) {
                    None => note(Verb::Created, BTreeMap::new(), record),
                    Some(fields) if fields.is_empty() => {}
                    Some(fields) => note(Verb::Updated, fields, record),
                }
            }
            let gone = self.all(kind).iter().filter(|record| unseen.contains_key(&id(record)));
            gone.for_each(|record| note(Verb::Deleted, BTreeMap::new(), record));
        }
        changes
    }

    pub(crate) fn apply(&mut self, change: &Change) {
        let records = self.0.entry(change.kind).or_default();
        match (change.change, records.iter_mut().find(|record| change.is_of(change.kind, record))) {
            (Verb::Created, None) => records.push(change.record.clone()),
            (Verb::Updated, Some(record)) => {
                change.fields.iter().for_each(|(name, edit)| record[name] = edit.after.clone())
            }
            (Verb::Deleted, _) => records.retain(|record| !change.is_of(change.kind, record)),
            _ => {}
        }
    }
}

fn edits(before: &Value, after: &Value) -> BTreeMap<String, Edit> {
    let fields = after.as_object().into_iter().flatten();
    let changed =
        fields.filter(|(name, value)| before[name] != **value && !DERIVED.contains(&name.as_str()));
    changed
        .map(|(name, value)| {
            (name.clone(), Edit { before: before[name].clone(), after: value.clone() })
        })
        .collect()
}
