//! The store's own promises, on whichever database `Scratch` gives.

#![cfg(test)]

use maitre_engine::Digest;
use maitre_store::{Location, Scratch, Store, StoreError, Tx, tables::replies};

fn put(tx: &mut Tx, n: u8) -> Result<(), StoreError> {
    replies::insert(tx, &Digest([n; 32]), None, &[n], jiff::Timestamp::UNIX_EPOCH)
}

fn stored(store: &Store) -> Vec<u8> {
    let found = |n| store.read(|tx| replies::get(tx, &Digest([n; 32]))).unwrap();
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
