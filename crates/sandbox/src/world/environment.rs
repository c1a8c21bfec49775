//! What a world has in place of real time and real chance, and moments from which it can go on.

use std::sync::Arc;

use jiff::Timestamp;
use maitre_app::{Settings, start, store_image};
use maitre_runtime::{Clock, Entropy, Maitre, Result, SetClock};
use maitre_store::Store;
use parking_lot::Mutex;

struct Dice(Mutex<fastrand::Rng>);

impl Entropy for Dice {
    fn fill(&self, bytes: &mut [u8]) {
        self.0.lock().fill(bytes);
    }
}

#[derive(Clone)]
pub(crate) struct Props {
    pub clock: Arc<SetClock>,
    dice: Arc<Dice>,
}

#[derive(Clone)]
pub(crate) struct Moment {
    image: Arc<[u8]>,
    now: Timestamp,
    dice: u64,
}

impl Props {
    pub(crate) fn new(now: Timestamp, dice: u64) -> Props {
        Props {
            clock: Arc::new(SetClock::new(now)),
            dice: Arc::new(Dice(Mutex::new(fastrand::Rng::with_seed(dice)))),
        }
    }

    /// Starting up takes no throw of the dice, so a copy goes on just as its original does.
    pub(crate) fn run(&self, store: Store, settings: Settings) -> Maitre {
        let before = self.dice.0.lock().get_seed();
        let maitre = start(
            store,
            Settings { clock: self.clock.clone(), entropy: self.dice.clone(), ..settings },
        );
        self.dice.0.lock().seed(before);
        maitre
    }

    pub(crate) async fn moment(&self, maitre: &Maitre) -> Result<Moment> {
        let image = store_image(maitre).await?.into();
        Ok(Moment { image, now: self.clock.now(), dice: self.dice.0.lock().get_seed() })
    }
}

impl Moment {
    pub(crate) fn unpack(&self) -> (Props, Store) {
        (Props::new(self.now, self.dice), Store::from_image(self.image.clone()))
    }

    /// A book to try things on. It has no faults and sends nothing.
    pub(crate) fn copy(&self) -> Maitre {
        let (props, store) = self.unpack();
        props.run(store, Settings::default())
    }
}
