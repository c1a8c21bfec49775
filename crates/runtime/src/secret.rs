//! Unguessable strings: keys, tokens and hold ids. Only their hashes are stored.

use std::{fmt, str::FromStr};

use maitre_engine::{Digest, Line, Problem, string_value};
use sha2::{Digest as _, Sha256};

use crate::clock::Entropy;

#[derive(Clone, PartialEq, Eq)]
pub struct Secret(String);

string_value!([] Secret, {"type": "string"});

impl Secret {
    /// A new secret: the prefix and 160 random bits.
    pub fn mint(prefix: &str, entropy: &dyn Entropy) -> Secret {
        Secret(random_id::<32>(prefix, entropy))
    }

    /// Another secret, from which this one cannot be worked out.
    pub fn derive(&self, prefix: &str) -> Secret {
        Secret::from_seed(self.0.as_bytes(), prefix)
    }

    pub fn from_seed(seed: &[u8], prefix: &str) -> Secret {
        let Digest(hash) = digest(&[prefix.as_bytes(), seed]);
        Secret(prefix.chars().chain(hash.map(base32_char)).collect())
    }

    /// The hash that is stored. A plain hash is enough, because the secret is random and cannot be
    /// guessed.
    pub fn digest(&self) -> Digest {
        digest(&[self.0.as_bytes()])
    }
}

/// The prefix and `N` letters and digits that are hard to confuse, of five bits each.
pub fn random_id<const N: usize>(prefix: &str, entropy: &dyn Entropy) -> String {
    let mut bytes = [0; N];
    entropy.fill(&mut bytes);
    prefix.chars().chain(bytes.map(base32_char)).collect()
}

pub(crate) fn base32_char(byte: u8) -> char {
    b"0123456789abcdefghjkmnpqrstvwxyz"[usize::from(byte % 32)].into()
}

/// The SHA-256 of some parts. Each part is preceded by its length, so different lists never hash
/// the same bytes.
pub fn digest(parts: &[&[u8]]) -> Digest {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u64).to_be_bytes());
        hash.update(part);
    }
    Digest(hash.finalize().into())
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("(secret)")
    }
}

impl FromStr for Secret {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Secret, Problem> {
        Ok(Secret(text.parse::<Line<200>>()?.to_string()))
    }
}

/// The hash under which a key or a hold's id is stored.
pub fn hash_secret(secret: &str) -> Digest {
    digest(&[secret.trim().as_bytes()])
}
