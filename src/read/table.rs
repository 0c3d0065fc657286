//! CSV and TSV in which each row that is not empty is one record.

use std::io::{self, Read};
use std::ops::Range;
use std::sync::Arc;

use csv::{ByteRecord, StringRecord};

use super::fields::{Field, Fields, Picked};
use super::source::{VALUE_LIMIT, too_long};
use super::{Origin, ReadError, ReadOptions, Records, Role, Source, names};

/// Gives the parser one line at a time, so that it is known where each row starts.
struct Lines<'a, 'b> {
    source: &'a mut Source<'b>,
    /// The line of the row that is under way, and its length so far.
    row: Option<(u64, usize)>,
}

impl Read for Lines<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(first) = self.source.peek(0)? else { return Ok(0) };
        let mut ahead = self.source.ahead();
        let end = memchr::memchr2(b'\n', b'\r', ahead).map_or(ahead.len(), |it| it + 1);
        ahead = &ahead[..end];
        let length = ahead.read(buffer)?;
        if self.row.is_some() || !b"\r\n".contains(&first) {
            let (line, total) = self.row.get_or_insert((self.source.line(), 0));
            *total += length;
            if *total > VALUE_LIMIT {
                return Err(too_long("row", *line, VALUE_LIMIT));
            }
        }
        self.source.take(length);
        Ok(length)
    }
}

pub fn parser<R: Read>(reader: R, delimiter: u8) -> csv::Reader<R> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(reader)
}

#[derive(Debug)]
pub struct Columns {
    /// There are none if the table has no header.
    pub names: Vec<String>,
    pub delimiter: u8,
    roles: Vec<Role>,
    /// The column that was seen to hold a puzzle, or those for its cells.
    pub own: Range<usize>,
}

impl Columns {
    pub fn new(names: Vec<String>, delimiter: u8, own: Range<usize>) -> Arc<Self> {
        let mut roles: Vec<_> = names.iter().map(|name| Role::of(name)).collect();
        roles.resize(roles.len().max(own.end), Role::Unnamed);
        if let Some(role) = roles[own.clone()].first_mut().filter(|it| it.may_hold_puzzle()) {
            *role = Role::Puzzle(0);
        }
        Arc::new(Self { names, delimiter, roles, own })
    }

    /// A row's puzzle, and the fault of any puzzle in it that is not read.
    pub fn puzzle(&self, row: &StringRecord, options: &ReadOptions) -> Picked {
        let mut all = Vec::with_capacity(row.len());
        for (at, text) in row.iter().enumerate() {
            let role = match self.roles.get(at) {
                // A quote that is left open, or is a ditto mark, runs on through the next rows.
                Some(Role::Label | Role::Remark) if text.contains('\n') => Role::Other,
                role => *role.unwrap_or(&Role::Unnamed),
            };
            let name = self.names.get(at).map_or("", |it| it.trim());
            all.push(Field { name, role, text: text.into() });
        }
        if let Some(cells @ [_, _, ..]) = all.get_mut(self.own.clone()) {
            cells[0].text = Vec::from_iter(cells.iter().map(|it| &*it.text)).join(",").into();
        }
        let fields = Fields::new(&all, options);
        let mut prompts = options.chosen.iter().flat_map(|it| it.prompt_names());
        let prompt = prompts.find_map(|name| self.names.iter().position(|it| names::is(it, name)));
        match prompt {
            Some(at) => {
                let puzzle = fields.prompted(row.get(at).unwrap_or_default());
                Picked { puzzle, field: prompt, unread: None }
            }
            None => fields.pick(fields.puzzles()),
        }
    }
}

pub fn read(source: &mut Source, mut table: Arc<Columns>, records: &mut Records) -> io::Result<()> {
    let mut parser = parser(Lines { source, row: None }, table.delimiter);
    let mut bytes = ByteRecord::new();
    while parser.read_byte_record(&mut bytes).map_err(|it| io::Error::other(it.to_string()))? {
        let (line, _) = parser.get_mut().row.take().unwrap_or_default();
        let is_utf8 = str::from_utf8(bytes.as_slice()).is_ok();
        let row = StringRecord::from_byte_record_lossy(bytes.clone());
        // The one cell of a row may be `""`.
        let is_blank = row.as_slice().trim_matches([' ', '\t', '`']).is_empty();
        if is_blank && (row.len() > 1 || !row[0].is_empty()) {
            continue;
        }
        let picked = table.puzzle(&row, records.outer);
        if let Err(ReadError::Nothing(_) | ReadError::NoPuzzle) = picked.puzzle {
            // `# a note` is a comment, and a header may come again.
            let are_names = row.iter().all(|it| it.contains(char::is_alphabetic)) && row.len() > 1;
            if row[0].starts_with('#') || row[0].starts_with("//") || row == table.names {
                continue;
            } else if are_names && row.iter().any(|it| Role::of(it).is_puzzle()) {
                // Files that were joined each have a header.
                table = Columns::new(row.iter().map(String::from).collect(), table.delimiter, 0..0);
                continue;
            }
        }
        let origin = Origin::Row { row, table: table.clone(), own: picked.field, is_utf8 };
        records.row(line, picked, origin)?;
    }
    Ok(())
}
