//! Sign-ins, the connections that they lead to, and those connections' tokens.

use jiff::Timestamp;
use maitre_engine::{CallerId, Digest, DinerAddress, DinerId, Email, Name, Phone};
use serde::{Deserialize, Serialize};

use crate::{
    Result, Tx,
    value::{Param, Row, json, params, text, word},
};

/// Who asks to act for a diner, and for what.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agent {
    /// The name that the agent gave itself. Nobody has checked it.
    pub name: Name,
    pub read_only: bool,
    pub oauth: Option<OAuthRequest>,
    /// For a host's agent: the key that it acts with, and the key of the staff member who approved
    /// it.
    pub keys: Option<[CallerId; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OAuthRequest {
    pub client_id: String,
    pub redirect_uri: String,
    pub state: Option<String>,
    pub code_challenge: String,
    /// The path, on this server, of the one endpoint at which its tokens work.
    pub audience: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SignIn {
    /// The hash of the secret in the page's address.
    pub digest: Digest,
    /// None for a diner who opens their account page.
    pub agent: Option<Agent>,
    pub step: Step,
    /// The addresses that have been proved.
    pub email: Option<Email>,
    pub phone: Option<Phone>,
    /// The address that waits for its code.
    pub code_to: Option<DinerAddress>,
    pub code_digest: Option<Digest>,
    pub attempts: i64,
    /// The hash of a secret that only the browser which gave the code has. The page's address is no
    /// proof, since the agent knows it too.
    pub proof_digest: Option<Digest>,
    pub connection: Option<i64>,
    pub expires_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Email,
    Code,
    Proved,
    Approved,
    Denied,
    /// The agent has been given its token.
    Collected,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Connection {
    pub id: i64,
    pub diner: DinerId,
    /// The addresses that the diner proved. There is at least one.
    pub email: Option<Email>,
    pub phone: Option<Phone>,
    pub agent: Agent,
    pub created_at: Timestamp,
}

const LIVE_CONNECTIONS: &str =
    "connections.id, diner, address, connections.phone, agent, created_at
    FROM connections JOIN diners ON diners.id = diner AND ended_at IS NULL";

fn connection(row: &mut Row) -> Result<Connection> {
    let (id, diner) = (row.take()?, row.take()?);
    let (email, phone) = (DinerAddress::stored(&row.take::<String>()?).email(), row.take()?);
    Ok(Connection { id, diner, email, phone, agent: row.json()?, created_at: row.take()? })
}

/// Inserts or updates a sign-in. `poll_digest` is the hash of the secret by which an agent polls
/// it, and is stored only on insertion.
pub fn put_sign_in(tx: &mut Tx, s: &SignIn, poll_digest: Option<&Digest>) -> Result<()> {
    let mut values = vec![s.digest.value(), poll_digest.value(), json(&s.agent), word(&s.step)];
    values.extend(params![s.email, s.code_digest, s.attempts, s.proof_digest]);
    values.extend(params![s.connection, s.expires_at, s.phone]);
    values.push(text(s.code_to.as_ref().map(DinerAddress::to_string)));
    tx.execute(
        "INSERT INTO sign_ins (digest, poll_digest, agent, step, email, code_digest, attempts,
                               proof_digest, connection, expires_at, phone, code_to)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
         ON CONFLICT (digest) DO UPDATE SET step = $4, email = $5, code_digest = $6,
             attempts = $7, proof_digest = $8, connection = $9, expires_at = $10, phone = $11,
             code_to = $12",
        &values,
    )
}

pub fn sign_in(tx: &mut Tx, digest: &Digest) -> Result<Option<SignIn>> {
    let sql = "SELECT agent, step, email, code_digest, attempts, proof_digest, connection,
                      expires_at, phone, code_to
               FROM sign_ins WHERE digest = $1";
    tx.one(sql, &params![digest], |row| {
        Ok(SignIn {
            digest: *digest,
            agent: row.json()?,
            step: row.word()?,
            email: row.take()?,
            code_digest: row.take()?,
            attempts: row.take()?,
            proof_digest: row.take()?,
            connection: row.take()?,
            expires_at: row.take()?,
            phone: row.take()?,
            code_to: row.take::<Option<String>>()?.as_deref().map(DinerAddress::stored),
        })
    })
}

pub fn polled_sign_in(tx: &mut Tx, poll_digest: &Digest) -> Result<Option<Digest>> {
    let sql = "SELECT digest FROM sign_ins WHERE poll_digest = $1";
    tx.one(sql, &params![poll_digest], |row| row.take())
}

pub fn insert(
    tx: &mut Tx,
    diner: DinerId,
    phone: Option<&Phone>,
    agent: &Agent,
    now: Timestamp,
) -> Result<i64> {
    tx.scalar(
        "INSERT INTO connections (diner, agent, created_at, phone) VALUES ($1, $2, $3, $4)
         RETURNING id",
        &[diner.value(), json(agent), now.value(), text(phone.map(Phone::to_string))],
    )
}

pub fn get(tx: &mut Tx, id: i64) -> Result<Option<Connection>> {
    let sql = format!("SELECT {LIVE_CONNECTIONS} WHERE connections.id = $1");
    tx.one(&sql, &params![id], connection)
}

pub fn list(tx: &mut Tx, diner: DinerId) -> Result<Vec<Connection>> {
    let sql = format!("SELECT {LIVE_CONNECTIONS} WHERE diner = $1 ORDER BY connections.id");
    tx.all(&sql, &params![diner], connection)
}

pub fn end(tx: &mut Tx, diner: DinerId, id: i64, now: Timestamp) -> Result<()> {
    let sql =
        "UPDATE connections SET ended_at = COALESCE(ended_at, $1) WHERE id = $2 AND diner = $3";
    tx.execute(sql, &params![now, id, diner])
}

pub fn insert_grant(
    tx: &mut Tx,
    digest: &Digest,
    connection: i64,
    expires_at: Timestamp,
) -> Result<()> {
    let sql = "INSERT INTO grants (digest, connection, uses, expires_at) VALUES ($1, $2, 0, $3)";
    tx.execute(sql, &params![digest, connection, expires_at])
}

/// The live connection that a token or code is for, and when that token expires.
pub fn grant(tx: &mut Tx, digest: &Digest) -> Result<Option<(Connection, Timestamp)>> {
    let sql = format!(
        "SELECT expires_at, {LIVE_CONNECTIONS}
         JOIN grants ON grants.connection = connections.id WHERE digest = $1"
    );
    tx.one(&sql, &params![digest], |row| {
        let expires_at = row.take()?;
        Ok((connection(row)?, expires_at))
    })
}

/// Counts a use of a code or refresh token, and says whether it is allowed. The first use always
/// is. Later uses are allowed until the `reusable_until` that was given at the first, as long as no
/// token that replaces this one has been used.
pub fn use_grant(
    tx: &mut Tx,
    digest: &Digest,
    now: Timestamp,
    reusable_until: Option<Timestamp>,
) -> Result<bool> {
    let sql = "UPDATE grants
               SET reusable_until = CASE WHEN uses = 0 THEN $2 ELSE reusable_until END,
                   uses = uses + 1
               WHERE digest = $1 RETURNING uses, reusable_until, replaces";
    let read = |row: &mut Row| Ok((row.take::<i64>()?, row.take()?, row.take()?));
    let used: Option<(_, Option<Timestamp>, Option<Digest>)> =
        tx.one(sql, &params![digest, reusable_until], read)?;
    let Some((uses, until, replaced)) = used else { return Ok(false) };
    if let Some(replaced) = replaced {
        let sql = "UPDATE grants SET reusable_until = NULL WHERE digest = $1";
        tx.execute(sql, &params![replaced])?;
    }
    Ok(uses == 1 || until.is_some_and(|until| now < until))
}

pub fn set_replaced_grant(tx: &mut Tx, new: &Digest, old: &Digest) -> Result<()> {
    tx.execute("UPDATE grants SET replaces = $2 WHERE digest = $1", &params![new, old])
}
