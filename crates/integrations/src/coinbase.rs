//! A Coinbase Developer Platform API key. It signs a new JWT for each call, which names that call.

use base64::{
    Engine,
    prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD},
};
use ring::{
    error::Unspecified,
    rand::{self, SystemRandom},
    signature::{ECDSA_P256_SHA256_FIXED_SIGNING, EcdsaKeyPair, Ed25519KeyPair},
};
use rustls::pki_types::{PrivateKeyDer, pem::PemObject};
use serde_json::{Value, json};
use url::{Position, Url};

const TOKEN_SECONDS: i64 = 120;

pub struct CoinbaseKey {
    id: String,
    pair: KeyPair,
}

enum KeyPair {
    Ed25519(Ed25519KeyPair),
    Ecdsa(EcdsaKeyPair),
}

impl CoinbaseKey {
    pub fn new(id: String, secret: &str) -> Result<CoinbaseKey, String> {
        // In Coinbase's key file, which is JSON, a PEM key has \n for each line break.
        let secret = secret.trim().replace("\\n", "\n");
        let pair = ed25519(&secret).map(KeyPair::Ed25519).or(ecdsa(&secret).map(KeyPair::Ecdsa));
        let pair = pair.ok_or("the key must be Ed25519 in base64, or ECDSA P-256 in PEM")?;
        Ok(CoinbaseKey { id, pair })
    }

    /// The bearer token for one POST to `url`.
    pub(crate) fn token(&self, url: &Url) -> Result<String, Unspecified> {
        let (random, now) = (SystemRandom::new(), jiff::Timestamp::now().as_second());
        let nonce = hex::encode(rand::generate::<[u8; 16]>(&random)?.expose());
        let algorithm = if matches!(self.pair, KeyPair::Ecdsa(_)) { "ES256" } else { "EdDSA" };
        let header = json!({"alg": algorithm, "kid": self.id, "typ": "JWT", "nonce": nonce});
        let claims = json!({
            "sub": self.id, "iss": "cdp", "iat": now, "nbf": now, "exp": now + TOKEN_SECONDS,
            "uris": [format!("POST {}", &url[Position::BeforeHost..Position::AfterPath])],
        });
        let encode = |part: Value| BASE64_URL_SAFE_NO_PAD.encode(part.to_string());
        let signed = format!("{}.{}", encode(header), encode(claims));
        let signature = match &self.pair {
            KeyPair::Ed25519(pair) => pair.sign(signed.as_bytes()),
            KeyPair::Ecdsa(pair) => pair.sign(&random, signed.as_bytes())?,
        };
        Ok(format!("{signed}.{}", BASE64_URL_SAFE_NO_PAD.encode(signature)))
    }
}

/// 64 bytes: the seed, and then the public key.
fn ed25519(secret: &str) -> Option<Ed25519KeyPair> {
    let bytes = BASE64_STANDARD.decode(secret).ok()?;
    let (seed, public) = bytes.split_at_checked(32)?;
    Ed25519KeyPair::from_seed_and_public_key(seed, public).ok()
}

fn ecdsa(secret: &str) -> Option<EcdsaKeyPair> {
    let (curve, random) = (&ECDSA_P256_SHA256_FIXED_SIGNING, &SystemRandom::new());
    match PrivateKeyDer::from_pem_slice(secret.as_bytes()).ok()? {
        // `ring` does not read SEC 1. For P-256 its layout is fixed, and `ring` checks both parts.
        PrivateKeyDer::Sec1(key) => {
            let der = key.secret_sec1_der();
            let (private, public) = (der.get(7..39)?, der.last_chunk::<65>()?);
            EcdsaKeyPair::from_private_key_and_public_key(curve, private, public, random).ok()
        }
        key => EcdsaKeyPair::from_pkcs8(curve, key.secret_der(), random).ok(),
    }
}
