//! Prices, credit, the ledger, and a key for an agent that has no person with it.

use jiff::SignedDuration;
use maitre_engine::{Bounded, CallerId, Currency, Instant, Line, MinorUnits, Money};
use maitre_identity::{KeyView, make_key};
use maitre_integrations::Integrations;
use maitre_payments::{card_processor, open_purchase};
use maitre_runtime::{
    Access, Code, Command, Core, Cursor, Effect, Error, Fields, Limit, Listing, OPEN_PREFIX,
    Operation, Paging, Params, PaymentView, Query, Reader, Result, Spec, WriteContext, digest,
    limits::KEYS_A_DAY,
};
use maitre_store::{
    LedgerEntry, LedgerKind, Scope,
    tables::{keys, ledger, tallies},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::prices::{Metering, is_priced};

const fn spec(
    name: &'static str,
    access: Access,
    effect: Effect,
    description: &'static str,
    example: &'static str,
) -> Spec {
    Spec { name, description, access, effect, errors: &[], example }
}

fn credit_amount(core: &Core, amount_minor: i64) -> Money {
    Money {
        amount_minor,
        currency: Metering::of(core).action_price.map_or(Currency::USD, |price| price.currency),
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetPricing {}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Pricing {
    /// For each of these actions that succeeds. Null where all is free.
    pub action_price: Option<Money>,
    pub priced_actions: Vec<&'static str>,
    /// What buy_credit sells. Credit never expires. Null if only the operator can grant it.
    pub credit_block: Option<Money>,
    /// What a payment through x402 must meet, if this server takes those.
    pub x402: Option<Params>,
    /// Whether register_agent gives out keys.
    pub open_registration: bool,
}

impl Operation for GetPricing {
    const SPEC: Spec = spec(
        "get_pricing",
        Access::Anyone,
        Effect::Searches,
        "Read what this server charges for actions, and the ways to pay. It is not a restaurant's prices.",
        "{}",
    );
    type Output = Pricing;
}

impl Query for GetPricing {
    fn run(&self, reader: &mut Reader) -> Result<Pricing> {
        let (core, metering) = (reader.core, Metering::of(reader.core));
        let priced = core
            .catalogue
            .iter()
            .filter(|action| metering.action_price.is_some() && is_priced(&action.spec));
        Ok(Pricing {
            action_price: metering.action_price,
            priced_actions: priced.map(|action| action.spec.name).collect(),
            credit_block: metering
                .action_price
                .and(card_processor(core).ok())
                .map(|_| credit_amount(core, metering.block_minor)),
            x402: core.feature::<Integrations>().and_then(|integrations| {
                integrations.x402.as_ref()?.requirements.as_object().cloned()
            }),
            open_registration: metering.open_registration,
        })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetLedger {
    /// For an admin: a key's id. With none, an admin gets everyone's entries.
    pub account: Option<CallerId>,
    pub kind: Option<LedgerKind>,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default)]
    pub fields: Fields,
}

#[derive(Serialize, JsonSchema)]
pub struct Ledger {
    /// The account's credit.
    pub balance: Option<Money>,
    pub entries: Listing<LedgerView>,
    pub next_cursor: Option<String>,
}

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "LedgerEntry")]
pub struct LedgerView {
    pub at: Instant,
    pub account: CallerId,
    pub kind: LedgerKind,
    pub amount: Money,
    pub operation: Option<String>,
    /// A request's id, or a payment's.
    pub reference: String,
}

impl Operation for GetLedger {
    const SPEC: Spec = spec(
        "get_ledger",
        Access::Book,
        Effect::Reads,
        "Read your key's credit, and each grant, purchase and charge, newest first. For guests' \
         deposits and fees, use list_charges.",
        "{}",
    );
    type Output = Ledger;
}

impl Query for GetLedger {
    fn run(&self, reader: &mut Reader) -> Result<Ledger> {
        let (own, paging) = (
            reader.caller.id(),
            Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields },
        );
        let account = match &self.account {
            named if reader.caller.is_admin() => named.as_ref(),
            Some(other) if other != own => return Err(Error::not_found("account")),
            _ => Some(own),
        };
        let before = paging.after()?;
        let (balance, mut found) = reader.read(|tx| {
            Ok::<_, Error>((
                account.map(|account| ledger::balance(tx, account)).transpose()?,
                ledger::list(tx, account, self.kind, before, paging.wanted())?,
            ))
        })?;
        let next_cursor = paging.cut(&mut found, |(id, _)| *id);
        let view = |(_, LedgerEntry { at, account, kind, amount, operation, reference, .. })| {
            LedgerView { at: Instant(at), account, kind, amount, operation, reference }
        };
        let entries = paging.listing(found.into_iter().map(view).collect())?;
        Ok(Ledger {
            balance: balance.map(|balance| credit_amount(reader.core, balance)),
            entries,
            next_cursor,
        })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GrantCredit {
    /// A key's id.
    pub account: CallerId,
    pub amount_minor: MinorUnits,
    /// That of the price, if left out.
    pub currency: Option<Currency>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Granted {
    pub balance: Money,
}

impl Operation for GrantCredit {
    const SPEC: Spec = spec(
        "grant_credit",
        Access::Admin,
        Effect::Writes,
        "Add credit to a key, with no payment. A key pays for its own with buy_credit.",
        r#"{"account": "key_...", "amount_minor": 500}"#,
    );
    type Output = Granted;
}

impl Command for GrantCredit {
    fn run(self, ctx: &mut WriteContext) -> Result<Granted> {
        let key = keys::get_working(ctx.tx, &self.account)?
            .ok_or_else(|| Error::not_found("working key").at("account"))?;
        if !(1..=1 << 40).contains(&self.amount_minor.0) {
            return Err(Error::invalid("amount_minor", "must be from 1 to a million million"));
        }
        let usual = credit_amount(ctx.core, self.amount_minor.0);
        let (amount, reference) = (
            Money { currency: self.currency.unwrap_or(usual.currency), ..usual },
            ctx.caller.id().to_string(),
        );
        if Metering::of(ctx.core).action_price.is_some() && amount != usual {
            return Err(Error::invalid("currency", "must be that of the price"));
        }
        ctx.audit.subject = Some(key.id.to_string());
        let entry = LedgerEntry {
            at: ctx.now,
            account: key.id,
            kind: LedgerKind::Grant,
            amount,
            operation: None,
            reference,
            payment: None,
        };
        Ok(Granted {
            balance: Money { amount_minor: ledger::post(ctx.tx, &entry)?.unwrap_or(0), ..amount },
        })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BuyCredit {
    /// Of get_pricing's credit_block. 1 if left out.
    pub blocks: Option<Bounded<1, 1000>>,
}

impl Operation for BuyCredit {
    const SPEC: Spec = spec(
        "buy_credit",
        Access::Book,
        Effect::Writes,
        "Get a link at which a person buys credit for this key by card. It charges nothing itself.",
        r#"{"blocks": 1}"#,
    );
    type Output = PaymentView;
}

impl Command for BuyCredit {
    fn run(self, ctx: &mut WriteContext) -> Result<PaymentView> {
        let metering = card_processor(ctx.core).map(|_| Metering::of(ctx.core))?;
        metering.action_price.ok_or_else(|| {
            Error::new(Code::Unsupported, "Actions are free here.").hint("No credit is needed.")
        })?;
        open_purchase(
            ctx,
            credit_amount(ctx.core, metering.block_minor).times(self.blocks.map_or(1, i64::from)),
        )
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RegisterAgent {
    /// Restaurants see it on your bookings.
    pub name: Line<80>,
}

impl Operation for RegisterAgent {
    const SPEC: Spec = spec(
        "register_agent",
        Access::Anyone,
        Effect::Writes,
        "Get a limited key of scope book, where the operator allows that. Keep it: do not register \
         for each task.",
        r#"{"name": "My assistant"}"#,
    );
    type Output = KeyView;
}

impl Command for RegisterAgent {
    fn run(self, ctx: &mut WriteContext) -> Result<KeyView> {
        if !Metering::of(ctx.core).open_registration || !ctx.caller.is_anonymous() {
            return Err(Error::new(Code::Unsupported, "This server gives no key to this caller.")
                .hint("Ask the operator for a key."));
        }
        let (count, until) = tallies::add(
            ctx.tx,
            &digest(&[b"register", ctx.caller.id().as_bytes()]),
            ctx.now,
            SignedDuration::from_hours(24),
        )?;
        if count > KEYS_A_DAY {
            let message = format!("One address may register {KEYS_A_DAY} agents in a day.");
            return Err(Error::new(Code::RateLimited, message)
                .retry_after((until - ctx.now).as_secs() as u32));
        }
        let (key, secret) =
            make_key(ctx, OPEN_PREFIX, Some(Line::stored(&*self.name)), Scope::Book, false, None)?;
        ctx.audit.subject = Some(key.id.to_string());
        Ok(KeyView::new(key, Some(secret)))
    }
}
