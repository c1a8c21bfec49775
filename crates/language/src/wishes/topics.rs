//! What a label such as "nut allergy" or "coeliac" is about, so that two labels can be compared.

use crate::{
    Context,
    translation::translate,
    words::preferences::{ALLERGENS, CONDITIONS, DIETS, NEEDS},
};

/// The allergens, diets and needs that a label names, each by its canonical word. A diet that
/// only avoids an allergen is named as that allergen.
pub fn topics(label: &str) -> Vec<&'static str> {
    let label = label.to_lowercase().replace('_', " ");
    let s = &translate(&label, &Context::at(Default::default())).sentence;
    let (mut found, mut at) = (Vec::new(), 0);
    while at < s.len() {
        found.extend(CONDITIONS.starts(s, at).then_some("gluten"));
        at = if let Some((allergens, end)) = ALLERGENS.at(s, at) {
            found.extend(allergens);
            end
        } else if let Some((topic, end)) = DIETS.at(s, at).or_else(|| NEEDS.at(s, at)) {
            found.push(match topic {
                "gluten_free" => "gluten",
                "dairy_free" => "milk",
                other => other,
            });
            end
        } else {
            at + 1
        };
    }
    // People say shellfish of oysters and mussels too.
    found.extend(label.contains("shellfish").then_some("molluscs"));
    found
}
