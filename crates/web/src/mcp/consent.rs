//! Asks the person before a cancellation or a charge, where the client can ask.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use maitre_app::action_named;
use maitre_engine::{ChosenUpgrade, MinorUnits, Money, PartySize, State, Terms, UpgradeChoice};
use maitre_runtime::{Action, Code, Error, Params};
use rmcp::{
    RoleServer,
    model::{InputResponses, ProtocolVersion},
    service::RequestContext,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::handler::{Handler, Refusal};

type Context = RequestContext<RoleServer>;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(10 * 60);

/// An empty capability means forms, as it did before there were other modes.
pub(super) fn can_ask(context: &Context) -> bool {
    let elicitation = context.client_capabilities().and_then(|all| all.elicitation);
    elicitation.is_some_and(|modes| modes.form.is_some() || modes.url.is_none())
}

fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    serde_json::from_value(value.clone()).ok()
}

fn only(params: &Params, names: &[&str]) -> Params {
    names.iter().filter_map(|&name| Some((name.into(), params.get(name)?.clone()))).collect()
}

impl Handler {
    /// None if the call neither cancels nor costs, or is about to be refused anyway. The words
    /// hold nothing that a guest or a venue wrote.
    pub(super) async fn question(
        &self,
        called: &Action,
        params: &Params,
        context: &Context,
    ) -> Result<Option<String>, Refusal> {
        if called.spec.name == "cancel_conversation" {
            let talk = self
                .call(action_named("poll_reservation")?, only(params, &["reservation_id"]), context)
                .await?;
            let cost = if params.contains_key("accept_fee") { ", and pay its fee" } else { "" };
            let when = read::<maitre_engine::LocalTime>(&talk["turn"]["confirmation"]["date_time"]);
            let which = when.map(|when| format!(" on {}", when.in_words())).unwrap_or_default();
            return Ok(
                (talk["status"] != "active").then(|| format!("Cancel the booking{which}{cost}?"))
            );
        }
        if called.spec.name == "pay_with_saved_card" {
            let payment = self
                .call(action_named("get_payment")?, only(params, &["payment_id"]), context)
                .await?;
            let (amount, terms) =
                (read::<Money>(&payment["amount"]), read::<Vec<String>>(&payment["summary"]));
            return Ok(amount.zip(terms).map(|(amount, terms)| {
                format!("Use your saved card, and pay {amount} now? {}", terms.join(" "))
            }));
        }
        let state = params.get("state").and_then(read::<State>);
        let cancels = called.spec.name == "cancel_reservation"
            || (called.spec.name == "modify_reservation" && state == Some(State::Cancelled));
        let choices: Vec<UpgradeChoice> = params.get("upgrades").and_then(read).unwrap_or_default();
        let is_change = called.spec.name == "modify_reservation";
        let may_cost = is_change && (is_set(params, "accept_fee") || is_set(params, "party_size"));
        if !cancels && !may_cost && choices.is_empty() {
            return Ok(None);
        }
        let (mut place, mut booking) = (only(params, &["venue", "hold_id"]), Value::Null);
        if params.contains_key("confirmation_number") {
            let own = only(params, &["confirmation_number", "manage_token"]);
            booking = self.call(action_named("get_reservation")?, own, context).await?;
            if cancels {
                return Ok(cancellation(&booking, params));
            }
            place = Params::from_iter([("venue".into(), booking["rid"].clone())]);
        }
        let upgrades = match choices.is_empty() {
            true => more_menus(&booking, params),
            false => {
                let listed = self.call(action_named("get_upgrades")?, place, context).await.ok();
                listed.and_then(|listed| cost_of(&choices, &listed))
            }
        };
        let late = accepted_fee(&booking, params).map(|fee| {
            format!("After this change, cancelling or not coming costs at least {fee}.")
        });
        let costs: Vec<_> = upgrades.into_iter().chain(late).collect();
        Ok((!costs.is_empty()).then(|| format!("{} Go ahead?", costs.join(" "))))
    }
}

fn is_set(params: &Params, name: &str) -> bool {
    params.get(name).is_some_and(|value| !value.is_null() && value != false)
}

/// `listed` is the venue's upgrades.
fn cost_of(choices: &[UpgradeChoice], listed: &Value) -> Option<String> {
    let prices = choices.iter().filter_map(|choice| {
        let upgrade =
            listed["upgrades"].as_array()?.iter().find(|u| u["id"] == *choice.upgrade_id)?;
        Some(read::<Money>(&upgrade["price"])?.times(choice.quantity))
    });
    let total = prices
        .reduce(|sum, more| Money { amount_minor: sum.amount_minor + more.amount_minor, ..sum });
    let total = total.filter(|total| total.amount_minor > 0)?;
    Some(format!("This booking has upgrades that cost {total}."))
}

/// For a party that grows, and has an upgrade of which each guest has one.
fn more_menus(booking: &Value, params: &Params) -> Option<String> {
    let party = read::<PartySize>(&booking["party_size"])?;
    let grows = read::<PartySize>(params.get("party_size")?)? > party;
    let upgrades: Vec<ChosenUpgrade> = read(&booking["upgrades"])?;
    let is_menu = |one: &&ChosenUpgrade| one.quantity.get() >= party.get() && one.cost() > 0;
    let menu = upgrades.iter().find(is_menu).filter(|_| grows)?;
    Some(format!("Each further guest may add an upgrade that costs {}.", menu.price))
}

/// The fee that the call accepts, which it may give as an amount alone.
fn accepted_fee(booking: &Value, params: &Params) -> Option<Money> {
    let accepted = params.get("accept_fee")?;
    let fee = read::<Money>(accepted).or_else(|| {
        let currency = read::<Terms>(&booking["terms"])?.currency()?;
        Some(Money { amount_minor: read::<MinorUnits>(accepted)?.0, currency })
    });
    fee.filter(|fee| fee.amount_minor > 0)
}

fn cancellation(booking: &Value, params: &Params) -> Option<String> {
    let (fee, accepts) =
        (read::<Money>(&booking["cancellation_fee"]), is_set(params, "accept_fee"));
    let cost = match fee {
        _ if is_set(params, "waive_fee") => "It is free.".into(),
        Some(fee) if accepts => format!("It costs {fee}."),
        Some(_) if !is_set(params, "override") => return None,
        None if booking["provider"].is_string() => match accepted_fee(booking, params) {
            Some(fee) => format!("It may cost {fee}."),
            None => "The restaurant's own policy applies.".into(),
        },
        _ => "It is free.".into(),
    };
    let when = read::<maitre_engine::LocalTime>(&booking["date_time"])?.in_words();
    let (number, party, venue) =
        (&booking["confirmation_number"], &booking["party_size"], booking["venue"].as_str()?);
    let question = format!("Cancel booking {number}, for {party} at {venue} on {when}? {cost}");
    let is_open = booking["cancellable"] == true || read::<State>(&booking["state"])?.is_expected();
    is_open.then_some(question)
}

/// Succeeds only once the person has said yes to this very question.
pub(super) async fn ask(
    question: String,
    answers: &InputResponses,
    context: &Context,
) -> Result<(), Refusal> {
    let mut name = DefaultHasher::new();
    question.hash(&mut name);
    let name = format!("confirm-{:x}", name.finish());
    let form = json!({"mode": "form", "message": question, "requestedSchema": {
        "type": "object",
        "properties": {"confirm": {"type": "boolean", "title": "Go ahead", "default": true}},
    }});
    let unaskable = || Error::internal("a question could not be formed");
    let answer = match answers.get(&name) {
        Some(answer) => answer.clone(),
        // From this revision on, the client asks and then calls again.
        None if context
            .protocol_version()
            .is_some_and(|version| version >= ProtocolVersion::V_2026_07_28) =>
        {
            let requests = json!({name: {"method": "elicitation/create", "params": form}});
            let result = read(&json!({"resultType": "input_required", "inputRequests": requests}));
            return Err(Refusal::Ask(result.ok_or_else(unaskable)?));
        }
        None => {
            let form = read(&form).ok_or_else(unaskable)?;
            json!(
                context
                    .peer
                    .create_elicitation_with_timeout(form, Some(DATABASE_TIMEOUT))
                    .await
                    .ok()
            )
        }
    };
    if answer["action"] == "accept"
        && [json!(true), json!(null)].contains(&answer["content"]["confirm"])
    {
        return Ok(());
    }
    Err(Error::new(Code::Declined, "The person did not agree, so nothing was changed.").into())
}
