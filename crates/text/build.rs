//! Lists the files in `locales/` and its folders, so that a new language needs no change to the code.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut entries = Vec::new();
    list(Path::new("locales"), &mut entries)?;
    entries.sort();
    let folder = env::var("OUT_DIR").map_err(io::Error::other)?;
    fs::write(Path::new(&folder).join("locales.rs"), format!("[{}]", entries.join(", ")))
}

fn list(folder: &Path, entries: &mut Vec<String>) -> io::Result<()> {
    for file in fs::read_dir(folder)? {
        let path = file?.path().canonicalize()?;
        if path.is_dir() {
            list(&path, entries)?;
        } else if let Some(code) = path.file_stem()
            && path.extension() == Some("ftl".as_ref())
        {
            entries.push(format!("({code:?}, include_str!({path:?}))"));
        }
    }
    Ok(())
}
