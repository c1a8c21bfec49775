//! A whole SQLite database as bytes, which shares its unchanged pages with the image that it came from.

use std::sync::Arc;

/// The page size of a database in memory. Any other size would only share less.
const PAGE_BYTES: usize = 1024;

/// The default is an empty database. Clones share every page.
#[derive(Clone, Default)]
pub struct Image(Arc<[Arc<[u8]>]>);

impl Image {
    /// An image of `bytes`, with no second copy of the pages that this one has too.
    pub(crate) fn changed_to(&self, bytes: &[u8]) -> Image {
        let page = |(n, page): (usize, &[u8])| match self.0.get(n) {
            Some(known) if **known == *page => known.clone(),
            _ => page.into(),
        };
        Image(bytes.chunks(PAGE_BYTES).enumerate().map(page).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.concat()
    }
}

#[cfg(test)]
mod tests {
    use super::{Arc, Image, PAGE_BYTES};

    #[test]
    fn a_changed_image_copies_only_the_pages_that_differ() {
        let mut bytes = vec![7; 3 * PAGE_BYTES];
        let before = Image::default().changed_to(&bytes);
        bytes[PAGE_BYTES] = 8;
        bytes.extend([9; PAGE_BYTES]);
        let after = before.changed_to(&bytes);
        let shared: Vec<_> =
            before.0.iter().zip(&*after.0).map(|(a, b)| Arc::ptr_eq(a, b)).collect();
        assert_eq!((shared, after.to_bytes()), (vec![true, false, true], bytes));
    }
}
