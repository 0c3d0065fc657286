//! Encodings, limits, and when the reader reads.

use std::io::{self, Read};

use super::*;
use crate::read::lines::LINE_LIMIT;

fn of_stream(stream: impl Read) -> Vec<String> {
    let describe = |item: io::Result<Item>| match item {
        Ok(item) => item.record().as_ref().map(describe),
        Err(error) => Some(error.to_string()),
    };
    Stream::new(stream, &ReadOptions::default()).filter_map(describe).collect()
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
        (format!("{}\n", sheet(P)), P),
        (format!("{}\n", framed.join("\n+---+\n")), P),
        ("2......1..32....\n".into(), "2......1..32...."),
    ] {
        assert_eq!(of_stream(text.as_bytes().chain(Stalled)), [puzzle, "stalled"], "{text}");
    }
}

#[test]
fn a_long_line_is_refused_and_loses_nothing_else() {
    let refusal = "2: the line is longer than the limit of 1 MiB";
    let text = format!("{P}\n{}\n{}\n", "1".repeat(3 * LINE_LIMIT), &Q[1..]);
    assert_eq!(of_stream(text.as_bytes()), [P, refusal, "3: found 80 cells, but a 9×9 has 81"]);
    let endless = &b"\n"[..];
    let mut stream = Stream::new(endless.chain(io::repeat(b'1')), &ReadOptions::default());
    assert_eq!(describe(&stream.next().unwrap().unwrap().record().unwrap()), refusal);
    check(&format!("{P} {}", "a".repeat(LINE_LIMIT - 82)), &[P]);
}

#[test]
fn an_endless_json_value_is_refused() {
    let found = of_stream(b"{\"puzzles\": [".chain(io::repeat(b' ')));
    assert!(found[0].starts_with("the JSON value on line 1 is longer than the limit of 16 MiB"));
    assert_eq!(found.len(), 1);
}

#[test]
fn json_may_be_longer_than_a_line() {
    let count = LINE_LIMIT / P.len() + 1;
    for item in [format!("\"{P}\""), format!("{{\"puzzle\":\"{P}\"}}")] {
        assert_eq!(
            of_stream(format!("[{}]", vec![item; count].join(",")).as_bytes()),
            vec![P; count]
        );
    }
}
