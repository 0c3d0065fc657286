//! A workbook of one sheet.
//!
//! Rows reach it as text, like those of every format, so that threads can write and sort them. Each
//! is a JSON array, and the header is an object with the names for its keys.

use anyhow::{Context, Result, ensure};
use rust_xlsxwriter::utility::row_col_to_cell;
use rust_xlsxwriter::{ColNum, Format, RowNum, Workbook};
use serde_json::Value;

use super::exit::{Exit, say};
use super::interrupt;

const MAX_ROWS: RowNum = 1 << 20;
const MAX_COLUMNS: usize = 1 << 14;
/// Counted in UTF-16, as spreadsheets do.
const MAX_CELL_LENGTH: usize = 32_767;
/// In characters. A 9×9 fits.
const WIDEST_COLUMN: usize = 81;

pub struct Sheet {
    /// Its rows wait in a temporary file, and not in memory.
    workbook: Workbook,
    rows: RowNum,
    /// Each column's longest text.
    widths: Vec<usize>,
}

/// Refuses more rows than a sheet holds.
pub fn ensure_room(rows: u64) -> Result<()> {
    ensure!(
        rows <= MAX_ROWS.into(),
        "a sheet holds at most {MAX_ROWS} rows, with its header: write CSV, or split the list"
    );
    Ok(())
}

impl Sheet {
    /// `failure` is what to say if the rows cannot be stored.
    pub fn new(failure: String) -> Result<Self> {
        let (mut workbook, folder) = (Workbook::new(), std::env::temp_dir());
        end_on_a_failed_write(format!("{failure}: no room for its rows in {}", folder.display()));
        (workbook.set_tempdir(&folder))
            .with_context(|| format!("cannot use {} for a temporary file", folder.display()))?;
        workbook.add_worksheet_with_constant_memory()?.set_name("Puzzles")?;
        Ok(Self { workbook, rows: 0, widths: Vec::new() })
    }

    pub fn add_rows(&mut self, rows: &[u8]) -> Result<()> {
        // With this format, a puzzle stays text even when it is edited.
        let text = Format::new().set_num_format("@");
        for row in serde_json::Deserializer::from_slice(rows).into_iter() {
            match row? {
                Value::Object(names) => {
                    let names = names.into_iter().map(|(name, _)| name.into());
                    self.add_row(names.collect(), &text.clone().set_bold())?;
                    self.workbook.worksheet_from_index(0)?.set_freeze_panes(1, 0)?;
                }
                Value::Array(cells) => self.add_row(cells, &text)?,
                other => unreachable!("{other} is no row"),
            }
        }
        Ok(())
    }

    fn add_row(&mut self, cells: Vec<Value>, format: &Format) -> Result<()> {
        ensure_room(u64::from(self.rows) + 1)?;
        ensure!(cells.len() <= MAX_COLUMNS, "a sheet holds at most {MAX_COLUMNS} columns");
        self.widths.resize(cells.len(), 0);
        let (sheet, row) = (self.workbook.worksheet_from_index(0)?, self.rows);
        for ((cell, width), column) in cells.into_iter().zip(&mut self.widths).zip(0..) {
            match cell {
                Value::Bool(flag) => sheet.write(row, column, flag)?,
                Value::Number(number) => sheet.write(row, column, number.as_f64())?,
                Value::String(text) => {
                    ensure!(
                        fits_a_cell(&text),
                        "a cell holds at most {MAX_CELL_LENGTH} characters, and {} would have more: \
                         write CSV, or leave that column out",
                        row_col_to_cell(row, column)
                    );
                    *width = text.len().max(*width);
                    sheet.write_string_with_format(row, column, text, format)?
                }
                _ => continue,
            };
        }
        self.rows += 1;
        Ok(())
    }

    /// The file's bytes.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        let sheet = self.workbook.worksheet_from_index(0)?;
        for (column, width) in (0 as ColNum..).zip(self.widths) {
            sheet.set_column_width(column, width.clamp(6, WIDEST_COLUMN) as f64 + 3.0)?;
        }
        Ok(self.workbook.save_to_buffer()?)
    }
}

/// `rust_xlsxwriter` panics if it cannot write to its temporary file, and has no error for that.
fn end_on_a_failed_write(message: String) {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let is_its_own = panic.location().is_some_and(|at| at.file().contains("rust_xlsxwriter"));
        let cause = panic.payload().downcast_ref::<String>();
        if !is_its_own || !cause.is_some_and(|cause| cause.contains("Os {")) {
            return usual(panic);
        }
        say(&message);
        interrupt::remove_litter();
        std::process::exit(Exit::Failed as i32)
    }));
}

fn fits_a_cell(text: &str) -> bool {
    text.len() <= MAX_CELL_LENGTH || text.encode_utf16().count() <= MAX_CELL_LENGTH
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_row_is_taken_and_the_next_refused() {
        let mut sheet = Sheet { rows: MAX_ROWS - 1, ..Sheet::new(String::new()).unwrap() };
        sheet.add_rows(b"[1]").unwrap();
        assert!(sheet.add_rows(b"[2]").unwrap_err().to_string().contains("at most 1048576 rows"));
    }

    #[test]
    fn a_cell_is_measured_as_spreadsheets_do() {
        assert!(fits_a_cell(&"é".repeat(MAX_CELL_LENGTH)));
        assert!(fits_a_cell(&"😀".repeat(MAX_CELL_LENGTH / 2)));
        assert!(!fits_a_cell(&"😀".repeat(MAX_CELL_LENGTH / 2 + 1)));
    }
}
