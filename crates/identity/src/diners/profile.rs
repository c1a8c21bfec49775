//! The operations on a connected diner's profile, and the vocabulary of preferences.

use maitre_engine::{
    ALLERGENS, Contact, DIETS, Diner, Labels, Line, Name, OrBlank, Phone, Preferences,
    in_vocabulary,
};
use maitre_runtime::{
    Access, Caller, Command, Effect, Error, Operation, Query, Reader, Result, Spec, WriteContext,
    digest,
};
use maitre_store::{Tx, tables::diners};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, JsonSchema)]
pub struct Profile {
    #[serde(flatten)]
    pub contact: Contact,
    pub preferences: Preferences,
}

impl From<Diner> for Profile {
    fn from(diner: Diner) -> Profile {
        Profile { contact: diner.contact(), preferences: diner.preferences }
    }
}

fn diner(tx: &mut Tx, caller: &Caller) -> Result<Diner> {
    diners::get(tx, caller.connection()?.diner)?.ok_or_else(|| Error::not_found("diner"))
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetProfile {}

impl Operation for GetProfile {
    const SPEC: Spec = Spec {
        name: "get_profile",
        description: "Read the connected diner's name, contacts and preferences. There is no need \
                      to before booking: they fill in a booking by themselves.",
        access: Access::Diner,
        effect: Effect::Reads,
        errors: &[],
        example: "{}",
    };
    type Output = Profile;
}

impl Query for GetProfile {
    fn run(&self, reader: &mut Reader) -> Result<Profile> {
        Ok(reader.read(|tx| diner(tx, reader.caller))?.into())
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UpdateProfile {
    pub first_name: Option<Name>,
    pub last_name: Option<Name>,
    /// With + and a country code. Empty removes it.
    pub phone: Option<OrBlank<Line<40>>>,
    pub preferences: Option<PreferenceChanges>,
}

/// Each list replaces the old one. Its words come from list_preference_options.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PreferenceChanges {
    pub dietary: Option<Labels>,
    #[serde(alias = "allergy")]
    pub allergies: Option<Labels>,
}

impl Operation for UpdateProfile {
    const SPEC: Spec = Spec {
        name: "update_profile",
        description: "Change the connected diner's name, phone or preferences. It reaches only \
                      later bookings: for an existing one, use modify_reservation.",
        access: Access::Diner,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"first_name": "Ada", "preferences": {"allergies": ["peanuts"]}}"#,
    };
    type Output = Profile;
}

impl Command for UpdateProfile {
    fn run(self, ctx: &mut WriteContext) -> Result<Profile> {
        ctx.tx.lock(&digest(&[ctx.caller.id().as_bytes()]))?;
        let (mut diner, changes) =
            (diner(ctx.tx, ctx.caller)?, self.preferences.unwrap_or_default());
        diner.first_name = self.first_name.or(diner.first_name);
        diner.last_name = self.last_name.or(diner.last_name);
        if let Some(OrBlank(typed)) = self.phone {
            let phone = typed.map(|typed| Phone::read(&typed, None)).transpose();
            diner.phone = phone.map_err(|problem| Error::invalid("phone", problem))?;
        }
        if let Some(dietary) = changes.dietary {
            diner.preferences.dietary = in_vocabulary(&dietary, &DIETS, "preferences.dietary")?;
        }
        if let Some(allergies) = changes.allergies {
            diner.preferences.allergies =
                in_vocabulary(&allergies, &ALLERGENS, "preferences.allergies")?;
        }
        diners::update(ctx.tx, &diner)?;
        Ok(diner.into())
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListPreferenceOptions {
    pub preference_type: PreferenceType,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PreferenceType {
    Dietary,
    Allergy,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct PreferenceOptions {
    pub preference_type: PreferenceType,
    pub options: &'static [&'static str],
}

impl Operation for ListPreferenceOptions {
    const SPEC: Spec = Spec {
        name: "list_preference_options",
        description: "List the words that a profile's preferences can hold. A booking's own \
                      allergies and dietary take any words.",
        access: Access::Anyone,
        effect: Effect::Searches,
        errors: &[],
        example: r#"{"preference_type": "allergy"}"#,
    };
    type Output = PreferenceOptions;
}

impl Query for ListPreferenceOptions {
    fn run(&self, _: &mut Reader) -> Result<PreferenceOptions> {
        let options: &[&str] = match self.preference_type {
            PreferenceType::Dietary => &DIETS,
            PreferenceType::Allergy => &ALLERGENS,
        };
        Ok(PreferenceOptions { preference_type: self.preference_type, options })
    }
}
