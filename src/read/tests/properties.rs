//! What holds for any input, tried on seeded mixtures of good text and damage.

use std::io::{self, Read};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::board::Alphabet;

/// A few good pieces, run together and then damaged.
fn mixture(rng: &mut Pcg64) -> Vec<u8> {
    let pieces = [
        P.into(),
        Q.replace('.', "0"),
        S.into(),
        format!("7,{P},{S},easy"),
        format!(":0100:5:+4{}:512:::", &P[1..]),
        format!("[{{\"puzzle\": \"{P}\", \"rows\": {:?}}}]", pieces(Q, 9)),
        "id,puzzle,solution,label".into(),
        "2......1..32....".into(),
        "[Puzzle]".into(),
        "123456789".repeat(81),
        pieces(P, 1).join(" "),
        drawn(P, "│ # # # │ # # # │ # # # │").join("\n"),
        bare(Q),
        sheet(P),
    ];
    let mut bytes = Vec::new();
    for _ in 0..rng.random_range(1..8) {
        bytes.extend(pieces.choose(rng).unwrap().bytes());
        bytes.extend(["\n", "\n", "\r\n", "\n\n", " ", ",", ""].choose(rng).unwrap().bytes());
    }
    for _ in 0..rng.random_range(0..6) {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(start + [0, 1, 1, 30].choose(rng).unwrap());
        let new = [rng.random(), *b"\n\r\t \",;|+-.09Ax#:[]{}".choose(rng).unwrap()];
        bytes.splice(start..end, new[rng.random_range(0..=2)..].iter().copied());
    }
    bytes
}

/// All that a caller can learn of each record.
fn everything(stream: impl Read, options: &ReadOptions) -> Vec<String> {
    let show = |item| match item {
        Item::Record(it) => format!("{:?}", (it.line, describe(&it), it.label(), it.columns())),
        other => format!("{other:?}"),
    };
    of_stream(stream, options).0.into_iter().map(show).collect()
}

/// Hands over a few bytes at a time. It never stops at a line's end, where a grid would not wait.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let breaks = self.0.iter().skip(self.1 - 1).take_while(|it| b"\r\n".contains(it)).count();
        self.0.by_ref().take((self.1 + breaks) as u64).read(buffer)
    }
}

#[test]
fn no_bytes_panic_the_reader_or_depend_on_how_they_arrive() {
    let mut rng = Pcg64::seed_from_u64(1);
    for _ in 0..3000 {
        let options = ReadOptions {
            size: *[None, None, None, Some(4), Some(9), Some(16)].choose(&mut rng).unwrap(),
            rules: ["classic", "classic", "classic", "latin", "jigsaw", "diagonal+box=3x2"]
                .choose(&mut rng)
                .unwrap()
                .parse()
                .unwrap(),
            symbols: Alphabet::from_symbols("0x2é45678").ok().filter(|_| rng.random_ratio(1, 9)),
            is_position: rng.random_ratio(1, 9),
            ..Default::default()
        };
        let bytes = mixture(&mut rng);
        let whole = everything(&bytes[..], &options);
        let trickled = everything(Trickle(&bytes, rng.random_range(1..9)), &options);
        let differing = whole.iter().zip(&trickled).find(|(a, b)| a != b);
        assert!(whole == trickled, "{differing:?} in {}", bytes.escape_ascii());
    }
}

#[test]
fn one_slip_in_a_list_costs_one_record_and_no_more() {
    let mut rng = Pcg64::seed_from_u64(3);
    for _ in 0..3000 {
        let line =
            [P, Q].choose(&mut rng).unwrap().replace('.', [".", "0"].choose(&mut rng).unwrap());
        let slip = ["", "77", "a", "?", " ", ",", ";", "é", "\"", "/", ":", "|"].choose(&mut rng);
        let line = replaced(&line, rng.random_range(0..81), slip.unwrap());
        check(&format!("{P}\n{line}\n{Q}"), &[P, "2: ", Q]);
    }
}
