//! How staff get in: links to choose a password, signing in, and sessions.

use std::sync::LazyLock;

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use jiff::SignedDuration;
use maitre_engine::{CallerId, Digest, Email, Name};
use maitre_outside::Letter;
use maitre_store::{Channel, Scope, Staff, Tx};
use tokio::sync::Semaphore;

use crate::{
    Code, Error, Maitre, Result, Secret, Visit,
    limits::{
        ATTEMPTS_AT_AN_ACCOUNT, ATTEMPTS_FROM_AN_ADDRESS, ATTEMPTS_FROM_AN_ADDRESS_AT_AN_ACCOUNT,
        INVITATION_LIFE,
    },
    runtime::{Desk, TOKEN_PREFIX},
    secret::digest,
    stored_as,
};

pub const SESSION_LIFE: SignedDuration = SignedDuration::from_hours(30 * 24);
const LINK_LIFE: SignedDuration = SignedDuration::from_hours(2);
const PASSWORD_CHARACTERS: std::ops::RangeInclusive<usize> = 10..=200;

const WINDOW: SignedDuration = SignedDuration::from_mins(15);
const RESETS_IN_A_WINDOW: i64 = 3;

/// Each hash takes 19 MiB and a core.
static HASHING: Semaphore = Semaphore::const_new(2);

/// Whom a link is for. None for the first owner, who has yet to say.
pub type Invitee = Option<(Option<Name>, Email)>;

async fn hashing<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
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

fn invitee(tx: &mut Tx, link: &Digest, now: jiff::Timestamp) -> Result<Option<Staff>> {
    let over = || Error::new(Code::NotFound, "This link has been used, or has expired.");
    match tx.staff_link(link, now)?.ok_or_else(over)? {
        Some(id) => tx.staff(&id)?.map(Some).ok_or_else(over),
        None => (!tx.has_owner()?).then_some(None).ok_or_else(over),
    }
}

impl Maitre {
    /// A link by which the first owner sets Maitre up, unless there is an owner.
    pub async fn set_up_link(&self) -> Result<Option<String>> {
        if self.blocking(|core| Ok(core.store.read(|tx| tx.has_owner())?)).await? {
            return Ok(None);
        }
        self.perform(&self.operator(), "offer_set_up", |desk| desk.staff_link(None).map(Some)).await
    }

    pub async fn invitee(&self, link: &str) -> Result<Invitee> {
        let (link, now) = (stored_as(link), self.now());
        let found =
            self.blocking(move |core| core.store.read(|tx| invitee(tx, &link, now))).await?;
        Ok(found.map(|staff| (staff.key.name, staff.email)))
    }

    /// Sets a password by a link, ends every other session, and gives a new one.
    /// `email` counts only for the first owner.
    pub async fn join(
        &self,
        visit: &Visit,
        link: &str,
        [name, email, password]: [String; 3],
    ) -> Result<Secret> {
        let is_first = self.invitee(link).await?.is_none();
        let name: Name = name.parse().map_err(|problem| Error::invalid("name", problem))?;
        let email = is_first
            .then(|| email.parse::<Email>())
            .transpose()
            .map_err(|problem| Error::invalid("email", problem))?;
        if !PASSWORD_CHARACTERS.contains(&password.chars().count()) {
            return Err(Error::invalid("password", "must have from 10 to 200 characters"));
        }
        let (link, password) = (stored_as(link), Some(hashing(move || hash(&password)).await??));
        let join = move |desk: &mut Desk| {
            desk.lock_staff()?;
            let mut staff = match (invitee(desk.tx, &link, desk.now)?, email) {
                (Some(staff), _) => staff,
                (None, email) => {
                    desk.staff_for(email.ok_or_else(|| Error::invalid("email", "is required"))?)?
                }
            };
            if is_first {
                (staff.key.scope, staff.key.venues) = (Scope::Admin, None);
            }
            (staff.key.name, staff.password) = (Some(name), password);
            desk.tx.put_staff(&staff)?;
            desk.tx.end_sessions(&staff.key.id)?;
            desk.about.revokes = true;
            desk.open_session(&staff.key.id)
        };
        self.perform(visit, "set_password", join).await
    }

    pub async fn sign_in_staff(
        &self,
        visit: &Visit,
        email: &str,
        password: String,
    ) -> Result<Secret> {
        let email: Email = email.parse().map_err(|problem| Error::invalid("email", problem))?;
        let (from, at) = (visit.caller.id().to_string(), email.folded());
        let limits = [
            ("", &*from, ATTEMPTS_FROM_AN_ADDRESS),
            (&*at, &*from, ATTEMPTS_FROM_AN_ADDRESS_AT_AN_ACCOUNT),
            (&*at, "", ATTEMPTS_AT_AN_ACCOUNT),
        ];
        let limits = limits
            .map(|(at, from, most)| (digest(&[b"sign-ins", at.as_bytes(), from.as_bytes()]), most));
        let attempt = move |desk: &mut Desk| {
            limits.iter().try_for_each(|(name, most)| desk.count_attempt(name, *most))?;
            Ok(desk.tx.staff_at(&email)?)
        };
        let staff = self.perform(visit, "try_password", attempt).await?;
        // An address that nobody has takes as long to refuse as a wrong password.
        static NOBODY: LazyLock<String> = LazyLock::new(|| hash("").unwrap_or_default());
        let known = staff.as_ref().and_then(|staff| staff.password.clone());
        let verify = move || {
            Argon2::default()
                .verify_password(password.as_bytes(), known.as_deref().unwrap_or(&NOBODY))
                .is_ok()
                && known.is_some()
        };
        let is_right = hashing(verify).await?;
        let open = move |desk: &mut Desk| {
            desk.lock_staff()?;
            let wrong =
                || Error::new(Code::Unauthorized, "That email address or password is wrong.");
            let staff = staff.filter(|_| is_right).ok_or_else(wrong)?;
            // The password may have been changed while it was being checked.
            desk.tx
                .staff(&staff.key.id)?
                .filter(|now| now.password == staff.password)
                .ok_or_else(wrong)?;
            desk.tx.clear_tally(&limits[1].0)?;
            desk.open_session(&staff.key.id)
        };
        self.perform(visit, "sign_in", open).await
    }

    pub async fn sign_out(&self, visit: &Visit, session: &str) -> Result<()> {
        let session = stored_as(session);
        let end = move |desk: &mut Desk| {
            desk.about.revokes = true;
            Ok(desk.tx.delete_session(&session)?)
        };
        self.perform(visit, "sign_out", end).await
    }

    /// It answers alike whether or not anyone has that address.
    pub async fn send_password_link(&self, visit: &Visit, email: &str) -> Result<()> {
        let email: Email = email.parse().map_err(|problem| Error::invalid("email", problem))?;
        let send = move |desk: &mut Desk| {
            desk.count_attempt(
                &digest(&[b"resets", desk.caller.id().as_bytes()]),
                ATTEMPTS_FROM_AN_ADDRESS,
            )?;
            desk.count_attempt(
                &digest(&[b"resets", email.folded().as_bytes()]),
                RESETS_IN_A_WINDOW,
            )?;
            desk.tx.staff_at(&email)?.map_or(Ok(()), |staff| desk.mail_staff_link(&staff))
        };
        self.perform(visit, "send_password_link", send).await
    }
}

impl Desk<'_, '_> {
    pub(crate) fn lock_staff(&mut self) -> Result<()> {
        Ok(self.tx.lock(&digest(&[b"staff"]))?)
    }

    fn count_attempt(&mut self, name: &Digest, most: i64) -> Result<()> {
        let (count, until) = self.tx.tally(name, self.now, WINDOW)?;
        let error = Error::new(
            Code::RateLimited,
            "There have been too many attempts. Wait a quarter of an hour.",
        );
        if count > most {
            Err(error.retry_after((until - self.now).as_secs() as u32))
        } else {
            Ok(())
        }
    }

    fn open_session(&mut self, id: &CallerId) -> Result<Secret> {
        let session = self.secret(TOKEN_PREFIX);
        self.about.subject = Some(id.to_string());
        self.tx.insert_session(&session.digest(), id, self.now + SESSION_LIFE)?;
        Ok(session)
    }

    /// Whoever has this address, or somebody new, who may do nothing yet.
    pub(crate) fn staff_for(&mut self, email: Email) -> Result<Staff> {
        if let Some(staff) = self.tx.staff_at(&email)? {
            return Ok(staff);
        }
        let (key, _) =
            self.make_key(crate::caller::STAFF_PREFIX, None, Scope::Host, false, Some(Vec::new()))?;
        Ok(Staff { key, email, password: None })
    }

    pub(crate) fn staff_link(&mut self, staff: Option<&Staff>) -> Result<String> {
        let life = if staff.is_some_and(|staff| staff.password.is_none()) {
            INVITATION_LIFE
        } else {
            LINK_LIFE
        };
        let link = self.secret("");
        self.tx.insert_staff_link(
            &link.digest(),
            staff.map(|staff| &staff.key.id),
            self.now + life,
        )?;
        Ok(self.core.url(&format!("/host/join/{link}")))
    }

    pub(crate) fn mail_staff_link(&mut self, staff: &Staff) -> Result<()> {
        Ok(self.tx.enqueue(
            (Channel::Code, &staff.email),
            ("password", None, &staff.key.id),
            self.now,
            self.now,
        )?)
    }

    /// Makes the link as its mail is sent. None if they are no longer staff.
    pub(crate) fn password_letter(&mut self, id: &str) -> Result<Option<Letter>> {
        let Some(staff) = self.tx.staff(&CallerId::stored(id))? else { return Ok(None) };
        let (subject, life) = match staff.password {
            None => ("You are invited to a host stand", "three days"),
            Some(_) => ("Choose a new password", "two hours"),
        };
        let text = format!(
            "Choose your password for Maitre here:\n{}\n\nThe link works once, for {life}. If you did not expect it, do nothing.\n",
            self.staff_link(Some(&staff))?
        );
        Ok(Some(Letter {
            to: staff.email.to_string(),
            subject: subject.into(),
            text,
            from_name: None,
            reply_to: None,
            calendar: None,
        }))
    }
}
