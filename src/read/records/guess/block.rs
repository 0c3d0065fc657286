//! Gathers rows, and cuts off each grid once nothing that follows could change how it is read.

use super::cuts::{self, Cut, RowRole};
use super::grid::{self, Gap, Held};
use crate::board::Puzzle;
use crate::read::cells::row::Row;
use crate::read::error::ReadError;
use crate::read::options::{CLASSIC, Context};
use crate::read::records::line::{Kind, Line, is_tag};

/// How many grids' worth of rows are held at most. All but the last two are then cut.
const GRIDS_HELD: usize = 6;
/// How many titles, headings and dividers may wait with a grid that a pause ends.
const MOST_EXTRA_LINES: usize = 4;

/// How much more of the block may come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remaining {
    Open,
    /// At an empty line, which may end a grid or only a band of one.
    Paused,
    Ended,
}

/// What some rows turned out to be.
pub enum Piece {
    /// The puzzles, the first row's line, and any words that follow the last row alone.
    Grid(Vec<Result<Puzzle, ReadError>>, u64, String),
    Line(Line),
}

#[derive(Default)]
pub struct Block {
    held: Vec<Held>,
    /// What has come since the last row.
    pub gap: Gap,
    /// The line and width of the last row of the last grid.
    last_row: Option<(u64, usize)>,
}

impl Block {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Whether it has a row this wide that cannot be a puzzle of its own.
    pub fn has_row(&self, width: usize) -> bool {
        self.held.iter().any(|held| held.row.width() == width && !held.line.is_puzzle())
    }

    /// The size of its rows, if it has enough of them for a grid.
    pub fn whole_size(&self) -> Option<usize> {
        let size = self.held.last()?.size?;
        (self.held.iter().filter(|held| held.size == Some(size)).count() >= size).then_some(size)
    }

    pub fn push(&mut self, line: Line, row: Row, context: &Context) {
        // Among rows of another width or kind of blank, a line of dashes is no empty row.
        let divides = |filler: &Row, row: &Row| {
            let is_other = row
                .token_counts
                .blank
                .is_some_and(|blank| Some(blank) != filler.token_counts.blank);
            filler.is_filler()
                && !row.is_filler()
                && row.is_evident()
                && (is_other || filler.width().abs_diff(row.width()) > 1)
        };
        let is_near = self.gap == Gap::NONE;
        if self.held.last().is_some_and(|last| is_near && divides(&row, &last.row)) {
            self.gap.ruled += 1;
            return;
        }
        while let Some(divider) = self.held.pop_if(|last| is_near && divides(&last.row, &row)) {
            self.gap = Gap { ruled: self.gap.ruled + divider.gap.ruled + 1, ..divider.gap };
        }
        let (size, gap) = (grid::size_for(row.width(), context), std::mem::take(&mut self.gap));
        self.held.push(Held { line, row, size, gap });
    }

    /// Cuts off the first of what is certain. There may then be more.
    pub fn drain(&mut self, progress: Remaining, context: &Context) -> Vec<Piece> {
        let cuts = self.plain_grid(context).unwrap_or_else(|| self.doubtful(progress, context));
        let used: usize = cuts.iter().map(|cut| cut.length).sum();
        let (mut pieces, mut held) = (Vec::new(), self.held.drain(..used));
        for Cut { length, role } in cuts {
            let is_row = |held: &&Held| role != RowRole::Divided || !held.row.is_filler();
            let rows: Vec<_> = held.as_slice()[..length].iter().filter(is_row).collect();
            let (first, last) = (rows[0], rows[rows.len() - 1]);
            let follows = self.last_row == Some((first.line.number - 1, first.row.width()));
            let puzzles = match role {
                RowRole::NoRow if !follows || first.row.may_be_trimming() => Vec::new(),
                RowRole::Unclear => vec![Err(ReadError::UnclearStart)],
                _ => grid::puzzles(&rows, follows, context),
            };
            let is_grid = puzzles.last().is_some_and(Result::is_ok);
            self.last_row = is_grid.then_some((last.line.number, last.row.width()));
            if puzzles.is_empty() {
                pieces.extend(held.by_ref().take(length).map(release));
            } else {
                let tag = Some(&last.row.words[1])
                    .filter(|tag| first.row.words[1].is_empty() && !is_tag(tag));
                pieces.push(Piece::Grid(
                    puzzles,
                    first.line.number,
                    tag.cloned().unwrap_or_default(),
                ));
                // Dividers that do not part all the bands may have been empty rows, so they are told.
                let bands = rows.len() / cuts::band(rows.len(), context);
                let is_told = role == RowRole::Divided && length - rows.len() != bands - 1;
                let told = held.by_ref().take(length).filter(|it| is_told && it.row.is_filler());
                pieces
                    .extend(told.map(|held| Piece::Line(Line { kind: Kind::Cells, ..held.line })));
            }
        }
        pieces
    }

    /// The first rows, if they are a faultless grid whose start is beyond doubt.
    fn plain_grid(&self, context: &Context) -> Option<Vec<Cut>> {
        let is_title = |pair: &&[Held]| {
            pair[0].row.width() != pair[1].row.width()
                && !pair[0].row.is_evident()
                && cuts::is_doubtful(&pair[0], context)
        };
        let titles = self.held.windows(2).take(2).take_while(is_title).count();
        let first = self.held.get(titles)?;
        let rows = self.held.get(titles..titles + first.size?)?;
        let may_be_no_row = first.row.has_repeats && first.size == Some(first.row.width())
            || first.row.may_be_trimming()
            || first.row.has_words()
            || first.line.is_puzzle();
        let is_plain = !may_be_no_row
            && rows.iter().all(|held| !held.row.is_filler() && held.size == first.size)
            && cuts::is_faultless(&rows.iter().collect::<Vec<_>>(), context);
        let cuts = std::iter::repeat_n(Cut { length: 1, role: RowRole::NoRow }, titles);
        is_plain.then(|| cuts.chain([Cut { length: rows.len(), role: RowRole::Grid }]).collect())
    }

    fn doubtful(&self, progress: Remaining, context: &Context) -> Vec<Cut> {
        let (Some(first), Some(last)) = (self.held.first(), self.held.last()) else {
            return Vec::new();
        };
        let (count, widest) =
            (self.held.len(), first.row.width().max(last.row.width()).max(CLASSIC));
        let may_be_whole =
            last.size.is_some_and(|size| (size..=size + MOST_EXTRA_LINES).contains(&count));
        match progress {
            Remaining::Ended => cuts::cheapest(&self.held, 0, context),
            _ if count >= GRIDS_HELD * widest => {
                let (mut cuts, mut start) = (cuts::cheapest(&self.held, widest, context), 0);
                cuts.retain(|cut| {
                    start += cut.length;
                    start - cut.length < count - 2 * widest
                });
                cuts
            }
            Remaining::Paused if may_be_whole => {
                let cuts = cuts::cheapest(&self.held, 0, context);
                let (Some(Cut { length, role: RowRole::Grid | RowRole::Divided }), false) =
                    (cuts.last(), cuts.iter().any(|cut| cut.role == RowRole::Damaged))
                else {
                    return Vec::new();
                };
                // Flawed rows may yet prove to be the end of one grid and the top of another.
                let rows: Vec<_> = self.held[count - length..].iter().collect();
                let is_solid = !cuts::is_doubtful(rows[0], context) && rows[1].gap == Gap::NONE;
                if is_solid || cuts::is_faultless(&rows, context) { cuts } else { Vec::new() }
            }
            _ => Vec::new(),
        }
    }
}

/// A line that was no row after all.
fn release(Held { line, row, .. }: Held) -> Piece {
    let kind = match () {
        _ if row.is_filler() || row.is_heading() => Kind::Frame,
        _ if row.is_evident() && !row.is_padded_title() => Kind::Cells,
        _ => line.kind,
    };
    Piece::Line(Line { kind, ..line })
}
