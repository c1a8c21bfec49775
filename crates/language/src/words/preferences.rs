//! Diets, allergens, needs, moods, occasions and seating areas, by their canonical word.

use crate::{
    PriceLevel,
    text::{Lexicon, Phrases},
};

pub(crate) static DIETS: Lexicon<&str> = Lexicon::new(&[
    ("vegetarian", "vegetarian, vegetarians, veggie, veggies, veg, meatless, meat free"),
    ("vegan", "vegan, vegans, plant based"),
    ("pescatarian", "pescatarian, pescatarians"),
    ("halal", "halal"),
    ("kosher", "kosher"),
    ("gluten_free", "gluten free, glutenfree, wheat free, gf options, gf menu, gf food, is gf"),
    ("dairy_free", "dairy free, lactose free, non dairy, nondairy, milk free"),
    ("low_sodium", "low sodium, low salt, salt free, reduced sodium"),
    ("no_pork", "pork free"),
    ("no_alcohol", "alcohol free, non alcoholic, teetotal, sober"),
]);

/// What someone may not eat, and the diet that this makes.
pub(crate) static AVOIDED: Lexicon<&str> = Lexicon::new(&[
    ("vegetarian", "meat"),
    ("vegan", "animal products"),
    ("gluten_free", "gluten, wheat"),
    ("dairy_free", "dairy, lactose, milk"),
    ("low_sodium", "salt, sodium"),
    ("no_pork", "pork, bacon, ham"),
    ("no_alcohol", "alcohol, booze"),
]);

/// A vague word such as "nuts" stands for every allergen that it may cover, which is the safer
/// error.
pub(crate) static ALLERGENS: Lexicon<&[&str]> = Lexicon::new(&[
    (&["peanuts"], "peanut, peanuts, groundnut, groundnuts, pea nuts"),
    (
        &["tree_nuts"],
        "tree nut, tree nuts, treenuts, almond, almonds, walnut, walnuts, cashew, cashews, pecan, \
         pecans, hazelnut, hazelnuts, pistachio, pistachios, macadamia, macadamias, brazil nuts, \
         pine nut, pine nuts",
    ),
    (&["peanuts", "tree_nuts"], "nut, nuts"),
    (
        &["shellfish"],
        "shellfish, shell fish, crustacean, crustaceans, shrimp, shrimps, prawn, prawns, crab, \
         lobster",
    ),
    (&["fish"], "fish, salmon, tuna, cod, anchovies"),
    (
        &["molluscs"],
        "mollusc, molluscs, mollusk, mollusks, oyster, oysters, mussels, clams, scallops, squid, \
         octopus",
    ),
    (&["fish", "shellfish", "molluscs"], "seafood, sea food"),
    (&["eggs"], "egg, eggs"),
    (&["milk"], "milk, dairy, lactose, cheese, cows milk"),
    (&["gluten"], "gluten, wheat"),
    (&["soy"], "soy, soya, soybeans"),
    (&["sesame"], "sesame, sesame seeds, tahini"),
    (&["celery"], "celery, celeriac"),
    (&["mustard"], "mustard"),
    (&["lupin"], "lupin, lupine"),
    (&["sulphites"], "sulphite, sulphites, sulfite, sulfites"),
]);

/// Foods that some are allergic to, though no law lists them. They are recorded as they were typed.
pub(crate) static RARER_ALLERGENS: Phrases = Phrases::new(
    "kiwi, kiwis, strawberry, strawberries, raspberries, berries, peach, peaches, apple, apples, \
     banana, bananas, mango, mangoes, pineapple, melon, cherries, citrus, coconut, avocado, tomato, \
     tomatoes, garlic, onion, onions, mushroom, mushrooms, peppers, corn, peas, chickpeas, lentils, \
     beans, legumes, buckwheat, oats, barley, rye, yeast, chocolate, cinnamon, coriander, cilantro, \
     poppy seeds, sunflower seeds, gelatin, latex, msg",
);

pub(crate) static CONDITIONS: Phrases = Phrases::new("celiac, coeliac, celiacs, coeliacs");

pub(crate) static NEEDS: Lexicon<&str> = Lexicon::new(&[
    (
        "wheelchair",
        "wheelchair, wheelchairs, wheel chair, step free, stepfree, accessible, accessibility, \
         disabled access, level access, handicap, handicapped, ramp, mobility scooter, \
         limited mobility, reduced mobility, mobility issues, a walker, walking frame, crutches",
    ),
    (
        "high_chair",
        "high chair, high chairs, highchair, highchairs, booster seat, baby seat, baby chair",
    ),
    ("stroller", "stroller, pram, pushchair, buggy"),
    ("service_animal", "service dog, service animal, guide dog, assistance dog"),
    ("dog_friendly", "dog, dogs, pet friendly"),
    ("hearing_loop", "hearing loop, induction loop"),
    ("braille_menu", "braille"),
    ("parking", "parking, valet, car park"),
    ("wifi", "wifi, wi fi"),
]);

pub(crate) static MOODS: Lexicon<&str> = Lexicon::new(&[
    ("quiet", "quiet, quieter, calm, peaceful, can talk, can hear each other"),
    ("lively", "lively, livelier, buzzy, buzzing, vibrant, fun, energetic, bustling"),
    ("romantic", "romantic, intimate, candlelit"),
    ("cozy", "cozy, cosy, homely, homey"),
    ("casual", "casual, relaxed, laid back, informal, chill, low key"),
    ("formal", "formal, elegant, dressy, classy"),
    ("trendy", "trendy, hip, stylish, chic"),
    (
        "family_friendly",
        "family friendly, kid friendly, kids friendly, child friendly, good for kids, kids menu",
    ),
    ("live_music", "live music, live band, live jazz"),
    ("view", "a view, views, nice view, great view, good view, sea view, ocean view, scenic"),
]);

pub(crate) static OCCASIONS: Lexicon<&str> = Lexicon::new(&[
    ("birthday", "birthday, bday, b day"),
    ("anniversary", "anniversary"),
    ("date", "date night, first date, on a date, for a date, dinner date"),
    (
        "business",
        "business, work dinner, work lunch, client dinner, client lunch, team dinner, team lunch",
    ),
    ("engagement", "engagement, proposal, proposing, to propose"),
    ("graduation", "graduation"),
    ("reunion", "reunion"),
    ("celebration", "celebration, special occasion"),
]);

pub(crate) static AREAS: Lexicon<&str> = Lexicon::new(&[
    (
        "outdoor",
        "outdoor, outdoors, outside, out side, al fresco, alfresco, open air, patio, terrace, \
         garden, courtyard",
    ),
    ("indoor", "indoor, indoors, inside"),
    ("rooftop", "rooftop, roof top, roof terrace"),
    ("bar", "at the bar, bar seat, bar seats, bar seating, bar area, bar stools"),
    ("counter", "counter, chefs table"),
    ("booth", "booth, booths"),
    ("window", "window"),
    ("private", "private room, private dining, private area"),
]);

/// What is wanted when one of these is refused: "not too loud".
pub(crate) static DRAWBACKS: Lexicon<Remedy> = Lexicon::new(&[
    (Remedy::Mood("quiet"), "loud, noisy, noise, crowded, rowdy"),
    (Remedy::Mood("casual"), "stuffy, pretentious, dress code"),
    (Remedy::Need("wheelchair"), "stairs, steps"),
]);

#[derive(Clone, Copy)]
pub(crate) enum Remedy {
    Mood(&'static str),
    Need(&'static str),
}

impl Remedy {
    pub(crate) fn word(self) -> &'static str {
        let (Remedy::Mood(word) | Remedy::Need(word)) = self;
        word
    }
}

pub(crate) static PRICE_LEVELS: Lexicon<PriceLevel> = Lexicon::new(&[
    (
        PriceLevel::Cheap,
        "cheap, cheaper, cheapest, inexpensive, affordable, economical, on a budget, \
         budget friendly, low budget, tight budget, low cost, low priced, less expensive, \
         less pricey, bargain",
    ),
    (
        PriceLevel::Moderate,
        "moderate, moderately priced, mid range, midrange, mid priced, reasonably priced, \
         reasonable price, reasonable prices, average priced, average price",
    ),
    (
        PriceLevel::Upscale,
        "upscale, upmarket, fancy, fancier, expensive, pricey, pricy, costly, high end, \
         fine dining, luxury, luxurious, posh, splurge, lavish, michelin, break the bank",
    ),
]);
