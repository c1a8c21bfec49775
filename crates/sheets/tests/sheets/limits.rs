//! Small files that unpack to much, and rows that are huge, are refused while they are read.

use std::io::{Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{read, refusal};

const MB: usize = 1 << 20;

/// One sheet, with a header and then `rows`. Shared string 0 is `shared`.
fn workbook(shared: &str, rows: &str, styles: &str) -> Vec<u8> {
    let relation = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let header = ["Name", "Notes", "Email"].map(inline).concat();
    let parts = [
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/1.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#.into(),
        ),
        ("xl/sharedStrings.xml", format!("<sst><si><t>{shared}</t></si></sst>")),
        ("xl/styles.xml", format!("<styleSheet>{styles}</styleSheet>")),
        (
            "xl/worksheets/1.xml",
            format!("<worksheet><sheetData><row>{header}</row>{rows}</sheetData></worksheet>"),
        ),
    ];
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for (name, text) in parts {
        archive.start_file(name, options.compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn inline(text: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)
}

fn row(shared_cells: usize) -> String {
    format!("<row>{}{}</row>", inline("Bo"), r#"<c t="s"><v>0</v></c>"#.repeat(shared_cells))
}

#[test]
fn a_workbook_that_repeats_a_note_is_read() {
    let records = read(workbook("Likes the window", &row(1).repeat(3), ""));
    assert_eq!((records.len(), &records[2]["guest"]["notes"]), (3, &"Likes the window".into()));
}

#[test]
fn a_workbook_that_numbers_a_row_twice_is_refused() {
    let rows = [2, 3, 2].map(|n| row(1).replace("<row>", &format!(r#"<row r="{n}">"#)));
    assert!(refusal(workbook("Likes the window", &rows.concat(), "")).contains("out of order"));
}

#[test]
fn a_small_workbook_that_would_fill_the_memory_is_refused() {
    let text = |bytes| "x".repeat(bytes);
    let long_format = format!(
        r#"<numFmts><numFmt numFmtId="200" formatCode="{}"/></numFmts><cellXfs>{}</cellXfs>"#,
        text(MB / 2),
        r#"<xf numFmtId="200"/>"#.repeat(4000)
    );
    let files = [
        ("one string in 900 cells", workbook(&text(2 * MB), &row(900), "")),
        ("a shorter one in 900 cells", workbook(&text(30_000), &row(900), "")),
        ("one string in many rows", workbook(&text(3000), &row(1).repeat(20_000), "")),
        ("one huge cell", workbook("", &format!("<row>{}</row>", inline(&text(8 * MB))), "")),
        (
            "many styles",
            workbook("", "", &format!("<cellXfs>{}</cellXfs>", "<xf/>".repeat(90_000))),
        ),
        ("one format in many styles", workbook("", "", &long_format)),
    ];
    for (what, file) in files {
        assert!(file.len() < MB / 2, "{what}");
        assert!(refusal(&file).contains("too large"), "{what}: {}", refusal(&file));
    }
}

#[test]
fn a_huge_row_is_refused_with_its_line() {
    let files = [
        format!(r#"[{{"name": "Al"}}, {{"name": [{}0]}}]"#, "0,".repeat(MB)),
        format!(r#"[{{"name": "Al"}}, {{"name": "{}"}}]"#, "x".repeat(2 * MB)),
        format!("Name,Email,Phone\nAl,,\nBo{}\n", ",".repeat(2 * MB)),
        format!("Name,Email,Phone\nAl,,\n\"Bo{}", "x\n".repeat(MB)),
    ];
    for file in files {
        assert!(refusal(&file).contains("too large, over 1 MB, on line 3"), "{}", refusal(&file));
    }
    let names: Vec<_> = (0..1001).map(|n| format!(r#""c{n}": 1"#)).collect();
    assert!(refusal(format!("[{{{}}}]", names.join(","))).contains("more than 1000 columns"));
}
