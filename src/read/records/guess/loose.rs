//! Lines that hold no puzzle. What follows may show them to be a header, a title or a frame, and
//! the rest are skipped.

use crate::grade::Caption;
use crate::read::record::Skip;
use crate::read::records::formats::table::Table;
use crate::read::records::line::{Kind, Line};
use crate::read::records::queue::ItemQueue;

/// Longer text above a grid is no title.
const LONGEST_TITLE: usize = 200;
/// How much is kept, in case it is the top of a table.
const MOST_BYTES: usize = 1 << 18;

#[derive(Default)]
pub struct Loose {
    pub lines: Vec<Line>,
    bytes: usize,
    /// The table that one of them heads, if it names a puzzle's column, and where its rows start.
    pub header: Option<(Table, usize)>,
    /// Whether nothing but its frame has come since the last grid.
    pub is_under_grid: bool,
}

impl Loose {
    pub fn push(&mut self, line: Line) {
        self.is_under_grid &= line.kind == Kind::Frame || Caption::is(&line.text);
        if !self.is_under_grid {
            let is_within = |(table, _): &(Table, _)| {
                line.kind != Kind::Text || table.fits(line.text.as_bytes())
            };
            // A comment may be a header, but does not take the place of one.
            let is_free = line.kind != Kind::Comment || self.header.is_none();
            let own = Table::naming_puzzles(&line.text).filter(|_| is_free);
            let own = own.map(|table| (table, self.lines.len() + 1));
            self.header = own.or(self.header.take().filter(is_within));
            self.bytes += size_of::<Line>() + line.text.len();
            self.lines.push(line);
        }
    }

    pub fn is_full(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    /// Takes the frame and the title of a grid that comes next.
    pub fn take_title(&mut self) -> String {
        while self.lines.pop_if(|line| line.kind == Kind::Frame).is_some() {}
        let is_title =
            |line: &mut Line| line.kind != Kind::Cells && line.text.len() <= LONGEST_TITLE;
        let Some(line) = self.lines.pop_if(is_title) else { return String::new() };
        let title = line.text.trim_matches([',', ';', '\t', '"', ' ']);
        match title.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(section) if section.eq_ignore_ascii_case("puzzle") => String::new(),
            section => section.unwrap_or(title).into(),
        }
    }

    /// Skips every line that is left, but for the last few, which it hands over.
    pub fn skip_all_but(&mut self, kept: usize, queue: &mut ItemQueue) -> Vec<Line> {
        let kept = self.lines.split_off(self.lines.len() - kept);
        for line in self.lines.drain(..).filter(|line| line.kind != Kind::Comment) {
            queue.skip(line.number, Skip::Text);
        }
        (self.bytes, self.is_under_grid, self.header) = (0, false, None);
        kept
    }
}
