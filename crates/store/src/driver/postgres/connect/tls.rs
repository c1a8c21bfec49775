//! What a URL asks of TLS, and the connector that does it.

use std::sync::Arc;

use rustls::{
    ClientConfig,
    crypto::{CryptoProvider, ring},
    pki_types::{
        CertificateDer, PrivateKeyDer,
        pem::{self, PemObject},
    },
    sign::{CertifiedKey, SingleCertAndKey},
};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{url::invalid, verifier::Verifier};
use crate::{Result, StoreError};

/// A URL's `sslmode`.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Disable,
    Allow,
    Prefer,
    /// What libpq means by `require`. The name is node-postgres's.
    NoVerify,
    Require,
    VerifyCa,
    VerifyFull,
}

/// The parameters about TLS, as a URL gives them.
#[derive(Default)]
pub(super) struct TlsOptions {
    mode: Option<Mode>,
    root: Option<String>,
    certificate: Option<String>,
    key: Option<String>,
    /// Prisma's `sslaccept=strict`.
    is_strict: bool,
    /// The URL says, in another client's words, that `require` need not verify.
    accepts_unverified: bool,
}

#[derive(Debug, PartialEq)]
pub(super) struct Tls {
    /// The ways to connect, in the order in which they are tried.
    pub attempts: &'static [SslMode],
    pub trust: Trust,
    pub identity: Option<Identity>,
}

/// Which certificates a server may show.
#[derive(Debug, PartialEq)]
pub(super) enum Trust {
    Any,
    /// The host name is always checked, since anybody can get a certificate from a public root.
    SystemRoots,
    RootsInFile {
        path: String,
        checks_name: bool,
    },
}

/// The files of a client certificate.
#[derive(Debug, PartialEq)]
pub(super) struct Identity {
    certificate: String,
    key: String,
}

impl TlsOptions {
    /// Returns false if the parameter is not one of these.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<bool> {
        let path = || (!value.is_empty()).then(|| value.to_owned());
        match (name, value) {
            ("sslmode", _) => self.mode = Some(mode(value)?),
            ("ssl", "true" | "1") => self.mode = self.mode.or(Some(Mode::Require)),
            ("ssl", "false" | "0") => self.mode = self.mode.or(Some(Mode::Disable)),
            ("ssl", _) => self.mode = self.mode.or(Some(mode(value)?)),
            ("sslrootcert", _) => self.root = path(),
            ("sslcert", _) => self.certificate = path(),
            ("sslkey", _) => self.key = path(),
            ("sslaccept", "strict") => self.is_strict = true,
            ("sslaccept", "accept_invalid_certs") | ("uselibpqcompat", "true") => {
                self.accepts_unverified = true;
            }
            ("uselibpqcompat", "false") => {}
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(super) fn resolve(self) -> Result<Tls> {
        let mode = match self.mode {
            Some(Mode::Disable) => Mode::Disable,
            _ if self.is_strict => Mode::VerifyFull,
            Some(Mode::Require) if self.accepts_unverified && self.root.is_none() => Mode::NoVerify,
            Some(mode) => mode,
            None if self.root.is_some() => Mode::Require,
            None => Mode::Prefer,
        };
        let verifies = matches!(mode, Mode::Require | Mode::VerifyCa | Mode::VerifyFull);
        let trust = match self.root {
            Some(root) if root == "system" && !verifies => {
                return Err(invalid("has sslrootcert=system, which needs sslmode=verify-full"));
            }
            _ if matches!(mode, Mode::Disable | Mode::NoVerify) => Trust::Any,
            Some(path) if path != "system" => {
                Trust::RootsInFile { path, checks_name: mode == Mode::VerifyFull }
            }
            _ if verifies => Trust::SystemRoots,
            _ => Trust::Any,
        };
        let identity = match (self.certificate, self.key) {
            _ if mode == Mode::Disable => None,
            (Some(certificate), Some(key)) => Some(Identity { certificate, key }),
            (None, None) => None,
            _ => {
                return Err(invalid(
                    "needs both sslcert and sslkey for a client certificate. The certificate of \
                     the server's authority goes in sslrootcert",
                ));
            }
        };
        let attempts: &[SslMode] = match mode {
            Mode::Disable => &[SslMode::Disable],
            Mode::Allow => &[SslMode::Disable, SslMode::Prefer],
            Mode::Prefer => &[SslMode::Prefer, SslMode::Disable],
            _ => &[SslMode::Require],
        };
        Ok(Tls { attempts, trust, identity })
    }
}

fn mode(value: &str) -> Result<Mode> {
    Ok(match value {
        "disable" => Mode::Disable,
        "allow" => Mode::Allow,
        "prefer" => Mode::Prefer,
        "no-verify" => Mode::NoVerify,
        "require" => Mode::Require,
        "verify-ca" => Mode::VerifyCa,
        "verify-full" => Mode::VerifyFull,
        _ => {
            return Err(invalid(
                "must have disable, allow, prefer, no-verify, require, verify-ca or verify-full \
                 as its sslmode",
            ));
        }
    })
}

impl Tls {
    /// Reads the files anew, so that a renewed certificate needs no restart.
    pub(super) fn connector(&self) -> Result<MakeRustlsConnect> {
        #[expect(deprecated, reason = "the other provider adds minutes to every build")]
        let provider = Arc::new(ring::default_provider());
        let verifier = Verifier::new(&self.trust, provider.signature_verification_algorithms)?;
        let builder = ClientConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()
            .map_err(|error| StoreError::Database(error.to_string()))?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let mut config = match &self.identity {
            Some(identity) => builder.with_client_cert_resolver(identity.load(&provider)?),
            None => builder.with_no_client_auth(),
        };
        // A server refuses `sslnegotiation=direct` without this.
        config.alpn_protocols = vec![b"postgresql".to_vec()];
        Ok(MakeRustlsConnect::new(config))
    }
}

impl Identity {
    fn load(&self, provider: &CryptoProvider) -> Result<Arc<SingleCertAndKey>> {
        let chain = read_certificates("sslcert", &self.certificate)?;
        let key = PrivateKeyDer::from_pem_file(&self.key).map_err(|e| unreadable("sslkey", e))?;
        let key = (provider.key_provider.load_private_key(key))
            .map_err(|error| invalid(&format!("has an sslkey that cannot be used: {error}")))?;
        Ok(Arc::new(CertifiedKey::new(chain, key).into()))
    }
}

pub(super) fn read_certificates(
    parameter: &str,
    path: &str,
) -> Result<Vec<CertificateDer<'static>>> {
    CertificateDer::pem_file_iter(path)
        .and_then(Iterator::collect::<Result<Vec<_>, _>>)
        .and_then(|found| if found.is_empty() { Err(pem::Error::NoItemsFound) } else { Ok(found) })
        .map_err(|error| unreadable(parameter, error))
}

fn unreadable(parameter: &str, error: pem::Error) -> StoreError {
    // The other errors quote the file, which may be a key.
    let cause = match error {
        pem::Error::Io(error) => error.to_string(),
        _ => "it must be in PEM format, with no passphrase".into(),
    };
    invalid(&format!("has an {parameter} that cannot be read: {cause}"))
}
