//! The server's options for cards and for charging. With none set, Maitre is free and takes no cards.

use anyhow::{Context, Error, Result, ensure};
use clap::{Args, builder::BoolishValueParser};
use maitre_engine::{Currency, MajorUnits, Money};
use maitre_integrations::{
    CoinbaseKey, Facilitator, FacilitatorKey, Integrations, Processor, Stripe,
};
use maitre_metering::Metering;
use maitre_store::{Store, tables::ledger};
use maitre_text::english;
use url::Url;

use super::{parsed, web_url};

#[derive(Args)]
#[command(next_help_heading = "Money")]
pub(super) struct MoneyOptions {
    /// Turns cards on
    #[arg(long, env = "MAITRE_STRIPE_KEY", value_name = "KEY", hide_env_values = true)]
    stripe_key: Option<String>,
    /// For the endpoint /webhooks/stripe
    #[arg(
        long,
        env = "MAITRE_STRIPE_WEBHOOK_SECRET",
        value_name = "SECRET",
        hide_env_values = true
    )]
    stripe_webhook_secret: Option<String>,
    #[arg(long, env = "MAITRE_STRIPE_URL", value_name = "URL", value_parser = web_url)]
    #[arg(default_value = "https://api.stripe.com")]
    stripe_url: Url,
    /// What each diner action costs, such as 0.05
    #[arg(long, env = "MAITRE_ACTION_PRICE", value_name = "AMOUNT")]
    action_price: Option<String>,
    #[arg(long, env = "MAITRE_ACTION_CURRENCY", value_name = "CODE", default_value = "USD", value_parser = parsed::<Currency>)]
    action_currency: Currency,
    /// The credit that is sold by card at a time
    #[arg(long, env = "MAITRE_CREDIT_BLOCK", value_name = "AMOUNT", default_value = "5")]
    credit_block: String,
    /// Lets any agent get a limited key by one call
    #[arg(long, env = "MAITRE_OPEN_REGISTRATION", value_parser = BoolishValueParser::new())]
    open_registration: bool,
    /// Turns x402 on
    #[arg(long, env = "MAITRE_X402_FACILITATOR", value_name = "URL", value_parser = web_url)]
    #[arg(requires_all = ["x402_pay_to", "action_price"])]
    x402_facilitator: Option<Url>,
    /// A bearer token for the facilitator, or with --x402-key-id, the secret of a Coinbase key
    #[arg(long, env = "MAITRE_X402_KEY", value_name = "KEY", hide_env_values = true)]
    x402_key: Option<String>,
    /// The id of a Coinbase API key, which signs a token for each call
    #[arg(long, env = "MAITRE_X402_KEY_ID", value_name = "ID", requires = "x402_key")]
    x402_key_id: Option<String>,
    /// The address that is paid, in USDC
    #[arg(long, env = "MAITRE_X402_PAY_TO", value_name = "ADDRESS", requires = "x402_facilitator")]
    x402_pay_to: Option<String>,
    /// eip155:8453 is Base, and eip155:84532 its test network
    #[arg(long, env = "MAITRE_X402_NETWORK", value_name = "ID", default_value = "eip155:8453")]
    x402_network: String,
}

pub(super) fn amount(text: &str, currency: Currency) -> Result<Money> {
    let amount: MajorUnits = serde_json::from_value(text.trim().into())
        .map_err(|error| anyhow::Error::msg(english::serde_error(error)))?;
    ensure!(amount.is_exact(currency), "it has more decimals than {currency} has");
    Ok(amount.money(currency))
}

/// Refuses a change of currency while keys have credit, since a balance is only a number of minor
/// units.
pub(super) fn check_currency(store: &Store, metering: &Metering) -> Result<()> {
    let Some(price) = metering.action_price else { return Ok(()) };
    let held = store.read(ledger::last_use_of_credit)?.map_or(price.currency, |sum| sum.currency);
    ensure!(
        held == price.currency,
        "keys have credit in {held}, so --action-currency must stay {held}"
    );
    Ok(())
}

impl MoneyOptions {
    pub(super) fn connect(self, integrations: &mut Integrations) -> Result<Metering> {
        let price = self.action_price.map(|price| amount(&price, self.action_currency)).transpose();
        let action_price =
            price.context("cannot use --action-price")?.filter(|price| price.amount_minor > 0);
        let block = amount(&self.credit_block, self.action_currency)
            .context("cannot use --credit-block")?;
        ensure!(block.amount_minor > 0, "--credit-block must be more than 0");
        let stripe = self
            .stripe_key
            .map(|key| Stripe::new(&self.stripe_url, key, self.stripe_webhook_secret));
        integrations.cards = stripe.transpose().map_err(Error::msg)?.map(Processor::Stripe);
        if let Some(((url, pay_to), price)) =
            self.x402_facilitator.zip(self.x402_pay_to).zip(action_price)
        {
            let key = self.x402_key.map(|secret| match self.x402_key_id {
                Some(id) => {
                    CoinbaseKey::new(id, &secret).map(Box::new).map(FacilitatorKey::Coinbase)
                }
                None => Ok(FacilitatorKey::Bearer(secret)),
            });
            let facilitator = key
                .transpose()
                .and_then(|key| Facilitator::new(&url, key, (&self.x402_network, &pay_to), price));
            integrations.x402 = Some(facilitator.map_err(Error::msg).context("cannot use x402")?);
        }
        Ok(Metering {
            action_price,
            block_minor: block.amount_minor,
            open_registration: self.open_registration,
        })
    }
}
