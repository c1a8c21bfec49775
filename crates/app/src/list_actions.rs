//! The catalogue, as an operation.

use maitre_reservations::RELAYED_OPERATIONS;
use maitre_runtime::{
    Access, Code, Effect, Operation, Params, Query, Reader, Result, Spec, VenueRef,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListActions {
    /// Keeps only the actions that this venue supports.
    pub venue: Option<VenueRef>,
    /// Gives this action whole.
    pub action: Option<maitre_engine::Line<64>>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct ActionList {
    pub actions: Vec<ActionView>,
}

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "Action")]
pub struct ActionView {
    pub name: &'static str,
    pub description: &'static str,
    pub access: Access,
    pub read_only: bool,
    pub destructive: bool,
    /// A JSON Schema.
    pub input_schema: Params,
    /// Beside those that any action can give.
    pub errors: &'static [Code],
    pub example: Params,
}

impl Operation for ListActions {
    const SPEC: Spec = Spec {
        name: "list_actions",
        description: "List the actions that you may run, or name one for its inputs. Use it only \
                      when none of the other tools does what you need.",
        access: Access::Anyone,
        effect: Effect::Searches,
        errors: &[],
        example: "{}",
    };
    type Output = ActionList;
}

impl Query for ListActions {
    fn run(&self, reader: &mut Reader) -> Result<ActionList> {
        let venue = self.venue.as_ref().map(|venue| reader.venue(venue)).transpose()?;
        let is_remote = venue.is_some_and(|venue| venue.provider().is_some());
        let named = self.action.as_deref().map(|name| reader.core.action(name)).transpose()?;
        let listed = named.map_or(reader.core.catalogue, std::slice::from_ref).iter();
        let listed =
            listed.filter(|action| !is_remote || RELAYED_OPERATIONS.contains(&action.spec.name));
        let allowed = listed.filter(|action| {
            // A caller who could connect a diner should know what that would let it do.
            let could_connect =
                action.spec.access == Access::Diner && !reader.caller.is_read_only();
            could_connect || reader.caller.check_may_call(&action.spec).is_ok()
        });
        let views = allowed.map(|action| ActionView {
            name: action.spec.name,
            description: action.spec.description,
            access: action.spec.access,
            read_only: action.is_read_only(),
            destructive: action.spec.effect == Effect::Overwrites,
            input_schema: action.input_schema(reader.caller.has_key()),
            errors: action.spec.errors,
            example: action.example(),
        });
        Ok(ActionList { actions: views.collect() })
    }
}
