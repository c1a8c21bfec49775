//! How staff get in: choosing a password, signing in, and sessions.

use std::sync::LazyLock;

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use jiff::SignedDuration;
use maitre_engine::{CallerId, Digest, Email, Name};
use maitre_runtime::{
    Actor, Code, DEVICE_PREFIX, Error, Maitre, Result, STAFF_PREFIX, Secret, TOKEN_PREFIX,
    WriteContext, digest, hash_secret,
    limits::{
        ATTEMPTS_AT_AN_ACCOUNT, ATTEMPTS_FROM_AN_ADDRESS, ATTEMPTS_FROM_AN_ADDRESS_AT_AN_ACCOUNT,
    },
};
use maitre_store::{
    Password, PasswordId, Role, Scope, Staff, StaffLink,
    tables::{keys, staff, tallies},
};
use tokio::sync::Semaphore;

use crate::{
    keys::{lock_access, make_key},
    staff::{
        links::{create_staff_link, link_opens_role, mail_staff, working_link},
        roles::new_password_id,
    },
};

pub const SESSION_LIFE: SignedDuration = SignedDuration::from_hours(30 * 24);
pub const DEVICE_LIFE: SignedDuration = SignedDuration::from_hours(365 * 24);
const PASSWORD_CHARACTERS: std::ops::RangeInclusive<usize> = 10..=200;
const WINDOW: SignedDuration = SignedDuration::from_mins(15);
const RESETS_IN_A_WINDOW: i64 = 3;
/// At each account.
const ATTEMPTS_FROM_A_BUSY_ADDRESS: i64 = 2;

/// Limits how many passwords are hashed at once, since each hash takes 19 MiB and a core.
static HASHING: Semaphore = Semaphore::const_new(2);

/// The name and address of the person whom a link is for. None for the first owner, who has no
/// account yet.
pub(crate) type Invitee = Option<(Option<Name>, Email)>;

async fn on_hashing_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let turn = tokio::time::timeout(std::time::Duration::from_secs(10), HASHING.acquire()).await;
    let turn = turn.map_err(|_| Error::unavailable("too many sign-ins are waiting"))?;
    tokio::task::spawn_blocking(move || (work(), turn).0).await.map_err(Error::internal)
}

fn hash(password: &str) -> Result<String> {
    Argon2::default()
        .hash_password(password.as_bytes())
        .map(|hash| hash.to_string())
        .map_err(Error::internal)
}

/// The ids of the passwords that `text` matches.
fn matching_passwords(passwords: &[Password], text: &str) -> Vec<PasswordId> {
    let is_right = |hash: &str| Argon2::default().verify_password(text.as_bytes(), hash).is_ok();
    // An unknown address must take as long to refuse as a wrong password does.
    static NOBODY: LazyLock<String> = LazyLock::new(|| hash("").unwrap_or_default());
    if passwords.iter().all(|password| password.hash.is_none()) {
        std::hint::black_box(is_right(&NOBODY));
    }
    let right = passwords.iter().filter(|password| password.hash.as_deref().is_some_and(is_right));
    right.map(|password| password.id.clone()).collect()
}

/// A link by which the first owner sets Maitre up, unless there is an owner.
pub async fn set_up_link(maitre: &Maitre) -> Result<Option<String>> {
    if maitre.read(staff::has_owner).await? {
        return Ok(None);
    }
    let offer =
        |ctx: &mut WriteContext| create_staff_link(ctx, None, StaffLink::default()).map(Some);
    maitre.perform(&maitre.operator(), "offer_set_up", offer).await
}

async fn linked_staff(maitre: &Maitre, link: &str) -> Result<(StaffLink, Option<Staff>)> {
    let (link, now) = (hash_secret(link), maitre.now());
    maitre.read(move |tx| working_link(tx, &link, now)).await
}

pub async fn invitee(maitre: &Maitre, link: &str) -> Result<Invitee> {
    Ok(linked_staff(maitre, link).await?.1.map(|staff| (staff.key.name, staff.email)))
}

/// Sets a password by a link, ends the sessions of the passwords that it replaces, and returns a
/// new session's secret. `email` is used only for the first owner.
pub async fn join_staff(
    maitre: &Maitre,
    actor: &Actor,
    link: &str,
    [name, email, password]: [String; 3],
) -> Result<Secret> {
    let (found, staff) = linked_staff(maitre, link).await?;
    let is_first = staff.is_none();
    let name: Name = name.parse().map_err(|problem| Error::invalid("name", problem))?;
    let email = is_first
        .then(|| email.parse::<Email>())
        .transpose()
        .map_err(|problem| Error::invalid("email", problem))?;
    if !PASSWORD_CHARACTERS.contains(&password.chars().count()) {
        return Err(Error::invalid("password", "must have from 10 to 200 characters"));
    }
    // If they chose the password that they use at another venue, the session opens that too.
    let mut others = staff.map(|staff| staff.passwords).unwrap_or_default();
    others.retain(|other| {
        other.hash.is_some() && found.password.as_ref().is_some_and(|id| *id != other.id)
    });
    let check = move || {
        let also =
            if others.is_empty() { Vec::new() } else { matching_passwords(&others, &password) };
        hash(&password).map(|hash| (hash, also))
    };
    let (link, (hash, mut opened)) = (hash_secret(link), on_hashing_thread(check).await??);
    let join = move |ctx: &mut WriteContext| {
        lock_access(ctx)?;
        let (link, staff) = working_link(ctx.tx, &link, ctx.now)?;
        let mut staff = match (staff, email) {
            (Some(staff), _) => staff,
            (None, email) => {
                first_owner(ctx, email.ok_or_else(|| Error::invalid("email", "is required"))?)?
            }
        };
        opened.push(set_password(ctx, &mut staff, link, name, hash)?);
        open_session(ctx, &staff.key.id, &opened)
    };
    maitre.perform(actor, "set_password", join).await
}

pub async fn sign_in_staff(
    maitre: &Maitre,
    actor: &Actor,
    email: &str,
    password: String,
) -> Result<Secret> {
    let email: Email = email.parse().map_err(|problem| Error::invalid("email", problem))?;
    let (from, at) = (actor.caller.id().to_string(), email.folded());
    let [from_address, from_address_at_account, at_account] =
        [("", &*from), (&at, &from), (&at, "")]
            .map(|(at, from)| digest(&[b"sign-ins", at.as_bytes(), from.as_bytes()]));
    let attempt = move |ctx: &mut WriteContext| {
        // Staff may share their address with guests, so it is never refused outright.
        let most = match tallies::add(ctx.tx, &from_address, ctx.now, WINDOW)?.0 {
            ..=ATTEMPTS_FROM_AN_ADDRESS => ATTEMPTS_FROM_AN_ADDRESS_AT_AN_ACCOUNT,
            _ => ATTEMPTS_FROM_A_BUSY_ADDRESS,
        };
        count_attempt(ctx, &from_address_at_account, most)?;
        count_attempt(ctx, &at_account, ATTEMPTS_AT_AN_ACCOUNT)?;
        Ok(staff::with_email(ctx.tx, &email)?)
    };
    let staff = maitre.perform(actor, "try_password", attempt).await?;
    let (id, passwords) = staff.map(|staff| (staff.key.id, staff.passwords)).unzip();
    let opened =
        on_hashing_thread(move || matching_passwords(&passwords.unwrap_or_default(), &password))
            .await?;
    let open = move |ctx: &mut WriteContext| {
        lock_access(ctx)?;
        // A password that was changed while it was being checked has another id now.
        let staff = id.map(|id| staff::get(ctx.tx, &id)).transpose()?.flatten();
        let staff = staff
            .filter(|staff| staff.roles.iter().any(|role| opened.contains(&role.password)))
            .ok_or_else(|| {
                Error::new(Code::Unauthorized, "That email address or password is wrong.")
            })?;
        // Knowing the person's password for one venue must not reset the count of guesses at their
        // password for another.
        if staff.passwords.iter().all(|known| known.hash.is_none() || opened.contains(&known.id)) {
            tallies::clear(ctx.tx, &from_address_at_account)?;
        }
        open_session(ctx, &staff.key.id, &opened)
    };
    maitre.perform(actor, "sign_in", open).await
}

/// A token for the browser that has this session, by which it is known when it next signs in.
pub async fn remember_device(maitre: &Maitre, actor: &Actor, session: &Secret) -> Result<Secret> {
    let session = session.digest();
    let remember = move |ctx: &mut WriteContext| {
        let (key, _) = keys::with_token(ctx.tx, &session)?.ok_or_else(Error::key_needed)?;
        let device = ctx.secret(DEVICE_PREFIX);
        staff::insert_session(ctx.tx, &device.digest(), &key.id, &[], ctx.now + DEVICE_LIFE)?;
        Ok(device)
    };
    maitre.write(actor.clone(), remember).await
}

pub async fn end_session(maitre: &Maitre, actor: &Actor, session: &str) -> Result<()> {
    let session = hash_secret(session);
    let end = move |ctx: &mut WriteContext| {
        ctx.revokes_access = true;
        Ok(staff::delete_session(ctx.tx, &session)?)
    };
    maitre.perform(actor, "sign_out", end).await
}

/// Mails a link to choose a new password. The answer is the same whether or not anyone has that
/// address.
pub async fn send_password_link(maitre: &Maitre, actor: &Actor, email: &str) -> Result<()> {
    let email: Email = email.parse().map_err(|problem| Error::invalid("email", problem))?;
    let send = move |ctx: &mut WriteContext| {
        count_attempt(ctx, &digest(&[b"resets", email.folded().as_bytes()]), RESETS_IN_A_WINDOW)?;
        staff::with_email(ctx.tx, &email)?
            .map_or(Ok(()), |staff| mail_staff(ctx, "password", &staff))
    };
    maitre.perform(actor, "send_password_link", send).await
}

fn count_attempt(ctx: &mut WriteContext, name: &Digest, most: i64) -> Result<()> {
    let (count, until) = tallies::add(ctx.tx, name, ctx.now, WINDOW)?;
    let error = Error::new(
        Code::RateLimited,
        "There have been too many attempts. Wait a quarter of an hour.",
    );
    if count > most { Err(error.retry_after((until - ctx.now).as_secs() as u32)) } else { Ok(()) }
}

fn open_session(ctx: &mut WriteContext, id: &CallerId, passwords: &[PasswordId]) -> Result<Secret> {
    let session = ctx.secret(TOKEN_PREFIX);
    ctx.audit.subject = Some(id.to_string());
    staff::insert_session(ctx.tx, &session.digest(), id, passwords, ctx.now + SESSION_LIFE)?;
    Ok(session)
}

/// The member of staff who has this address, or else a new one with no roles.
pub(crate) fn find_or_add_staff(ctx: &mut WriteContext, email: Email) -> Result<Staff> {
    if let Some(staff) = staff::with_email(ctx.tx, &email)? {
        return Ok(staff);
    }
    let (key, _) = make_key(ctx, STAFF_PREFIX, None, Scope::Host, false, Some(Vec::new()))?;
    Ok(Staff { key, email, roles: Vec::new(), passwords: Vec::new() })
}

fn first_owner(ctx: &mut WriteContext, email: Email) -> Result<Staff> {
    let owner = Role { rid: None, scope: Scope::Admin, password: new_password_id(ctx) };
    Ok(Staff { roles: vec![owner], ..find_or_add_staff(ctx, email)? })
}

/// The password gets a new id, so the sessions and links of those it replaces open nothing.
fn set_password(
    ctx: &mut WriteContext,
    staff: &mut Staff,
    link: StaffLink,
    name: Name,
    hash: String,
) -> Result<PasswordId> {
    let (id, mut opened) = (new_password_id(ctx), Vec::new());
    for role in staff.roles.iter_mut().filter(|role| link_opens_role(&link, role)) {
        role.password = id.clone();
        opened.push(role.clone());
    }
    // A link for one venue cannot change the name by which another venue knows the person.
    if staff.key.name.is_none() || opened.len() == staff.roles.len() {
        staff.key.name = Some(name);
    }
    let replaced = staff.passwords.iter().find(|old| Some(&old.id) == link.password.as_ref());
    let shown_to = replaced.map_or(link.shown_to, |old| old.shown_to.clone());
    staff.passwords.push(Password { id: id.clone(), hash: Some(hash), shown_to });
    staff::put(ctx.tx, staff)?;
    if link.password.is_none() {
        staff::end_sessions(ctx.tx, &staff.key.id)?;
    }
    ctx.audit_at(staff.key.clone().with_access_of(&opened).venues.as_deref());
    ctx.revokes_access = true;
    Ok(id)
}
