//! The store's own promises, on whichever database `Scratch` gives.

#![cfg(test)]

use std::collections::BTreeSet;

use maitre_engine::{Day, Digest};
use maitre_store::{
    Book, ChangedDays, Location, Scratch, Stamp, Store, StoreError, Tx,
    tables::{replies, stopped_phones},
};

fn put(tx: &mut Tx, n: u8) -> Result<(), StoreError> {
    replies::insert(tx, &Digest([n; 32]), None, &[n], jiff::Timestamp::UNIX_EPOCH)
}

fn get(tx: &mut Tx, n: u8) -> Result<Option<Vec<u8>>, StoreError> {
    replies::get(tx, &Digest([n; 32]))
}

fn stored(store: &Store) -> Vec<u8> {
    let found = |n| store.read(|tx| get(tx, n)).unwrap();
    (0..10).filter_map(found).flatten().collect()
}

#[test]
fn a_failed_savepoint_undoes_only_its_own_work() {
    let scratch = Scratch::new().unwrap();
    let store = Store::open(&scratch.location).unwrap();
    let work = |tx: &mut Tx| {
        put(tx, 1)?;
        let twice = tx.savepoint(|tx| put(tx, 2).and(Err::<(), _>(StoreError::Missing)))?;
        assert!(twice.is_err());
        put(tx, 3)
    };
    store.write(work).unwrap();
    assert_eq!(stored(&Store::open(&scratch.location).unwrap()), [1, 3]);
}

#[test]
fn a_savepoint_undoes_rows_that_were_already_read_back() {
    let scratch = Scratch::new().unwrap();
    let store = Store::open(&scratch.location).unwrap();
    let work = |tx: &mut Tx| {
        put(tx, 1)?;
        let undone = tx.savepoint(|tx| {
            put(tx, 2)?;
            assert_eq!([get(tx, 1)?, get(tx, 2)?], [Some(vec![1]), Some(vec![2])]);
            put(tx, 4).and(Err::<(), _>(StoreError::Missing))
        })?;
        assert!(undone.is_err());
        tx.savepoint(|tx| put(tx, 3))?
    };
    store.write(work).unwrap();
    assert_eq!(stored(&store), [1, 3]);
}

#[test]
fn a_row_that_the_database_refuses_fails_the_commit_even_if_the_error_is_ignored() {
    let scratch = Scratch::new().unwrap();
    let store = Store::open(&scratch.location).unwrap();
    let twice = |tx: &mut Tx| [1, 2, 1].into_iter().try_for_each(|n| put(tx, n));
    assert!(store.write(twice).is_err());
    assert!(store.write(|tx| twice(tx).map(|()| drop(get(tx, 1)))).is_err());
    assert!(stored(&store).is_empty());
}

#[test]
fn what_was_read_ahead_is_never_older_than_the_transactions_own_writes() {
    let scratch = Scratch::new().unwrap();
    let store = Store::open(&scratch.location).unwrap();
    store.write(|tx| put(tx, 1).and_then(|()| put(tx, 4))).unwrap();
    let read_all = |tx: &mut Tx| (1..=4).map(|n| get(tx, n)).collect::<Result<Vec<_>, _>>();
    let found = store.write(|tx| {
        tx.read_ahead(read_all)?;
        put(tx, 2)?;
        read_all(tx)
    });
    assert_eq!(found.unwrap(), [Some(vec![1]), Some(vec![2]), None, Some(vec![4])]);
}

#[test]
fn a_book_names_exactly_the_days_changed_since_a_version_or_says_that_it_cannot() {
    let stamp = |version, edition| Stamp { version, edition, alerts_edition: 0, server_start: 0 };
    let (mut dice, first) = (fastrand::Rng::with_seed(1), "2027-01-01".parse::<Day>().unwrap());
    let (mut history, mut changed_days, mut known) = (Vec::<BTreeSet<Day>>::new(), None, 0);
    for version in 1..=200 {
        history.push((0..dice.u8(..4)).map(|_| first.plus(dice.i64(0..50))).collect());
        let latest = ChangedDays::extend(changed_days.as_ref(), version, history.last().unwrap());
        changed_days = Some(latest);
        let book = Book { stamp: stamp(version, 1), changed_days: changed_days.clone() };
        for earlier in 0..version {
            let truth: BTreeSet<_> =
                history[earlier as usize..].iter().flatten().copied().collect();
            match book.days_changed_since(stamp(earlier, 1)) {
                Some(days) => {
                    assert_eq!(days.collect::<BTreeSet<_>>(), truth);
                    known += 1;
                }
                None => assert!(truth.len() > 32),
            }
        }
        assert!(book.days_changed_since(stamp(version - 1, 0)).is_none());
    }
    assert!(known > 1000);
}

#[test]
fn a_transaction_that_fails_or_panics_leaves_nothing() {
    let scratch = Scratch::new().unwrap();
    let store = Store::open(&scratch.location).unwrap();
    assert!(store.write(|tx| put(tx, 1).and(Err::<(), _>(StoreError::Busy))).is_err());
    let panics = || store.write(|tx| put(tx, 2).map(|()| panic!("in mid-write")));
    assert!(std::thread::scope(|scope| scope.spawn(panics).join()).is_err());
    store.write(|tx| put(tx, 3)).unwrap();
    assert_eq!(stored(&store), [3]);
}

#[test]
fn a_phone_that_replied_stop_after_a_backup_stays_stopped_when_it_is_restored() {
    let scratches = [Scratch::new().unwrap(), Scratch::new().unwrap()];
    let [live, backup] = scratches.each_ref().map(|it| Store::open(&it.location).unwrap());
    let [before, after, never] = [1, 2, 3].map(|n| Digest([n; 32]));
    live.write(|tx| stopped_phones::set(tx, &before, true)).unwrap();
    live.copy_to(&backup, false).unwrap();
    live.write(|tx| stopped_phones::set(tx, &after, true)).unwrap();
    backup.copy_to(&live, true).unwrap();
    let is_stopped = |phone| live.read(|tx| stopped_phones::contains(tx, &phone)).unwrap();
    assert_eq!([before, after, never].map(is_stopped), [true, true, false]);
}

#[test]
fn a_database_from_a_newer_version_is_refused_untouched() {
    let scratch = Scratch::new().unwrap();
    let newer =
        "CREATE TABLE maitre_format (version BIGINT); INSERT INTO maitre_format VALUES (999)";
    scratch.script(newer).unwrap();
    let bytes = || std::fs::read(scratch.argument()).ok();
    let before = bytes();
    assert!(matches!(Store::open(&scratch.location), Err(StoreError::Newer { found: 999, .. })));
    assert_eq!(bytes(), before);
    assert!(scratch.script("SELECT 1 FROM venues").is_err());
}

#[test]
fn another_programs_file_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (database, text) = (folder.path().join("other.db"), folder.path().join("notes.txt"));
    rusqlite::Connection::open(&database).unwrap().execute("CREATE TABLE songs (x)", []).unwrap();
    std::fs::write(&text, "key: not a database at all, but somebody's venue file\n").unwrap();
    for path in [database, text] {
        let before = std::fs::read(&path).unwrap();
        assert!(Store::open(&Location::File(path.clone())).is_err());
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}

#[test]
fn processes_that_start_together_all_open_a_new_database() {
    for _ in 0..5 {
        let scratch = Scratch::new().unwrap();
        let location = &scratch.location;
        std::thread::scope(|scope| {
            for n in 0..4 {
                scope.spawn(move || Store::open(location).unwrap().write(|tx| put(tx, n)).unwrap());
            }
        });
        assert_eq!(stored(&Store::open(location).unwrap()), [0, 1, 2, 3]);
    }
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_new_file() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let _store = Store::open(&Location::File(folder.path().join("maitre.db"))).unwrap();
    let files = std::fs::read_dir(folder.path()).unwrap();
    let modes: Vec<_> =
        files.map(|file| file.unwrap().metadata().unwrap().permissions().mode()).collect();
    assert_eq!(modes, [0o100600; 3]);
}
