//! What a label such as "nut allergy" or "coeliac" is about, so that two labels can be compared.

use crate::{
    text::{Lexicon, Sentence},
    words::preferences::{ALLERGENS, CONDITIONS, DIETS, NEEDS},
};

/// The commonest allergens in French, German, Spanish and Italian, with no accents.
static TRANSLATED: Lexicon<&[&str]> = Lexicon::new(&[
    (&["peanuts"], "arachide, arachides, arachidi, cacahuete, cacahuetes, erdnuss, erdnusse, mani"),
    (
        &["peanuts", "tree_nuts"],
        "noix, fruits a coque, nuss, nusse, nueces, frutos secos, noci, frutta secca",
    ),
    (&["shellfish"], "crustaces, krebstiere, schalentiere, crustaceos, crostacei"),
    (&["shellfish", "molluscs"], "fruits de mer, meeresfruchte, marisco, mariscos, frutti di mare"),
    (&["fish"], "poisson, fisch, pescado, pesce"),
    (&["eggs"], "oeuf, oeufs, eier, huevo, huevos, uovo, uova"),
    (&["milk"], "lait, milch, laktose, leche, lactosa, latte, lattosio"),
    (&["gluten"], "ble, weizen, trigo, glutine, celiaco, celiaca, celiachia, coeliaque, zoliakie"),
    (&["soy"], "soja, soia"),
    (&["sesame"], "sesam, sesamo"),
]);

/// The allergens, diets and needs that a label names, each by its canonical word. A diet that
/// only avoids an allergen is named as that allergen.
pub fn topics(label: &str) -> Vec<&'static str> {
    let label = label.to_lowercase().replace('_', " ");
    let s = &Sentence::new(&label);
    let (mut found, mut at) = (Vec::new(), 0);
    while at < s.len() {
        found.extend(CONDITIONS.starts(s, at).then_some("gluten"));
        at = if let Some((allergens, end)) = ALLERGENS.at(s, at).or_else(|| TRANSLATED.at(s, at)) {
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
