//! Everything runs on a thread of the usual size. It matters most with no optimisation at all, as
//! in a caller's debug build, so `.ci/run` also runs it that way.

use sudograde::{Band, Error, Generator, Grader, GridOptions, HintOptions, Position, Puzzle};

use crate::reference::NESTED;

/// Half of what `std::thread::spawn` gives, so that the caller has some too.
const STACK_BYTES: usize = 1 << 20;

fn on_a_small_stack(work: fn() -> Result<(), Error>) {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
    thread.unwrap().join().unwrap().unwrap();
}

#[test]
fn the_deepest_searches_fit() {
    on_a_small_stack(|| {
        for cells in [81, 256, 625] {
            let empty = Puzzle::from_cells(&vec![0; cells], &GridOptions::default())?;
            assert_eq!(sudograde::solve(&empty), Err(Error::Multiple));
        }
        let puzzle: Puzzle = NESTED[0].1.parse()?;
        let report = Grader::default().steps(&puzzle)?;
        assert!(report.rating().unwrap().nesting > 1 && report.to_html().is_some());
        assert!(serde_json::to_value(&report).unwrap()["canonical"].is_string());
        Ok(())
    });
}

#[test]
fn generating_hinting_and_printing_fit() {
    on_a_small_stack(|| {
        for (size, rules, band) in
            [(9, "classic", Band::Fiendish), (6, "jigsaw", Band::Easy), (16, "classic", Band::Easy)]
        {
            let grid = GridOptions { size: Some(size), ..Default::default() }.rules(rules);
            let report =
                Generator { grid, ..Generator::new(1) }.band(band).start()?.next().unwrap()?;
            let mut grader = Grader::default();
            let position = Position::new(report.puzzle().unwrap(), &mut grader)?;
            assert!(
                grader
                    .hint(&position, HintOptions { all: true, ..Default::default() })?
                    .to_svg()
                    .contains("<svg")
            );
            assert!(sudograde::book(&[report])?.starts_with(b"%PDF"));
        }
        Ok(())
    });
}
