//! Encodings, limits, and when the reader reads.

use std::io::{self, Read};

use super::*;
use crate::read::source::{LINE_LIMIT, VALUE_LIMIT};

fn of_stream(stream: impl Read) -> Vec<String> {
    let (items, error) = super::of_stream(stream, &ReadOptions::default());
    items.into_iter().filter_map(Item::record).map(|it| describe(&it)).chain(error).collect()
}

/// A pipe that has nothing more yet.
struct Stalled;

impl Read for Stalled {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("stalled"))
    }
}

#[test]
fn stray_bytes_and_line_endings_change_nothing() {
    let text = format!("{P}\nTitle\n{}\n\n{}", bare(Q), &P[1..]);
    let expected = [P, Q, "13: found 80 cells, but a 9×9 has 81"];
    for text in ["\n", "\r\n", "\r"].map(|ending| text.replace('\n', ending)) {
        let latin1: Vec<_> = text.bytes().map(|it| if it == b'i' { 0xef } else { it }).collect();
        for bytes in [text.as_bytes(), &latin1] {
            assert_eq!(of_stream(bytes), expected);
        }
    }
    assert_eq!(of_stream(&[P.as_bytes(), b" caf\xe9"].concat()[..]), [P]);
}

#[test]
fn a_record_is_yielded_before_more_is_read() {
    let framed =
        drawn(P, "| # # # | # # # | # # # |").chunks(3).map(|it| it.join("\n")).collect::<Vec<_>>();
    for (text, puzzle) in [
        (format!("{P}\n"), P),
        (format!("{P}\r"), P),
        (format!("id,puzzle\n1,{P}\n"), P),
        (format!("{{\"puzzle\": \"{P}\"}}"), P),
        (format!("[{{\"puzzle\": \"{P}\"}}"), P),
        (format!("Grid 1\n{}\n", bare(P)), P),
        (format!("49151\n{}\n", bare(P)), P),
        (format!("{}\n", framed.join("\n+---+\n")), P),
        ("2......1..32....\n".into(), "2......1..32...."),
    ] {
        assert_eq!(of_stream(text.as_bytes().chain(Stalled)), [puzzle, "stalled"], "{text}");
    }
}

#[test]
fn an_endless_line_ends_the_input_and_loses_nothing_before_it() {
    let text = format!("{}\n", bare(P));
    let refusal = "the text on line 10 is longer than the limit of 16 MiB";
    assert_eq!(of_stream(text.as_bytes().chain(io::repeat(b'1'))), [P, refusal]);
}

#[test]
fn an_endless_value_or_cell_is_refused() {
    for (start, what) in
        [("{\"puzzles\": [", "JSON value on line 1"), ("id,puzzle\n1,\"\n", "row on line 2")]
    {
        let found = of_stream(start.as_bytes().chain(io::repeat(b' ')));
        assert_eq!(
            found,
            [format!("the {what} is longer than the limit of {} MiB", VALUE_LIMIT >> 20)]
        );
    }
}

#[test]
fn json_may_be_longer_than_a_line() {
    let count = LINE_LIMIT / P.len() + 1;
    for item in [format!("\"{P}\""), format!("{{\"puzzle\":\"{P}\"}}")] {
        let found = of_stream(format!("[{}]", vec![item; count].join(",")).as_bytes());
        assert!(found == vec![P; count]);
    }
}
