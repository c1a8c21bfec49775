//! Tries the operator's accounts for mail, texts and cards.

use maitre_integrations::{Integrations, Processor, Sender};
use maitre_notify::TEXT_REPLIES_PATH;
use url::Url;

use super::{Outcome, address_at, broken, note, works};

pub(super) async fn mail(integrations: &Integrations) -> Outcome {
    let Some(smtp) = &integrations.smtp else {
        return note(
            "No guest gets mail: it stays in the local mailbox. Set MAITRE_SMTP_URL and MAITRE_MAIL_FROM.",
        );
    };
    match smtp.try_account().await {
        Ok(()) => works(format!("The mail server takes mail from {}.", smtp.sender())),
        Err(words) => broken(
            words,
            "Check MAITRE_SMTP_URL (smtp:// for port 587, smtps:// for 465), and that its account may send as \
             MAITRE_MAIL_FROM.",
        ),
    }
}

pub(super) async fn texts(integrations: &Integrations, public_url: &Url) -> Outcome {
    let Some(twilio) = &integrations.texts else {
        return note("No texts are sent. To send them, set MAITRE_TWILIO_ACCOUNT_SID.");
    };
    let webhook = address_at(public_url, TEXT_REPLIES_PATH);
    match twilio.look_up_sender().await {
        Ok(Sender::Own { replies_to }) if replies_to.as_ref() == Some(&webhook) => {
            works("Twilio has the number, and posts its replies here.")
        }
        Ok(Sender::Own { .. }) => note(format!(
            "Twilio has the number. For guests' replies, set its messaging webhook, or that of its Messaging \
             Service, to {webhook}"
        )),
        Ok(Sender::Unlisted) => note(
            "Twilio knows the account. The sender is no phone number, so it was not looked up.",
        ),
        Ok(Sender::Foreign) => {
            broken("The Twilio account has no such number", "Check MAITRE_TWILIO_FROM.")
        }
        Err(words) => {
            broken(words, "Check MAITRE_TWILIO_ACCOUNT_SID and MAITRE_TWILIO_AUTH_TOKEN.")
        }
    }
}

pub(super) async fn cards(integrations: &Integrations) -> Outcome {
    let stripe = match &integrations.cards {
        Some(Processor::Stripe(stripe)) => stripe,
        Some(Processor::Pretend) => {
            return note("Cards are the sandbox's own, and no money moves.");
        }
        None => return note("No deposit or fee is taken. To take them, set MAITRE_STRIPE_KEY."),
    };
    match stripe.try_account().await {
        Err(words) => broken(words, "Check MAITRE_STRIPE_KEY."),
        Ok(()) if stripe.is_in_test_mode() => {
            note("Stripe takes the key. It is a test key, so no money moves.")
        }
        Ok(()) if !stripe.takes_webhooks() => note(
            "Stripe takes the key. Set MAITRE_STRIPE_WEBHOOK_SECRET to hear of payments at once.",
        ),
        Ok(()) => works("Stripe takes the key."),
    }
}
