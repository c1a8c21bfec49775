//! A world's settable clock and seeded random numbers, and saved states from which it can go on.

use std::sync::Arc;

use jiff::Timestamp;
use maitre_app::{Settings, start, store_image};
use maitre_runtime::{Clock, Entropy, Maitre, Result, SetClock};
use maitre_store::{Image, Store};
use parking_lot::Mutex;

struct SeededEntropy(Mutex<fastrand::Rng>);

impl Entropy for SeededEntropy {
    fn fill(&self, bytes: &mut [u8]) {
        self.0.lock().fill(bytes);
    }
}

#[derive(Clone)]
pub(crate) struct Environment {
    pub clock: Arc<SetClock>,
    entropy: Arc<SeededEntropy>,
}

#[derive(Clone)]
pub(crate) struct SavedState {
    image: Image,
    now: Timestamp,
    seed: u64,
}

impl Environment {
    pub(crate) fn new(now: Timestamp, seed: u64) -> Environment {
        Environment {
            clock: Arc::new(SetClock::new(now)),
            entropy: Arc::new(SeededEntropy(Mutex::new(fastrand::Rng::with_seed(seed)))),
        }
    }

    /// Starts Maitre on `store`. The random seed is put back afterwards, so that a copy of a world
    /// draws the same numbers as its original.
    pub(crate) fn run(&self, store: Store, settings: Settings) -> Maitre {
        let before = self.entropy.0.lock().get_seed();
        let maitre = start(
            store,
            Settings { clock: self.clock.clone(), entropy: self.entropy.clone(), ..settings },
        );
        self.entropy.0.lock().seed(before);
        maitre
    }

    pub(crate) async fn save(&self, maitre: &Maitre) -> Result<SavedState> {
        let image = store_image(maitre).await?;
        Ok(SavedState { image, now: self.clock.now(), seed: self.entropy.0.lock().get_seed() })
    }
}

impl SavedState {
    pub(crate) fn restore(&self) -> (Environment, Store) {
        (Environment::new(self.now, self.seed), Store::from_image(self.image.clone()))
    }

    /// A copy of the world to try things on. It has no faults and sends nothing.
    pub(crate) fn copy(&self) -> Maitre {
        let (environment, store) = self.restore();
        environment.run(store, Settings::default())
    }
}
