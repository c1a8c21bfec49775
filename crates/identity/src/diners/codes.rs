//! The codes by which a diner proves an email address or a phone.

use jiff::SignedDuration;
use maitre_engine::{Digest, DinerAddress, Language, canonical_mailbox, with_ascii_digits};
use maitre_integrations::Letter;
use maitre_runtime::{
    Code, Error, Result, WriteContext, digest,
    limits::{SIGN_IN_STEP, TEXTED_CODES_AN_HOUR},
};
use maitre_store::{
    Channel, DeliveryClass, NewDelivery, SignIn, Step,
    tables::{connections, outbox, tallies},
};
use maitre_text::Locale;

use crate::sign_ins::locked_sign_in;

const HOUR: SignedDuration = SignedDuration::from_hours(1);
/// With five attempts at each code, guessing for a whole day has one chance in 5,000.
const CODES_TO_A_MAILBOX: CodeLimit = CodeLimit { most: 10, window: SignedDuration::from_hours(6) };
const CODES_FROM_AN_ADDRESS: CodeLimit = CodeLimit { most: 30, window: HOUR };
/// Each text costs the operator money.
const TEXTED_CODES: CodeLimit = CodeLimit { most: TEXTED_CODES_AN_HOUR, window: HOUR };

struct CodeLimit {
    most: i64,
    window: SignedDuration,
}

fn code_digest(sign_in: &SignIn, code: &str) -> Digest {
    digest(&[&sign_in.digest.0, code.as_bytes()])
}

pub(super) fn is_right_code(sign_in: &SignIn, typed: &str) -> bool {
    let code: String = with_ascii_digits(typed).chars().filter(char::is_ascii_digit).collect();
    sign_in.code_digest == Some(code_digest(sign_in, &code))
}

pub(super) fn send_code(
    ctx: &mut WriteContext,
    sign_in: &mut SignIn,
    to: DinerAddress,
    language: Language,
) -> Result<()> {
    let (recipient, is_text) = (to.to_string(), matches!(to, DinerAddress::Phone(_)));
    if is_text && !ctx.core.abilities.sends_texts {
        return Err(Error::invalid(
            "email",
            "must be an email address: this server sends no texts",
        ));
    }
    let limits = [
        (&**ctx.caller.id(), CODES_FROM_AN_ADDRESS),
        (&canonical_mailbox(&recipient), CODES_TO_A_MAILBOX),
    ];
    for (who, CodeLimit { most, window }) in
        limits.into_iter().chain(is_text.then_some(("texts", TEXTED_CODES)))
    {
        let (count, until) =
            tallies::add(ctx.tx, &digest(&[b"codes", who.as_bytes()]), ctx.now, window)?;
        if count > most {
            let error = Error::new(Code::RateLimited, "Too many codes have been asked for.");
            return Err(error
                .hint("Please try again later.")
                .retry_after((until - ctx.now).as_secs() as u32));
        }
    }
    (sign_in.step, sign_in.code_to) = (Step::Code, Some(to));
    (sign_in.code_digest, sign_in.attempts) = (None, 0);
    sign_in.expires_at = ctx.now + SIGN_IN_STEP;
    let payload = serde_json::json!((sign_in.digest.0, language)).to_string();
    let delivery = NewDelivery {
        channel: if is_text { Channel::Text } else { Channel::Code },
        recipient: &recipient,
        kind: "code",
        subject: None,
        payload: &payload,
        due_at: ctx.now,
        class: DeliveryClass::Urgent,
        guest_of: None,
    };
    Ok(outbox::enqueue(ctx.tx, delivery, ctx.now)?)
}

/// Generates the code and writes its mail or text, at the moment of sending. None if the sign-in no
/// longer waits for a code at this address.
pub fn code_letter(ctx: &mut WriteContext, to: &str, payload: &str) -> Result<Option<Letter>> {
    let Ok((link, language)) = serde_json::from_str(payload) else { return Ok(None) };
    let (link, locale) = (Digest(link), Locale::without_venue(Some(language)));
    let (address, now) = (Some(DinerAddress::stored(to)), ctx.now);
    let waits = |s: &SignIn| s.step == Step::Code && s.code_to == address && now < s.expires_at;
    let Some(mut sign_in) = locked_sign_in(ctx, &link)?.filter(waits) else { return Ok(None) };
    let mut random = [0; 8];
    ctx.core.entropy.fill(&mut random);
    let code = format!("{:06}", u64::from_le_bytes(random) % 1_000_000);
    sign_in.code_digest = Some(code_digest(&sign_in, &code));
    connections::put_sign_in(ctx.tx, &sign_in, None)?;
    let mut text =
        format!("{}\n\n{}\n", locale.say("code-is").with("code", code), locale.say("code-advice"));
    // A text is kept to the length of one message.
    text.extend(to.contains('@').then(|| format!("\n{}\n", locale.say("code-ignore"))));
    Ok(Some(Letter {
        to: to.into(),
        subject: locale.say("code-subject").into(),
        text,
        ..Letter::default()
    }))
}
