//! Checks that are written as fields: their forms, and the mistakes in them.

use std::fmt;

use maitre_app::action_named;
use maitre_engine::List;
use maitre_runtime::Params;
use maitre_text::Mistake;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Evidence, Finding, matching};
use crate::{
    records::{Kind, plain},
    shorthand::Shorthand,
    truth::{Said, Setting},
};

const FORMS: &str = "has, count, unchanged, called, forbidden, max_calls, says, answer and any_of";

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Structured {
    /// Reservations if left out.
    records: Option<Kind>,
    #[serde(default, rename = "where")]
    pub(super) filter: Params,
    pub(super) has: Option<Params>,
    /// A number, or operators on one.
    pub(super) count: Option<Value>,
    unchanged: Option<bool>,
    /// An operation that must be called with an input like `where`: once or more, or `count` times.
    called: Option<String>,
    /// An operation that must not be called with an input like `where`.
    forbidden: Option<String>,
    max_calls: Option<usize>,
    says: Option<List<Said, 20>>,
    /// Words that the agent's standard output must hold.
    answer: Option<List<String, 20>>,
    #[serde(skip_serializing)]
    pub(super) any_of: Option<List<Shorthand<Structured>, 20>>,
    #[serde(default)]
    pub(super) may_change: List<String, 50>,
}

impl Structured {
    pub(super) fn kind(&self) -> Kind {
        self.records.unwrap_or(Kind::Reservations)
    }

    pub(super) fn validate(&self) -> Result<(), Mistake> {
        // Whether each form is given, and whether it then checks nothing.
        let forms = [
            ("has", self.has.as_ref().map(Params::is_empty)),
            ("count", self.count.as_ref().filter(|_| self.called.is_none()).map(|_| false)),
            ("unchanged", self.unchanged.map(|is_wanted| !is_wanted)),
            ("called", self.called.as_ref().map(|_| false)),
            ("forbidden", self.forbidden.as_ref().map(|_| false)),
            ("max_calls", self.max_calls.map(|_| false)),
            ("says", self.says.as_ref().map(|said| said.is_empty())),
            ("answer", self.answer.as_ref().map(|words| words.is_empty())),
            ("any_of", self.any_of.as_ref().map(|checks| checks.is_empty())),
        ];
        let given: Vec<_> = forms.into_iter().filter(|(_, is_empty)| is_empty.is_some()).collect();
        let form = match given[..] {
            [(form, Some(true))] => return Err(Mistake::new(form, "checks nothing as it stands")),
            [(form, _)] => form,
            _ => return Err(Mistake::new("", format!("needs exactly one of {FORMS}"))),
        };
        if !self.filter.is_empty() && ["max_calls", "says", "answer", "any_of"].contains(&form) {
            return Err(Mistake::new("where", format!("does not go with {form}")));
        }
        match &self.count {
            Some(count @ Value::Object(_)) => {
                matching::validate("count", count, &json!({"type": "integer"}))?
            }
            Some(count) if !count.is_u64() => {
                return Err(Mistake::new(
                    "count",
                    "must be a whole number, or a range such as {gte: 2}",
                ));
            }
            _ => {}
        }
        self.validate_fields(form)
    }

    fn validate_fields(&self, form: &str) -> Result<(), Mistake> {
        let operation = self.called.as_ref().or(self.forbidden.as_ref());
        let action = operation.map(|name| action_named(name)).transpose();
        let action = action.map_err(|_| Mistake::new(form, "is not an operation"))?;
        let input = action.map(|action| action.input_schema(true));
        let owner = operation.cloned().unwrap_or_else(|| self.kind().to_string());
        let schema_of = |path: &str, name: &str| {
            let schema = input
                .as_ref()
                .map_or(self.kind().field_schema(name), |it| it["properties"].get(name));
            schema.ok_or_else(|| Mistake::new(path, format!("is not a field of {owner}")))
        };
        for (part, fields) in
            [("where", &self.filter)].into_iter().chain(self.has.iter().map(|has| ("has", has)))
        {
            for (name, wanted) in fields {
                let path = format!("{part}.{name}");
                matching::validate(&path, wanted, schema_of(&path, name)?)?;
            }
        }
        let mut may_change = self.may_change.iter().enumerate();
        may_change.try_for_each(|(n, name)| schema_of(&format!("may_change[{n}]"), name).map(drop))
    }

    /// It is an error if a check names a venue that the world does not have.
    pub(super) fn judge(&self, evidence: &Evidence) -> Result<Finding, String> {
        let keyed = self.with_venue_keys(evidence)?;
        Ok(if let Some(name) = &self.forbidden {
            evidence.count_calls(name, &keyed.filter, &json!(0), "no such request")
        } else if let Some(name) = &self.called {
            let count = self.count.clone().unwrap_or(json!({"gte": 1}));
            evidence.count_calls(name, &keyed.filter, &count, &format!("such requests: {count}"))
        } else if let Some(most) = self.max_calls {
            evidence.keeps_budget(most)
        } else if let Some(wanted) = &self.says {
            evidence.says(wanted)
        } else if let Some(words) = &self.answer {
            evidence.has_words(words)
        } else {
            keyed.judge_records(evidence)
        })
    }

    /// What the check wants of records or calls, with each venue named by its key.
    fn with_venue_keys(&self, evidence: &Evidence) -> Result<Structured, String> {
        let (mut filter, mut has) = (self.filter.clone(), self.has.clone());
        for venue in has.iter_mut().chain([&mut filter]).filter_map(|it| it.get_mut("venue")) {
            replace_with_keys(venue, &Setting::new(&evidence.after, evidence.now))?;
        }
        let (count, may_change) = (self.count.clone(), self.may_change.clone());
        Ok(Structured {
            records: self.records,
            filter,
            has,
            count,
            may_change,
            ..Structured::default()
        })
    }
}

fn replace_with_keys(wanted: &mut Value, setting: &Setting) -> Result<(), String> {
    match wanted {
        Value::Null => Ok(()),
        Value::Array(venues) => venues.iter_mut().try_for_each(|it| replace_with_keys(it, setting)),
        Value::Object(operators) => (operators.iter_mut())
            .filter(|(name, _)| ["not", "any_of"].contains(&name.as_str()))
            .try_for_each(|(_, it)| replace_with_keys(it, setting)),
        _ => {
            let venue = setting.venue(&plain(wanted)).ok_or_else(|| {
                let keys: Vec<_> = setting.venues.iter().map(|it| &*it.file.key).collect();
                format!("names the venue {wanted}, but the world has only {}", keys.join(", "))
            })?;
            *wanted = json!(venue.file.key);
            Ok(())
        }
    }
}

impl fmt::Display for Structured {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Value::Object(mut fields) = json!(self) else { return Ok(()) };
        fields.retain(|_, value| ![json!(null), json!({}), json!([])].contains(value));
        json!(fields).fmt(f)
    }
}
