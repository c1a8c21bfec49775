//! Lets a form carry a short proof of what its page showed.

use maitre_runtime::digest;

pub(super) fn fingerprint(parts: &[&[u8]]) -> String {
    hex::encode(digest(parts).0)
}
