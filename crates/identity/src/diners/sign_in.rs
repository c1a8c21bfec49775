//! A diner's sign-in by code, and what follows it: approving or disconnecting an agent.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::{DinerAddress, DinerId, Email, Language, Name, Phone};
use maitre_runtime::{
    Actor, Error, Maitre, Result, Secret, WriteContext, digest,
    limits::{ATTEMPTS_AT_A_CODE, CONNECTION_LIFE, SIGN_IN_STEP},
};
use maitre_store::{
    SignIn, Step,
    tables::{connections, diners, tallies},
};

use crate::{
    diners::{
        account::{Account, read_account},
        codes::{is_right_code, send_code},
    },
    oauth::{HOST_AUDIENCE, answer_client},
    sign_ins::{ConnectedAgent, end_connection, locked_sign_in, put_new_sign_in, sign_in_expired},
};

const SECOND_TAP: SignedDuration = SignedDuration::from_mins(1);

/// What a diner's browser has proved, and the secret by which it shows that.
#[derive(Clone, Debug)]
pub struct Proved {
    pub email: Option<Email>,
    pub phone: Option<Phone>,
    pub proof: String,
}

impl Proved {
    /// None unless the diner has given a right code, and `proof` is their browser's.
    fn of(sign_in: &SignIn, proof: String) -> Option<Proved> {
        let SignIn { email, phone, proof_digest, .. } = sign_in.clone();
        (proof_digest == Some(digest(&[proof.as_bytes()]))).then_some(Proved {
            email,
            phone,
            proof,
        })
    }

    pub fn addresses(&self) -> Vec<DinerAddress> {
        let email = self.email.clone().map(DinerAddress::Email);
        email.into_iter().chain(self.phone.clone().map(DinerAddress::Phone)).collect()
    }

    /// The diner's account, which is their email's if they have proved one. It is made if it is new.
    fn enrol(&self, ctx: &mut WriteContext) -> Result<DinerId> {
        let address = self.addresses().into_iter().next().ok_or_else(sign_in_expired)?;
        // A number that has been idle for this long may be somebody else's by now.
        if let DinerAddress::Phone(phone) = &address {
            let idle = diners::idle_account(ctx.tx, phone, ctx.now - CONNECTION_LIFE)?;
            diners::delete(ctx.tx, idle.as_slice())?;
        }
        let id = diners::enrol(ctx.tx, &address)?;
        self.phone.iter().try_for_each(|phone| diners::fill_phone(ctx.tx, id, phone))?;
        Ok(id)
    }
}

/// What the diner submitted on the sign-in page. `proof` is the secret that their browser got for
/// giving the right code. `form_key` is a secret that the form was shown with, by which a second tap
/// on it is known.
#[derive(Clone, Debug)]
pub enum SignInAct {
    /// With a `proof`, the address is added to the one that has been proved.
    SendCode {
        address: String,
        proof: String,
        form_key: Option<Secret>,
        language: Language,
    },
    Prove {
        code: String,
        proof: String,
        form_key: Option<Secret>,
    },
    Decide {
        proof: String,
        approves: bool,
    },
    Disconnect {
        proof: String,
        connection: i64,
    },
}

/// What the sign-in page shows next.
#[derive(Clone, Debug)]
pub enum SignInPage {
    Email {
        agent: Option<Name>,
    },
    Code {
        to: DinerAddress,
        /// The key of a message about the code that was typed.
        problem: Option<&'static str>,
        /// Empty unless another address has been proved.
        proof: String,
    },
    Consent {
        agent: ConnectedAgent,
        proved: Proved,
    },
    Account {
        account: Account,
        proved: Proved,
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

/// Begins a sign-in to the account page with this link, unless a first tap has begun it.
pub async fn open_account(maitre: &Maitre, actor: &Actor, link: Secret) -> Result<()> {
    let open = move |ctx: &mut WriteContext| match locked_sign_in(ctx, &link.digest())? {
        Some(_) => Ok(()),
        None => put_new_sign_in(ctx, &link, None, None).map(drop),
    };
    maitre.perform(actor, "open_account", open).await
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
            SignInAct::Decide { proof, .. }
                if matches!(sign_in.step, Step::Approved | Step::Denied)
                    && Proved::of(&sign_in, proof.clone()).is_some() =>
            {
                answer_agent(ctx, &sign_in)?
            }
            _ if !matches!(sign_in.step, Step::Email | Step::Code | Step::Proved) => {
                public_page(sign_in.clone())
            }
            SignInAct::SendCode { address, proof, form_key, language } => {
                ask_for_code(ctx, &mut sign_in, (&address, language), proof, form_key)?
            }
            SignInAct::Prove { code, proof, form_key } => {
                prove_code(ctx, &mut sign_in, &code, proof, form_key)?
            }
            SignInAct::Decide { proof, approves } => {
                record_decision(ctx, &mut sign_in, proof, approves)?
            }
            SignInAct::Disconnect { proof, connection } => {
                // A sign-in that was begun for one agent cannot disconnect other agents.
                let proved = Proved::of(&sign_in, proof)
                    .filter(|_| sign_in.agent.is_none())
                    .ok_or_else(sign_in_expired)?;
                let diner = proved.enrol(ctx)?;
                end_connection(ctx, diner, connection)?;
                show_account(ctx, proved)?
            }
        };
        connections::put_sign_in(ctx.tx, &sign_in, None)?;
        Ok(page)
    };
    maitre.perform(actor, name, work).await
}

/// The agent has the link too, so only the browser that proved one address can add another to it.
fn forget_unless_proved(sign_in: &mut SignIn, proof: &str) {
    if Proved::of(sign_in, proof.into()).is_none() {
        (sign_in.email, sign_in.phone, sign_in.proof_digest) = (None, None, None);
    }
}

fn ask_for_code(
    ctx: &mut WriteContext,
    sign_in: &mut SignIn,
    (typed, language): (&str, Language),
    proof: String,
    form_key: Option<Secret>,
) -> Result<SignInPage> {
    let to: DinerAddress = typed.parse().map_err(|problem| Error::invalid("email", problem))?;
    // A second code would make the first, which the diner may read first, a wrong one.
    let taps =
        form_key.map(|key| tallies::add(ctx.tx, &key.digest(), ctx.now, SECOND_TAP)).transpose()?;
    if taps.is_none_or(|(count, _)| count == 1) || sign_in.code_to.as_ref() != Some(&to) {
        forget_unless_proved(sign_in, &proof);
        send_code(ctx, sign_in, to.clone(), language)?;
    }
    Ok(SignInPage::Code { to, problem: None, proof })
}

/// A wrong code returns a page and not an error, so that the count of attempts is committed.
fn prove_code(
    ctx: &mut WriteContext,
    sign_in: &mut SignIn,
    typed: &str,
    proof: String,
    form_key: Option<Secret>,
) -> Result<SignInPage> {
    // The form's secret becomes the proof, so a second tap already has it.
    let new_proof = form_key.unwrap_or_else(|| ctx.secret(""));
    if let Some(proved) =
        Proved::of(sign_in, new_proof.to_string()).filter(|_| sign_in.step == Step::Proved)
    {
        return after_proof(ctx, sign_in, proved);
    }
    let to = sign_in.code_to.clone().ok_or_else(sign_in_expired)?;
    sign_in.attempts += 1;
    if sign_in.attempts > ATTEMPTS_AT_A_CODE || !is_right_code(sign_in, typed) {
        let problem = match sign_in.attempts < ATTEMPTS_AT_A_CODE {
            true => "code-wrong",
            false => "code-spent",
        };
        return Ok(SignInPage::Code { to, problem: Some(problem), proof });
    }
    forget_unless_proved(sign_in, &proof);
    match to {
        DinerAddress::Email(email) => sign_in.email = Some(email),
        DinerAddress::Phone(phone) => sign_in.phone = Some(phone),
    }
    (sign_in.step, sign_in.code_to, sign_in.code_digest) = (Step::Proved, None, None);
    (sign_in.proof_digest, sign_in.expires_at) = (Some(new_proof.digest()), ctx.now + SIGN_IN_STEP);
    let proved = Proved::of(sign_in, new_proof.to_string()).ok_or_else(sign_in_expired)?;
    after_proof(ctx, sign_in, proved)
}

fn after_proof(ctx: &mut WriteContext, sign_in: &SignIn, proved: Proved) -> Result<SignInPage> {
    match sign_in.agent.clone() {
        Some(agent) => {
            Ok(SignInPage::Consent { agent: ConnectedAgent::new(agent, 0, ctx.now), proved })
        }
        None => show_account(ctx, proved),
    }
}

fn record_decision(
    ctx: &mut WriteContext,
    sign_in: &mut SignIn,
    proof: String,
    approves: bool,
) -> Result<SignInPage> {
    let (proved, agent) =
        Proved::of(sign_in, proof).zip(sign_in.agent.clone()).ok_or_else(sign_in_expired)?;
    sign_in.step = if approves { Step::Approved } else { Step::Denied };
    sign_in.expires_at = ctx.now + SIGN_IN_STEP;
    if approves {
        let diner = proved.enrol(ctx)?;
        let id = connections::insert(ctx.tx, diner, proved.phone.as_ref(), &agent, ctx.now)?;
        (sign_in.connection, ctx.audit.subject) = (Some(id), Some(format!("connection {id}")));
    }
    answer_agent(ctx, sign_in)
}

/// A second tap gets an answer too, since the browser has dropped the first.
fn answer_agent(ctx: &mut WriteContext, sign_in: &SignIn) -> Result<SignInPage> {
    match sign_in.agent.as_ref().and_then(|agent| agent.oauth.as_ref()) {
        Some(request) => answer_client(ctx, request, sign_in.connection).map(SignInPage::Redirect),
        None => Ok(SignInPage::Decided { approved: sign_in.step == Step::Approved }),
    }
}

fn show_account(ctx: &mut WriteContext, proved: Proved) -> Result<SignInPage> {
    let diner = proved.enrol(ctx)?;
    let account = read_account(ctx, diner, (proved.email.as_ref(), proved.phone.as_ref()))?;
    Ok(SignInPage::Account { account, proved })
}
