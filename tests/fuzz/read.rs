//! Feeds the reader any bytes. It must not panic, and each puzzle that it finds must read back.

#![no_main]
#![allow(dead_code, unused_imports)]

// The reader is private to the crate, so its source is compiled in.
#[path = "../../src/board/mod.rs"]
mod board;
#[path = "../../src/budget.rs"]
mod budget;
#[path = "../../src/cancel.rs"]
mod cancel;
#[path = "../../src/cpu.rs"]
mod cpu;
#[path = "../../src/nine/mod.rs"]
mod nine;
#[path = "../../src/read/mod.rs"]
mod read;
#[path = "../../src/search/mod.rs"]
mod search;

use board::{Alphabet, Puzzle};
use read::{Item, ReadOptions, Stream};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in Stream::new(bytes, &options(bytes.len())).flatten().filter_map(Item::record) {
        std::hint::black_box((record.label(), record.columns(), record.header()));
        match &record.puzzle {
            Ok(puzzle) => check_reads_back(puzzle),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});

/// The input's length picks the options, so that any puzzle file can serve as a seed.
fn options(length: usize) -> ReadOptions {
    let symbols = |text| Alphabet::from_symbols(text).ok();
    match length % 16 {
        0 => ReadOptions { latin: true, ..Default::default() },
        1 => ReadOptions { size: Some(4), ..Default::default() },
        2 => ReadOptions { size: Some(16), ..Default::default() },
        3 => ReadOptions { symbols: symbols("0x2é45678"), ..Default::default() },
        4 => ReadOptions { is_position: true, ..Default::default() },
        _ => ReadOptions::default(),
    }
}

fn check_reads_back(puzzle: &Puzzle) {
    let options = ReadOptions {
        size: Some(puzzle.shape().size()),
        latin: !puzzle.shape().has_boxes(),
        symbols: Some(puzzle.alphabet().clone()),
        is_position: false,
    };
    let records = read::typed(&puzzle.to_string(), &options);
    let cells: Vec<_> = records.iter().map(|it| it.puzzle.as_ref().map(Puzzle::cells)).collect();
    assert_eq!(cells, [Ok(puzzle.cells())], "{puzzle}");
}
