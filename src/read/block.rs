//! Gathers rows, and decides where each grid starts and ends.
//!
//! A plain grid is cut off as soon as its last row arrives. Where a line may or may not be a row
//! (column numbers, a numeric title, an empty row), the lines that follow decide.

use super::ReadError;
use super::entry::Entry;
use super::grid::{self, Line};
use super::options::{CLASSIC, Context};
use super::record::{Origin, Record};
use super::row::{self, WIDEST};

/// Enough lines for the largest grid and the doubt around it.
const MOST_LINES: usize = 4 * WIDEST;

/// How much more of the block may come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Open,
    /// At an empty line, which may end a grid or only a band of one.
    Paused,
    Ended,
}

#[derive(Default)]
pub struct Block {
    lines: Vec<Line>,
    after_gap: bool,
    /// The line and width of the last row of the last grid.
    last_row: Option<(u64, usize)>,
}

/// What to do with the first rows of a block.
enum Cut {
    /// Drop this many rows, which are not a grid's.
    Skip(usize),
    /// These rows are a grid, or all that there is of one.
    Take(Vec<usize>),
    Unclear(usize),
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Whether a row would directly follow another.
    pub fn is_unbroken(&self) -> bool {
        !self.is_empty() && !self.after_gap
    }

    /// Whether it has a row this wide that cannot be a puzzle of its own.
    pub fn has_row(&self, width: usize) -> bool {
        let is_row = |line: &Line| line.row.width() == width && !line.is_puzzle();
        self.lines.iter().any(is_row)
    }

    pub fn gap(&mut self) {
        self.after_gap = true;
    }

    pub fn push(&mut self, mut line: Line) {
        line.after_gap = std::mem::take(&mut self.after_gap);
        self.lines.push(line);
    }

    /// Cuts off every grid that is certain, and hands over its records.
    pub fn drain(&mut self, progress: Progress, context: &Context) -> Vec<Record> {
        let mut records = Vec::new();
        while !self.is_empty() {
            let progress = if self.lines.len() > MOST_LINES { Progress::Ended } else { progress };
            let (end, progress) = match self.change_of_width() {
                Some(end) => (end, Progress::Ended),
                None => (self.lines.len(), progress),
            };
            let Some(view) = View::of(&self.lines[..end], context) else {
                if progress == Progress::Ended {
                    self.lines.clear();
                }
                break;
            };
            let Some(cut) = view.cut(progress) else { break };
            let used = self.apply(&view, cut, context, &mut records);
            self.lines.drain(..used);
        }
        records
    }

    /// Where, after a gap, rows start that have a width of their own, and so are another grid's.
    fn change_of_width(&self) -> Option<usize> {
        let width = |line: &Line| (!line.is_filler()).then(|| line.row.width());
        (1..self.lines.len()).filter(|&at| self.lines[at].after_gap).find(|&at| {
            let (above, below) = self.lines.split_at(at);
            let (mut above, mut below) =
                (above.iter().filter_map(width), below.iter().filter_map(width));
            let Some(new) = below.next().filter(|&new| below.next() == Some(new)) else {
                return false;
            };
            above.clone().count() > 2 && above.all(|old| old != new)
        })
    }

    /// Returns how many lines the cut uses up.
    fn apply(&mut self, view: &View, cut: Cut, context: &Context, out: &mut Vec<Record>) -> usize {
        let through = |count: usize| view.rows[count - 1].index + 1;
        match cut {
            Cut::Skip(count) => {
                let used = through(count);
                let mut title = None;
                for line in &mut self.lines[..used] {
                    out.append(&mut line.alone);
                    let is_title = !line.is_filler() && !line.is_heading();
                    let own = if is_title { &mut line.text } else { &mut line.title };
                    title = Some(std::mem::take(own)).filter(|it| !it.is_empty()).or(title);
                }
                if let (Some(next), Some(title)) = (self.lines.get_mut(used), title) {
                    next.title = title;
                }
                used
            }
            Cut::Take(rows) => {
                let lines: Vec<_> =
                    rows.iter().map(|&row| &self.lines[view.rows[row].index]).collect();
                let (first, last) = (lines[0], lines[lines.len() - 1]);
                let follows = self.last_row == Some((first.number - 1, first.row.width()));

                let above = self.lines[..=view.rows[rows[0]].index].iter().rev();
                let title = above.map(|line| &line.title).find(|title| !title.is_empty());
                out.extend(grid::records(&lines, view.size, follows, context).map(|mut record| {
                    if let (Origin::Title(own), Some(title)) = (&mut record.origin, title) {
                        own.clone_from(title);
                    }
                    record
                }));
                let is_grid =
                    out.last().is_some_and(|it| it.line == first.number && it.puzzle.is_ok());
                self.last_row = is_grid.then_some((last.number, last.row.width()));
                through(rows[rows.len() - 1] + 1)
            }
            Cut::Unclear(count) => {
                let line = self.lines[view.rows[0].index].number;
                out.push(Record::untitled(line, Err(ReadError::UnclearStart)));
                through(count)
            }
        }
    }
}

/// How surely a line is a row of the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Sure,
    /// It has the wrong width or holds text: a damaged row, or a title.
    Odd,
    /// So far from a row that, before a grid, it is a title.
    Stranger,
    /// It counts up: the columns' names, or a first row.
    Heading,
    /// Nothing but blanks of the kind that the grid uses: an empty row, or a divider.
    Filler,
}

struct Seen {
    index: usize,
    standing: Standing,
    after_gap: bool,
}

/// A block's lines, judged by the width that most of them have.
struct View {
    rows: Vec<Seen>,
    size: usize,
    band: usize,
}

impl View {
    fn of(lines: &[Line], context: &Context) -> Option<Self> {
        let written = || lines.iter().filter(|line| !line.is_filler());
        let mut votes = [0; WIDEST + 1];
        written().for_each(|line| votes[line.row.width()] += 1);
        let favoured = context.fixed().unwrap_or(CLASSIC);
        let width = (1..=WIDEST).max_by_key(|&width| (votes[width], width == favoured))?;
        written().next()?;
        let is_blank = |blank| written().any(|line| line.row.makeup.blank == blank);
        let (mut rows, mut after_gap) = (Vec::new(), false);
        for (index, line) in lines.iter().enumerate() {
            let (row, misfit) = (&line.row, line.row.width().abs_diff(width));
            after_gap |= line.after_gap;
            let standing = match misfit {
                0 if line.is_filler() && is_blank(row.makeup.blank) => Standing::Filler,
                _ if line.is_filler() => {
                    after_gap = true;
                    continue;
                }
                _ if line.is_heading() => Standing::Heading,
                0 if !row.entries[1..].contains(&Entry::Text) => Standing::Sure,
                3.. if !row.is_evident() => Standing::Stranger,
                _ => Standing::Odd,
            };
            rows.push(Seen { index, standing, after_gap: std::mem::take(&mut after_gap) });
        }
        let size = grid::size_for(width, context);
        let band = context.shape(size).and_then(|it| it.box_size()).map_or(size, |(rows, _)| rows);
        Some(Self { rows, size, band })
    }

    fn cut(&self, progress: Progress) -> Option<Cut> {
        let (count, size) = (self.rows.len(), self.size);
        if count < size && progress < Progress::Ended {
            return None;
        }
        let is_sure = |row: &Seen| row.standing == Standing::Sure;
        let leading = self.rows.iter().take_while(|row| !is_sure(row)).count();
        let has_filler = self.rows.iter().take(size).any(|row| row.standing == Standing::Filler);
        if self.rows[0].standing == Standing::Stranger {
            Some(Cut::Skip(1))
        } else if leading == 0 && !has_filler {
            self.cut_plain(progress)
        } else if progress == Progress::Ended
            || count > leading + 2 * size
            || progress == Progress::Paused && count >= leading + size
        {
            Some(self.cut_doubtful(leading))
        } else {
            None
        }
    }

    /// The first rows are a grid, unless a gap among them ended a short one.
    fn cut_plain(&self, progress: Progress) -> Option<Cut> {
        let size = self.size.min(self.rows.len());
        let has_gap = |&row: &usize| self.rows[row].after_gap;
        let is_every = |step| (1..size).all(|row| has_gap(&row) == row.is_multiple_of(step));
        let is_regular =
            is_every(size) || is_every(1) || is_every(self.band) && size > 2 * self.band;
        let end = match self.rows.get(size) {
            _ if is_regular => size,
            None if progress == Progress::Open => return None,
            Some(next) if !next.after_gap && next.standing == Standing::Sure => {
                let is_banded = is_every(self.band) && self.rows.len() == size + 1;
                if is_banded && progress == Progress::Open {
                    return None;
                }
                (1..size).rfind(has_gap).unwrap_or(size)
            }
            _ => size,
        };
        Some(Cut::Take((0..end).collect()))
    }

    /// Looks for the one start from which a whole grid ends where a grid could.
    fn cut_doubtful(&self, leading: usize) -> Cut {
        let (count, size) = (self.rows.len(), self.size);
        let ends_before = |row: usize| match self.rows.get(row) {
            Some(next) => next.standing != Standing::Sure || next.after_gap,
            None => row == count,
        };
        let is = |row: usize, standing| self.rows[row].standing == standing;
        let starts: Vec<_> = (0..=leading).filter(|start| ends_before(start + size)).collect();
        // With a gap after every row or two, only the block's end tells the starts apart.
        let last =
            starts.iter().find(|&&start| start + size == count && !is(count - 1, Standing::Filler));
        let written: Vec<_> = (leading..count).filter(|&row| !is(row, Standing::Filler)).collect();
        match (&starts[..], last) {
            ([0], _) | (_, Some(0)) => Cut::Take((0..size).collect()),
            (&[start], _) | (_, Some(&start)) => Cut::Skip(start),
            ([first, ..], _) if is(*first, Standing::Filler) => Cut::Unclear(first + size),
            ([0, ..], _) => Cut::Take((0..size).collect()),
            (&[start, ..], _) => Cut::Skip(start),
            ([], _) if written.len() >= size && ends_before(written[size - 1] + 1) => {
                Cut::Take(written[..size].into())
            }
            ([], _) => {
                // A whole grid after a gap keeps its rows.
                let is_start = |&row: &usize| self.rows[row].after_gap && ends_before(row + size);
                let end = size.min(count);
                Cut::Take((0..(1..end).rfind(is_start).unwrap_or(end)).collect())
            }
        }
    }
}

impl Line {
    /// Whether it is nothing but one kind of blank that dividers are also drawn with.
    fn is_filler(&self) -> bool {
        self.row.makeup.is_rule()
    }

    fn is_heading(&self) -> bool {
        let names = self.row.entries.iter().copied().filter(|&entry| entry != Entry::Empty);
        let starts_at_first = names.clone().next().and_then(Entry::value);
        matches!(starts_at_first, Some(0 | 1 | 10))
            && names.clone().count() + 1 >= self.row.width()
            && row::counts_up(names)
    }
}
