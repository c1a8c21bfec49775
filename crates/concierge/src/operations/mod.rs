//! The concierge's six operations.

pub(crate) mod reads;
pub(crate) mod writes;

use maitre_runtime::{Access, Code, Effect, Spec};

const fn spec(
    name: &'static str,
    effect: Effect,
    description: &'static str,
    example: &'static str,
) -> Spec {
    let errors: &[Code] = if matches!(effect, Effect::Overwrites) {
        &[Code::RevisionConflict, Code::InvalidTransition, Code::FeeDue]
    } else {
        &[]
    };
    Spec { name, description, access: Access::Anyone, effect, errors, example }
}
