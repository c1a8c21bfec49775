//! All that a party says besides its name, its time and its size.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::merge_edits;
use crate::{ChosenUpgrade, Instant, Invalid, Labels, Language, Line, List, Text};

/// What a party tells the kitchen and the floor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Extras {
    #[schemars(extend("x-untrusted" = true))]
    pub special_request: Option<Text<2000>>,
    #[schemars(extend("x-untrusted" = true))]
    pub allergies: Labels,
    #[schemars(extend("x-untrusted" = true))]
    pub dietary: Labels,
    #[schemars(extend("x-untrusted" = true))]
    pub needs: Labels,
    pub upgrades: Vec<ChosenUpgrade>,
    /// To the venue's own questions.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub answers: Answers,
    /// Of the guest's mail, texts and pages. If left out, the venue's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    #[serde(default, skip_serializing_if = "Consents::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub consents: Consents,
}

impl Extras {
    /// Whether the two say the same, at whatever times their consents were given.
    pub fn says_same(&self, other: &Extras) -> bool {
        self.consents.allows_same(&other.consents)
            && *self == Extras { consents: self.consents.clone(), ..other.clone() }
    }

    /// As `with`, but a later request adds its new lines to the first.
    pub fn with_all(self, more: Extras) -> Result<Extras, Invalid> {
        let mut lines: Vec<&str> = Vec::new();
        for line in
            self.special_request.iter().chain(&more.special_request).flat_map(|text| text.lines())
        {
            if line.is_empty() || !lines.contains(&line) {
                lines.push(line);
            }
        }
        let request: Text<2000> =
            lines.join("\n").parse().map_err(|problem| Invalid::new("special_request", problem))?;
        Ok(Extras {
            special_request: Some(request).filter(|text| !text.is_empty()),
            ..self.with(more)?
        })
    }

    /// Adds what a party says later. Its first request stands, unless it had none.
    pub fn with(self, more: Extras) -> Result<Extras, Invalid> {
        Ok(Extras {
            special_request: self.special_request.or(more.special_request),
            allergies: self.allergies.union(more.allergies, "allergies")?,
            dietary: self.dietary.union(more.dietary, "dietary")?,
            needs: self.needs.union(more.needs, "needs")?,
            language: self.language.or(more.language),
            ..self
        })
    }

    /// [`merge_edits`] for each field. Upgrades have a price, so any other edit to them conflicts.
    pub fn merge_edits(base: &Extras, planned: &Extras, current: &Extras) -> Option<Extras> {
        Some(Extras {
            special_request: merge_edits(
                &base.special_request,
                &planned.special_request,
                &current.special_request,
            )?,
            allergies: merge_edits(&base.allergies, &planned.allergies, &current.allergies)?,
            dietary: merge_edits(&base.dietary, &planned.dietary, &current.dietary)?,
            needs: merge_edits(&base.needs, &planned.needs, &current.needs)?,
            upgrades: (current.upgrades == base.upgrades).then(|| planned.upgrades.clone())?,
            answers: merge_edits(&base.answers, &planned.answers, &current.answers)?,
            language: merge_edits(&base.language, &planned.language, &current.language)?,
            consents: current.consents.clone(),
        })
    }
}

pub type Answers = List<Answer, 10>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    #[schemars(extend("x-untrusted" = true))]
    pub question: Line<200>,
    #[schemars(extend("x-untrusted" = true))]
    pub answer: Line<500>,
}

/// Each is left out if the guest has said nothing of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Consents {
    /// To texts about this booking.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub texts: Option<Box<Consent>>,
    /// To news and offers by email.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marketing: Option<Box<Consent>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Consent {
    /// False if it was refused or withdrawn.
    pub is_given: bool,
    /// What the guest was asked to agree to.
    #[schemars(extend("x-untrusted" = true))]
    pub wording: String,
    pub at: Instant,
}

impl Consents {
    pub fn is_empty(&self) -> bool {
        *self == Consents::default()
    }

    /// A guest who gave a phone and was not asked is texted about their booking.
    pub fn allows_texts(&self) -> bool {
        self.texts.as_ref().is_none_or(|consent| consent.is_given)
    }

    pub fn allows_marketing(&self) -> bool {
        self.marketing.as_ref().is_some_and(|consent| consent.is_given)
    }

    /// Whether the guest has agreed to the same things, at whatever time.
    pub fn allows_same(&self, other: &Consents) -> bool {
        (self.allows_texts(), self.allows_marketing())
            == (other.allows_texts(), other.allows_marketing())
    }
}
