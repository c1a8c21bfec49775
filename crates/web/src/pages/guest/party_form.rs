//! The fields that booking and changing have in common: upgrades, needs and the venue's questions.

use askama::{Template, filters::HtmlSafe};
use maitre_booking::{
    CategoryView, GetUpgradeCategories, GetUpgrades, UpgradeChoices, UpgradeView,
};
use maitre_engine::{
    ALLERGENS, Answers, DIETS, Extras, GuestQuestion, Labels, OrBlank, PartySize, Venue,
};
use maitre_runtime::{Error, Result, VenueRef};
use maitre_text::Locale;
use serde_json::{Value, json};

use crate::pages::{Form, Page, fields::read_field, inputs::Input, wording::capitalised};

/// The field for how many of an upgrade are wanted is named by this and the upgrade's id.
pub(in crate::pages) const UPGRADE: &str = "upgrade.";
/// The same, with the place of a question among the venue's.
pub(in crate::pages) const ANSWER: &str = "answer.";

/// A list of labels, as a checkbox for each usual one and a field for the rest.
pub(super) struct Ticks {
    prefix: &'static str,
    usual: &'static [&'static str],
}

pub(super) const ALLERGIES: Ticks = Ticks { prefix: "allergy.", usual: &ALLERGENS };
pub(super) const DIETARY: Ticks = Ticks { prefix: "diet.", usual: &DIETS };
pub(super) const NEEDS: Ticks = Ticks { prefix: "need.", usual: &["wheelchair", "high chair"] };

impl Ticks {
    fn others(&self) -> String {
        format!("{}others", self.prefix)
    }

    pub(super) fn read(&self, form: &Form) -> Result<Labels> {
        let ticked =
            self.usual.iter().copied().filter(|word| form.has(&format!("{}{word}", self.prefix)));
        let others = form.get(&self.others()).split(',').map(str::trim).filter(|it| !it.is_empty());
        read_field("allergies", Vec::from_iter(ticked.chain(others)))
    }

    /// None if the guest has left them as they were shown.
    pub(super) fn edited(&self, form: &Form) -> Result<Option<Labels>> {
        form.changes_under(self.prefix).then(|| self.read(form)).transpose()
    }

    fn fields(&self, labels: &Labels) -> impl Iterator<Item = (String, Value)> {
        let has = |word: &&str| json!(labels.iter().any(|label| **label == **word));
        let others: Vec<_> =
            labels.iter().filter(|label| !self.usual.contains(&&***label)).collect();
        let ticks =
            self.usual.iter().map(move |word| (format!("{}{word}", self.prefix), has(word)));
        ticks.chain([(self.others(), json!(others))])
    }
}

#[derive(Template)]
#[template(path = "guest/party_form.html")]
pub(super) struct PartyForm<'a> {
    t: Locale,
    venue: &'a Venue,
    form: Form,
    /// None if a booking is being changed, whose size may change too.
    party: Option<PartySize>,
    categories: Vec<CategoryView>,
    pub upgrades: Vec<UpgradeView>,
}

impl HtmlSafe for PartyForm<'_> {}

impl<'a> PartyForm<'a> {
    pub(super) async fn new(
        page: &mut Page<'_>,
        venue: &'a Venue,
        form: &Form,
        party: Option<PartySize>,
    ) -> Result<Self> {
        let own = || VenueRef::Rid(venue.rid);
        let categories = page.run(GetUpgradeCategories { venue: own() }).await?.categories;
        let all = GetUpgrades { venue: Some(own()), hold_id: OrBlank(None), category_id: None };
        let upgrades = page.run(all).await?.upgrades;
        Ok(PartyForm { t: form.locale, venue, form: form.clone(), party, categories, upgrades })
    }

    fn boxes(&self, ticks: &Ticks) -> Vec<Input> {
        let tick = |word: &&str| {
            self.form.input(
                "checkbox",
                &format!("{}{word}", ticks.prefix),
                capitalised(&self.t.word(word)),
            )
        };
        ticks.usual.iter().map(tick).collect()
    }

    fn has_needs(&self) -> bool {
        let prefixes = [ALLERGIES, DIETARY, NEEDS].map(|ticks| ticks.prefix);
        match self.party {
            Some(_) => prefixes.iter().any(|prefix| self.form.under(prefix).next().is_some()),
            None => prefixes.iter().any(|prefix| self.form.changes_under(prefix)),
        }
    }

    /// How many a party must have of a category.
    fn least(&self, category: &CategoryView) -> u16 {
        self.party
            .map_or(0, |party| category.min_quantity_type.needed(category.min_quantity, party))
    }

    /// Whether a party must have this category's upgrade, since it has no other.
    fn is_only_choice(&self, category: &CategoryView) -> bool {
        let choices = self.upgrades.iter().filter(|upgrade| upgrade.category_id == category.id);
        self.least(category) > 0 && choices.count() == 1
    }

    fn question(&self, n: &usize, question: &GuestQuestion) -> Input {
        let name = format!("{ANSWER}{n}");
        let is_required = question.required && self.party.is_some();
        if question.choices.is_empty() {
            let input = self.form.input("text", &name, &question.text);
            return input.with(if is_required {
                "maxlength=500 required"
            } else {
                "maxlength=500"
            });
        }
        let mut choices: Vec<&str> =
            [""].into_iter().chain(question.choices.iter().map(|it| &**it)).collect();
        choices.extend(Some(self.form.get(&name)).filter(|given| !choices.contains(given)));
        let choices: Vec<_> = choices.into_iter().map(|it| (it.into(), it.into())).collect();
        self.form.input("select", &name, &question.text).choices(choices).with(if is_required {
            "required"
        } else {
            ""
        })
    }
}

/// What these fields hold for a booking that stands.
pub(in crate::pages) fn fields_of(extras: &Extras, venue: &Venue) -> Vec<(String, Value)> {
    let labels =
        [(ALLERGIES, &extras.allergies), (DIETARY, &extras.dietary), (NEEDS, &extras.needs)];
    let mut fields: Vec<_> =
        labels.iter().flat_map(|(ticks, labels)| ticks.fields(labels)).collect();
    let offered =
        venue.file.upgrade_categories.iter().flat_map(|category| category.upgrades.iter());
    fields.extend(offered.map(|upgrade| (format!("{UPGRADE}{}", upgrade.id), Value::Null)));
    fields.extend(
        extras
            .upgrades
            .iter()
            .map(|one| (format!("{UPGRADE}{}", one.upgrade_id), json!(one.quantity))),
    );
    fields.extend(venue.file.questions.iter().enumerate().map(|(n, question)| {
        let given = extras.answers.iter().find(|it| it.question == question.text);
        (format!("{ANSWER}{n}"), json!(given.map(|it| &it.answer)))
    }));
    fields.push(("special_request".into(), json!(extras.special_request)));
    fields
}

pub(in crate::pages) fn upgrades(form: &Form) -> Result<UpgradeChoices> {
    let wanted = form.under(UPGRADE).filter(|(_, count)| *count != "0");
    let choices = wanted.map(|(id, count)| json!({"upgrade_id": id, "quantity": count}));
    read_field("upgrades", Vec::from_iter(choices))
}

pub(super) fn answers(form: &Form, venue: &Venue) -> Result<Answers> {
    let mut questions = venue.file.questions.iter().enumerate();
    if questions.any(|(n, question)| question.required && !form.has(&format!("{ANSWER}{n}"))) {
        return Err(Error::invalid("answers", "are required"));
    }
    given_answers(form, venue)
}

pub(in crate::pages) fn given_answers(form: &Form, venue: &Venue) -> Result<Answers> {
    let given = venue.file.questions.iter().enumerate().filter_map(|(n, question)| {
        let answer = form.get(&format!("{ANSWER}{n}")).trim();
        (!answer.is_empty()).then(|| json!({"question": question.text, "answer": answer}))
    });
    read_field("answers", Vec::from_iter(given))
}
