//! Checks a server's certificate, as far as the URL asks.
//!
//! rustls does the checking. This file chooses the checks, and takes the self-signed certificates
//! that PostgreSQL's manual tells people to make, which the rules for the web refuse.

use rustls::{
    CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::{
        WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature_with_raw_key,
    },
    pki_types::{CertificateDer, ServerName, UnixTime},
    server::ParsedCertificate,
};
use x509_cert::{
    Certificate, TbsCertificate,
    der::{Decode, Encode, oid::db::rfc4519::COMMON_NAME},
    ext::pkix::SubjectAltName,
};

use super::tls::{Trust, read_certificates};
use crate::{Result, StoreError};

#[derive(Debug)]
pub(super) struct Verifier {
    /// None if any certificate will do.
    roots: Option<RootCertStore>,
    /// The certificates in `sslrootcert`. A server may show one of these itself.
    listed: Vec<CertificateDer<'static>>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    pub(super) fn new(trust: &Trust, algorithms: WebPkiSupportedAlgorithms) -> Result<Verifier> {
        let mut verifier = Verifier { roots: None, listed: vec![], checks_name: true, algorithms };
        let roots = match trust {
            Trust::Any => return Ok(verifier),
            Trust::SystemRoots => rustls_native_certs::load_native_certs().certs,
            Trust::RootsInFile { path, checks_name } => {
                verifier.checks_name = *checks_name;
                verifier.listed = read_certificates("sslrootcert", path)?;
                verifier.listed.clone()
            }
        };
        if roots.is_empty() {
            let problem = "this machine has no root certificates. Add sslrootcert=FILE to the URL";
            return Err(StoreError::Database(problem.into()));
        }
        verifier.roots.insert(RootCertStore::empty()).add_parsable_certificates(roots);
        Ok(verifier)
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        let parsed = || ParsedCertificate::try_from(certificate);
        if self.listed.contains(certificate) {
            check_dates(&fields(certificate)?, now)?;
        } else {
            let all = self.algorithms.all;
            verify_server_cert_signed_by_trust_anchor(&parsed()?, roots, intermediates, now, all)?;
        }
        let has_own_roots = !self.listed.is_empty();
        if self.checks_name && !(has_own_roots && has_only_common_name(certificate, name)) {
            verify_server_name(&parsed()?, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    /// Takes the key out first, since rustls cannot parse a certificate of X.509 version 1.
    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = match ParsedCertificate::try_from(certificate) {
            Ok(parsed) => parsed.subject_public_key_info(),
            Err(error) => {
                fields(certificate)?.subject_public_key_info.to_der().map_err(|_| error)?.into()
            }
        };
        verify_tls13_signature_with_raw_key(message, &key, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

fn fields(certificate: &CertificateDer) -> Result<TbsCertificate, CertificateError> {
    let parsed = Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding)?;
    Ok(parsed.tbs_certificate)
}

fn check_dates(fields: &TbsCertificate, now: UnixTime) -> Result<(), CertificateError> {
    if now.as_secs() < fields.validity.not_before.to_unix_duration().as_secs() {
        Err(CertificateError::NotValidYet)
    } else if now.as_secs() > fields.validity.not_after.to_unix_duration().as_secs() {
        Err(CertificateError::Expired)
    } else {
        Ok(())
    }
}

/// Whether the certificate lists no alternative names, and has `name` as its common name.
fn has_only_common_name(certificate: &CertificateDer, name: &ServerName) -> bool {
    let Ok(fields) = fields(certificate) else { return false };
    let mut subject = fields.subject.0.iter().flat_map(|part| part.0.iter());
    let common_name = subject.find(|attribute| attribute.oid == COMMON_NAME);
    matches!(fields.get::<SubjectAltName>(), Ok(None))
        && common_name
            .is_some_and(|found| found.value.value().eq_ignore_ascii_case(name.to_str().as_bytes()))
}

/// What to change in the URL when a certificate is refused.
pub(super) fn advice(error: &CertificateError) -> &'static str {
    match error {
        CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. } => {
            "Use the host name that is in the certificate, or put \
             sslmode=verify-ca&sslrootcert=FILE in the URL"
        }
        CertificateError::Expired | CertificateError::ExpiredContext { .. } => {
            "Renew the server's certificate"
        }
        CertificateError::Other(cause) if cause.to_string().contains("UnsupportedCertVersion") => {
            "Issue the server's certificate again with a subjectAltName, or put sslmode=no-verify \
             in the URL to encrypt without verifying"
        }
        _ => {
            "Add sslrootcert=FILE to the URL, with the certificate of the server's authority, or \
             use sslmode=no-verify to encrypt without verifying"
        }
    }
}
