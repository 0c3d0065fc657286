//! What the peer programs share.

use std::io::{self, BufWriter, Write};

use sudoku::Sudoku;

/// Prints `solve`'s answer for each line of the file that the first argument names.
pub fn answer_each_line(solve: impl Fn(Sudoku) -> Option<Sudoku>) -> io::Result<()> {
    let path = std::env::args_os().nth(1).ok_or_else(|| io::Error::other("name a puzzle list"))?;
    let mut out = BufWriter::new(io::stdout().lock());
    for line in std::fs::read_to_string(path)?.lines() {
        match Sudoku::from_str_line(line).ok().and_then(&solve) {
            Some(solution) => out.write_all(solution.to_str_line().as_bytes())?,
            None => out.write_all(b"unsolved")?,
        }
        out.write_all(b"\n")?;
    }
    out.flush()
}
