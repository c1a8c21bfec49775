//! A diner's sign-in by emailed code, and what follows it: approving or disconnecting an agent.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::{Digest, Email, Name, with_ascii_digits};
use maitre_integrations::Letter;
use maitre_runtime::{
    Actor, Code, Error, Maitre, Result, WriteContext, digest,
    limits::{ATTEMPTS_AT_A_CODE, SIGN_IN_STEP},
};
use maitre_store::{
    Channel, DeliveryClass, NewDelivery, SignIn, Step,
    tables::{connections, diners, outbox, tallies},
};

use crate::{
    oauth::{HOST_AUDIENCE, answer_client},
    sign_ins::{ConnectedAgent, end_connection, locked_sign_in, sign_in_expired, start_sign_in},
};

/// With five attempts at each code, guessing for a whole day has one chance in 5,000.
const CODES_TO_A_MAILBOX: CodeLimit = CodeLimit { most: 10, window: SignedDuration::from_hours(6) };
const CODES_FROM_AN_ADDRESS: CodeLimit =
    CodeLimit { most: 30, window: SignedDuration::from_hours(1) };

struct CodeLimit {
    most: i64,
    window: SignedDuration,
}

/// What the diner submitted on the sign-in page. `proof` is the secret that their browser got for
/// giving the right code.
#[derive(Clone, Debug)]
pub enum SignInAct {
    SendCode { email: String },
    Prove { code: String },
    Decide { proof: String, approves: bool },
    Disconnect { proof: String, connection: i64 },
}

/// What the sign-in page shows next.
#[derive(Clone, Debug)]
pub enum SignInPage {
    Email {
        agent: Option<Name>,
    },
    Code {
        email: Email,
        problem: Option<&'static str>,
    },
    Consent {
        agent: ConnectedAgent,
        email: Email,
        proof: String,
    },
    Account {
        agents: Vec<ConnectedAgent>,
        email: Email,
        proof: String,
    },
    Decided {
        approved: bool,
    },
    /// A redirect to this address of an OAuth client.
    Redirect(String),
}

/// The sign-in, if it is a diner's and has not expired.
fn live_diner_sign_in(found: Option<SignIn>, now: Timestamp) -> Result<SignIn> {
    // A diner cannot approve a host's agent.
    let is_for_host = |sign_in: &SignIn| {
        sign_in
            .agent
            .iter()
            .flat_map(|agent| &agent.oauth)
            .any(|request| request.audience == HOST_AUDIENCE)
    };
    found
        .filter(|sign_in| now < sign_in.expires_at && !is_for_host(sign_in))
        .ok_or_else(sign_in_expired)
}

/// The page for a visitor who has the link but no proof. The agent has the link too, so this page
/// shows nothing private.
fn public_page(sign_in: SignIn) -> SignInPage {
    match sign_in.step {
        Step::Email | Step::Code | Step::Proved => {
            SignInPage::Email { agent: sign_in.agent.map(|a| a.name) }
        }
        step => SignInPage::Decided { approved: step != Step::Denied },
    }
}

pub async fn sign_in_page(maitre: &Maitre, actor: &Actor, link: &str) -> Result<SignInPage> {
    let link = digest(&[link.as_bytes()]);
    let found = maitre.read(move |tx| connections::sign_in(tx, &link)).await;
    match found {
        Ok(found) => live_diner_sign_in(found, maitre.now()).map(public_page),
        Err(error) => Err(error.reported(&actor.request_id)),
    }
}

/// Begins a sign-in to the account page, and returns the secret in its link.
pub async fn open_account(maitre: &Maitre, actor: &Actor) -> Result<String> {
    maitre
        .perform(actor, "open_account", |ctx| Ok(start_sign_in(ctx, None, None)?.0.to_string()))
        .await
}

pub async fn take_sign_in_step(
    maitre: &Maitre,
    actor: &Actor,
    link: &str,
    act: SignInAct,
) -> Result<SignInPage> {
    let link = digest(&[link.as_bytes()]);
    let name = match act {
        SignInAct::SendCode { .. } => "send_code",
        SignInAct::Prove { .. } => "try_code",
        SignInAct::Decide { .. } => "decide_connection",
        SignInAct::Disconnect { .. } => "disconnect",
    };
    let work = move |ctx: &mut WriteContext| {
        let mut sign_in = live_diner_sign_in(locked_sign_in(ctx, &link)?, ctx.now)?;
        let page = match act {
            _ if !matches!(sign_in.step, Step::Email | Step::Code | Step::Proved) => {
                public_page(sign_in.clone())
            }
            SignInAct::SendCode { email } => send_code(ctx, &mut sign_in, &email)?,
            SignInAct::Prove { code } => prove_code(ctx, &mut sign_in, &code)?,
            SignInAct::Decide { proof, approves } => {
                record_decision(ctx, &mut sign_in, &proof, approves)?
            }
            SignInAct::Disconnect { proof, connection } => {
                // A sign-in that was begun for one agent cannot disconnect other agents.
                let email = proved_email(&sign_in, &proof)
                    .filter(|_| sign_in.agent.is_none())
                    .ok_or_else(sign_in_expired)?;
                let diner = diners::enrol(ctx.tx, &email)?;
                end_connection(ctx, diner, connection)?;
                show_account(ctx, email, proof)?
            }
        };
        connections::put_sign_in(ctx.tx, &sign_in, None)?;
        Ok(page)
    };
    maitre.perform(actor, name, work).await
}

/// The diner's address, if they have given the right code and `proof` is their browser's.
fn proved_email(sign_in: &SignIn, proof: &str) -> Option<Email> {
    let is_proved =
        sign_in.step == Step::Proved && sign_in.proof_digest == Some(digest(&[proof.as_bytes()]));
    sign_in.email.clone().filter(|_| is_proved)
}

fn code_digest(sign_in: &SignIn, code: &str) -> Digest {
    digest(&[&sign_in.digest.0, code.as_bytes()])
}

fn send_code(ctx: &mut WriteContext, sign_in: &mut SignIn, typed: &str) -> Result<SignInPage> {
    let email: Email = typed.parse().map_err(|problem| Error::invalid("email", problem))?;
    let limits = [
        (&**ctx.caller.id(), CODES_FROM_AN_ADDRESS),
        (&canonical_mailbox(&email), CODES_TO_A_MAILBOX),
    ];
    for (who, CodeLimit { most, window }) in limits {
        let (count, until) =
            tallies::add(ctx.tx, &digest(&[b"codes", who.as_bytes()]), ctx.now, window)?;
        if count > most {
            let error = Error::new(Code::RateLimited, "Too many codes have been asked for.");
            return Err(error
                .hint("Please try again later.")
                .retry_after((until - ctx.now).as_secs() as u32));
        }
    }
    (sign_in.step, sign_in.email) = (Step::Code, Some(email.clone()));
    (sign_in.code_digest, sign_in.proof_digest, sign_in.attempts) = (None, None, 0);
    sign_in.expires_at = ctx.now + SIGN_IN_STEP;
    let payload = serde_json::json!(sign_in.digest.0).to_string();
    let delivery = NewDelivery {
        channel: Channel::Code,
        recipient: &email,
        kind: "code",
        subject: None,
        payload: &payload,
        due_at: ctx.now,
        class: DeliveryClass::Urgent,
        guest_of: None,
    };
    outbox::enqueue(ctx.tx, delivery, ctx.now)?;
    Ok(SignInPage::Code { email, problem: None })
}

/// Generates the code and writes its mail, at the moment of sending. None if the sign-in no longer
/// waits for a code at this address.
pub fn code_letter(ctx: &mut WriteContext, to: &str, payload: &str) -> Result<Option<Letter>> {
    let Ok(link) = serde_json::from_str(payload).map(Digest) else { return Ok(None) };
    let waits = |s: &SignIn| s.step == Step::Code && s.email.as_deref() == Some(to);
    let Some(mut sign_in) =
        live_diner_sign_in(locked_sign_in(ctx, &link)?, ctx.now).ok().filter(waits)
    else {
        return Ok(None);
    };
    let mut random = [0; 8];
    ctx.core.entropy.fill(&mut random);
    let code = format!("{:06}", u64::from_le_bytes(random) % 1_000_000);
    sign_in.code_digest = Some(code_digest(&sign_in, &code));
    connections::put_sign_in(ctx.tx, &sign_in, None)?;
    let text = format!(
        "Your code is {code}\n\nIt works for ten minutes. Type it only into the sign-in page, and \
         never tell it to an assistant or to anyone else.\n\nIf you did not ask for it, do nothing.\n"
    );
    let (from_name, reply_to, calendar) = Default::default();
    Ok(Some(Letter {
        to: to.into(),
        subject: "Your sign-in code".into(),
        text,
        from_name,
        reply_to,
        calendar,
    }))
}

/// A wrong code returns a page and not an error, so that the count of attempts is committed.
fn prove_code(ctx: &mut WriteContext, sign_in: &mut SignIn, typed: &str) -> Result<SignInPage> {
    let email =
        sign_in.email.clone().filter(|_| sign_in.step == Step::Code).ok_or_else(sign_in_expired)?;
    let code: String = with_ascii_digits(typed).chars().filter(char::is_ascii_digit).collect();
    sign_in.attempts += 1;
    if sign_in.attempts > ATTEMPTS_AT_A_CODE
        || sign_in.code_digest != Some(code_digest(sign_in, &code))
    {
        let problem = match sign_in.attempts < ATTEMPTS_AT_A_CODE {
            true => "That code is wrong.",
            false => "That was too many wrong codes. Ask for a new one.",
        };
        return Ok(SignInPage::Code { email, problem: Some(problem) });
    }
    let proof = ctx.secret("");
    (sign_in.step, sign_in.code_digest, sign_in.proof_digest) =
        (Step::Proved, None, Some(proof.digest()));
    sign_in.expires_at = ctx.now + SIGN_IN_STEP;
    let Some(agent) = sign_in.agent.clone() else {
        return show_account(ctx, email, proof.to_string());
    };
    Ok(SignInPage::Consent {
        agent: ConnectedAgent::new(agent, 0, ctx.now),
        email,
        proof: proof.to_string(),
    })
}

fn record_decision(
    ctx: &mut WriteContext,
    sign_in: &mut SignIn,
    proof: &str,
    approves: bool,
) -> Result<SignInPage> {
    let (email, agent) =
        proved_email(sign_in, proof).zip(sign_in.agent.clone()).ok_or_else(sign_in_expired)?;
    sign_in.step = if approves { Step::Approved } else { Step::Denied };
    sign_in.expires_at = ctx.now + SIGN_IN_STEP;
    if approves {
        let diner = diners::enrol(ctx.tx, &email)?;
        let id = connections::insert(ctx.tx, diner, &agent, ctx.now)?;
        (sign_in.connection, ctx.audit.subject) = (Some(id), Some(format!("connection {id}")));
    }
    match agent.oauth {
        Some(request) => answer_client(ctx, &request, sign_in.connection).map(SignInPage::Redirect),
        None => Ok(SignInPage::Decided { approved: approves }),
    }
}

fn show_account(ctx: &mut WriteContext, email: Email, proof: String) -> Result<SignInPage> {
    let diner = diners::enrol(ctx.tx, &email)?;
    let connections = connections::list(ctx.tx, diner)?.into_iter();
    let agents = connections
        .filter(|c| c.agent.keys.is_none())
        .map(|c| ConnectedAgent::new(c.agent, c.id, c.created_at))
        .collect();
    Ok(SignInPage::Account { agents, email, proof })
}

/// One spelling for all the addresses that are likely to be one inbox.
pub fn canonical_mailbox(address: &str) -> String {
    let address = address.to_lowercase();
    let Some((user, domain)) = address.rsplit_once('@') else { return address };
    format!("{}@{domain}", user.split('+').next().unwrap_or(user).replace('.', ""))
}
