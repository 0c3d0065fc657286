//! The yardstick: the crate `sudoku` solving each line with a uniqueness check.

fn main() -> std::io::Result<()> {
    sudograde_peers::answer_each_line(sudoku::Sudoku::solution)
}
