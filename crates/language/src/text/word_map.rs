//! A hash map whose keys are the words of a fixed list.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

pub(crate) type WordMap<T, Word = &'static str> = HashMap<Word, T, BuildHasherDefault<Fnv>>;

/// A quick hash for short words. The keys are fixed, so input cannot make them collide.
#[derive(Default)]
pub(crate) struct Fnv(u64);

impl Hasher for Fnv {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
