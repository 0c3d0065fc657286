//! Feeds the reader any bytes. It must not panic, and each puzzle that it finds must read back.

#![no_main]

use sudograde::{Grader, GridOptions, Puzzle};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = options(bytes.len());
    for record in sudograde::read(&String::from_utf8_lossy(bytes), &options).unwrap().records {
        match record.puzzle {
            // A full grid with clashes may be a map of regions.
            Ok(puzzle) if !puzzle.layout().clashes.is_empty() => {}
            Ok(puzzle) => check_reads_back(&puzzle),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});

/// The input's length picks the options, so that any puzzle file can serve as a seed.
fn options(length: usize) -> GridOptions {
    let usual = GridOptions { allows_clashes: true, ..Default::default() };
    match length % 16 {
        0 => GridOptions { latin: true, ..usual },
        1 => GridOptions { size: Some(4), ..usual },
        2 => GridOptions { size: Some(16), ..usual },
        3 => GridOptions { symbols: Some("0x2é45678".into()), ..usual },
        4 => usual.rules("jigsaw"),
        _ => usual,
    }
}

fn check_reads_back(puzzle: &Puzzle) {
    let options =
        GridOptions { size: Some(puzzle.size()), allows_clashes: true, ..Default::default() };
    let again = Grader::default().read(&puzzle.to_string(), &options);
    let again = again.unwrap_or_else(|error| panic!("{puzzle}: {error}"));
    // A cell with one candidate comes back as a given.
    let keeps =
        |(own, found): (u8, u8)| own == found || own == 0 && puzzle.to_pencilmarks().is_some();
    assert!(puzzle.to_cells().into_iter().zip(again.to_cells()).all(keeps), "{puzzle}");
    assert_eq!(again.rules(), puzzle.rules(), "{puzzle}");
}
