//! Lists the files in `locales/`, so that a new language needs no change to the code.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut entries = Vec::new();
    for file in fs::read_dir("locales")? {
        let path = file?.path().canonicalize()?;
        if let Some(code) = path.file_stem().filter(|_| path.extension() == Some("ftl".as_ref())) {
            entries.push(format!("({code:?}, include_str!({path:?}))"));
        }
    }
    entries.sort();
    let folder = env::var("OUT_DIR").map_err(io::Error::other)?;
    fs::write(Path::new(&folder).join("locales.rs"), format!("[{}]", entries.join(", ")))
}
