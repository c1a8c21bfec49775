//! Lets a form carry a short proof of what its page showed.

use maitre_runtime::digest;

pub(super) fn fingerprint(parts: &[&[u8]]) -> String {
    digest(parts).0.map(|byte| format!("{byte:02x}")).concat()
}
