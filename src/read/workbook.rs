//! Workbooks: xlsx, xls and ods. Each sheet is read as the CSV that a spreadsheet would save.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, Sheets};

use super::source::count_breaks;
use super::{Item, ReadOptions, Sink};
use crate::sorting::Sorting;

/// How they start: as a zip archive, or as an old Office file.
pub const SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
/// The most that one may take, packed or unpacked. Our own, with all its rows, takes half.
const LIMIT: u64 = 1 << 30;

/// A value, with its row and column from 0.
type Cell = (usize, usize, String);

pub fn read(reader: impl Read, options: &ReadOptions, sink: Sink) -> io::Result<()> {
    let mut bytes = Vec::new();
    reader.take(LIMIT + 1).read_to_end(&mut bytes)?;
    ensure_room(unpacked_size(&bytes)?)?;
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(&bytes[..])).map_err(|_| {
        io::Error::other("it is a document, an archive or a damaged workbook, not text: save the puzzles as CSV")
    })?;
    for name in workbook.sheet_names() {
        let (text, starts) = as_csv(cells(&mut workbook, &name)?)?;
        // A cell may have several lines, but a user looks for the row.
        let row_of = |line: u64| starts.partition_point(|&start| start <= line) as u64;
        super::read(&mut &text[..], options, &mut |mut item| {
            match &mut item {
                Item::Record(record) => record.line = row_of(record.line),
                Item::Skipped(line) | Item::Unread(line, _) => *line = row_of(*line),
            }
            sink(item)
        })?;
    }
    Ok(())
}

fn ensure_room(bytes: u64) -> io::Result<()> {
    let message = "the workbook unpacks to more than the limit of 1 GiB: save it as CSV";
    if bytes <= LIMIT { Ok(()) } else { Err(io::Error::other(message)) }
}

/// The sizes that an archive states may be false, so its files are unpacked to be measured.
fn unpacked_size(bytes: &[u8]) -> io::Result<u64> {
    let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) else {
        return Ok(bytes.len() as u64);
    };
    let mut size = 0;
    for index in 0..archive.len() {
        let room = (LIMIT + 1).saturating_sub(size);
        size += io::copy(&mut archive.by_index(index)?.take(room), &mut io::sink())?;
    }
    Ok(size)
}

fn cells(workbook: &mut Sheets<Cursor<&[u8]>>, name: &str) -> io::Result<Vec<Cell>> {
    let (mut cells, mut size) = (Vec::new(), 0);
    let mut add = |(row, col): (u32, u32), value: &Data| {
        let text = text_of(value);
        size += text.len() as u64;
        cells.extend((!text.is_empty()).then_some((row as usize, col as usize, text)));
        ensure_room(size)
    };
    if let Sheets::Xlsx(xlsx) = workbook {
        // A range would take memory for every empty cell up to the last. A chart has no cells.
        let mut reader = match xlsx.worksheet_cells_reader(name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
            reader => reader.map_err(io::Error::other)?,
        };
        while let Some(cell) = reader.next_cell().map_err(io::Error::other)? {
            add(cell.get_position(), &cell.get_value().clone().into())?;
        }
    } else {
        let range = workbook.worksheet_range(name).map_err(io::Error::other)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, col, value) in range.used_cells() {
            add((top + row as u32, left + col as u32), value)?;
        }
    }
    cells.order_by(|&(row, col, _)| (row, col));
    Ok(cells)
}

fn text_of(value: &Data) -> String {
    match value {
        // Its other digits are lost, so it must not pass for a puzzle.
        Data::Float(number) if number.abs() >= 1e15 => format!("{number:E}").replace('E', "E+"),
        Data::DateTime(date) if !date.is_duration() => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            let text = format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}");
            text.trim_end_matches(" 00:00:00").into()
        }
        other => other.to_string(),
    }
}

/// The text, and the line that each row starts on.
fn as_csv(cells: Vec<Cell>) -> io::Result<(Vec<u8>, Vec<u64>)> {
    let width = cells.iter().map(|cell| cell.1 + 1).max().unwrap_or(0);
    let height = cells.last().map_or(0, |cell| cell.0 + 1);
    ensure_room(width as u64 * height as u64)?;
    let (mut writer, mut starts) = (csv::Writer::from_writer(Vec::new()), vec![1]);
    let mut cells = cells.into_iter().peekable();
    for row in 0..height {
        let mut fields = vec![String::new(); width];
        while let Some((_, col, text)) = cells.next_if(|cell| cell.0 == row) {
            fields[col] = text;
        }
        let breaks: u64 = fields.iter().map(|field| count_breaks(field.as_bytes())).sum();
        starts.push(starts[row] + 1 + breaks);
        writer.write_record(&fields)?;
    }
    Ok((writer.into_inner().map_err(|error| error.into_error())?, starts))
}
