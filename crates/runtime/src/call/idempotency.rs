//! Idempotency. A reply may hold a secret, so it is stored encrypted, under a key that is made
//! from the request and its idempotency key. Neither of those is stored.

use chacha20poly1305::{ChaCha20Poly1305, KeyInit, aead::Aead};
use maitre_engine::Digest;
use maitre_store::{Tx, tables::replies};
use serde_json::Value;

use crate::{
    call::Call,
    error::{Error, Result, code::Code},
    limits::{LONGEST_KEY, SHORTEST_SHARED_KEY},
    secret::digest,
    write_context::WriteContext,
};

const NONCE_BYTES: usize = 12;

/// What finds and decrypts the stored reply of a call that has an idempotency key.
#[derive(Clone)]
pub(crate) struct Replay {
    /// The hash of the caller and the idempotency key, under which the reply is stored.
    pub key_hash: Digest,
    /// The reply's encryption key. Only the same request with the same idempotency key derives it.
    pub secret: Digest,
}

impl Replay {
    pub(crate) fn new(call: &Call, key: &str, mut params: Value) -> Result<Replay> {
        let (owner, shortest) = if !call.actor.caller.is_anonymous() {
            (&**call.actor.caller.id(), 1)
        } else {
            ("", SHORTEST_SHARED_KEY)
        };
        if !(shortest..=LONGEST_KEY).contains(&key.chars().count()) {
            let problem =
                format!("must have {shortest} to {LONGEST_KEY} characters, as a UUID has");
            return Err(Error::invalid("idempotency_key", problem));
        }
        params.sort_all_objects();
        let params = serde_json::to_vec(&params).map_err(Error::internal)?;
        let (owner, key) = (owner.as_bytes(), key.as_bytes());
        let secret = digest(&[owner, key, call.action.spec.name.as_bytes(), &params]);
        Ok(Replay { key_hash: digest(&[owner, key]), secret })
    }

    fn cipher(&self) -> ChaCha20Poly1305 {
        ChaCha20Poly1305::new(&self.secret.0.into())
    }

    /// The reply to the first success, if there was one. Waits for any running call with the same
    /// key.
    pub(crate) fn stored_reply(&self, tx: &mut Tx) -> Result<Option<String>> {
        tx.lock(&self.key_hash)?;
        let Some(stored) = replies::get(tx, &self.key_hash)? else { return Ok(None) };
        // A different request derives another encryption key, so decryption fails.
        let opened = stored.split_first_chunk::<NONCE_BYTES>().and_then(|(nonce, sealed)| {
            String::from_utf8(self.cipher().decrypt(nonce.into(), sealed).ok()?).ok()
        });
        let message = "That idempotency key was used for a different request.";
        opened.map(Some).ok_or_else(|| Error::new(Code::IdempotencyConflict, message))
    }

    pub(crate) fn store(&self, ctx: &mut WriteContext, json: &str) -> Result<()> {
        let mut nonce = [0; NONCE_BYTES];
        ctx.core.entropy.fill(&mut nonce);
        let sealed =
            self.cipher().encrypt(&nonce.into(), json.as_bytes()).map_err(Error::internal)?;
        let diner = ctx.caller.connection().is_ok().then(|| &**ctx.caller.id());
        let subject = ctx.audit.subject.as_deref().or(diner);
        Ok(replies::insert(
            ctx.tx,
            &self.key_hash,
            subject,
            &[&nonce[..], &sealed].concat(),
            ctx.now,
        )?)
    }
}
