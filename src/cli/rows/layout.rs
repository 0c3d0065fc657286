//! The output's form, checked against the flags.

use anyhow::{Result, bail, ensure};

use super::row_writer::RowWriter;
use crate::api::Field;
use crate::cli::destination::Destination;
use crate::cli::format::Format;
use crate::cli::input::Entry;
use crate::cli::values;
use crate::render::html;

/// Past this many, errors that are in the rows too are only counted.
const FEW_MESSAGES: u64 = 20;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Output")]
pub struct TableArgs {
    /// The fields to write. Work that no chosen field needs is not done. The last six belong to
    /// `check`, `batch --exclude` and `repair`
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = values::one_of(Field::named()))]
    pub columns: Option<Vec<Field>>,
    /// Leave out the header row of CSV, TSV and XLSX
    #[arg(long)]
    pub no_header: bool,
}

pub struct Layout {
    pub format: Format,
    /// There is none if the command sets out each result itself.
    pub table: Option<RowWriter>,
    /// The fields to ask the library for. A command may need more than it writes.
    pub wanted: Vec<Field>,
    /// How many of the records' errors go to standard error.
    pub most_messages: u64,
    has_header: bool,
    takes_colour: bool,
}

impl TableArgs {
    pub fn or(&self, usual: &[Field]) -> Result<Vec<Field>> {
        Ok(Field::choose(self.columns.as_deref(), usual)?)
    }

    /// Makes the format `text` list the fields, for a command that has no prose.
    pub fn list_in(&mut self, format: Format, usual: &[Field]) {
        if format == Format::Text && self.columns.is_none() {
            self.columns = Some(usual.into());
        }
    }
}

impl Layout {
    pub fn new(
        format: Format,
        args: &TableArgs,
        fields: Vec<Field>,
        destination: &Destination,
    ) -> Result<Self> {
        let is_table = format.is_tabular() || format.is_json();
        ensure!(
            is_table || format == Format::Text || args.columns.is_none(),
            "the format {format} has no fields: use --columns with csv, tsv or json"
        );
        let list = fields.iter().find(|field| matches!(field, Field::Steps | Field::Solutions));
        if let Some(list) = list.filter(|_| format.is_tabular()) {
            bail!("{list} do not fit in a column: use the format text, json or jsonl");
        }
        let mut table =
            (is_table || args.columns.is_some()).then(|| RowWriter::new(format, fields.clone()));
        // Columns that are asked for by name are never cut.
        if let (Some(table), Format::Aligned, None) = (&mut table, format, &args.columns) {
            table.width = super::aligned::terminal_width();
        }
        let most_messages = match table {
            Some(_) if fields.contains(&Field::Error) => FEW_MESSAGES,
            // They are on the same screen already.
            None if format == Format::Text && destination.is_terminal => 0,
            _ => u64::MAX,
        };
        let (has_header, takes_colour) = (!args.no_header, destination.takes_colour());
        Ok(Self { format, table, wanted: fields, most_messages, has_header, takes_colour })
    }

    /// Sees each record before its row is written, since the first sets the kept columns.
    #[inline]
    pub fn notice(&self, entry: &Entry) {
        if let (1, Some(table)) = (entry.index, &self.table) {
            table.fit_columns_to(&entry.record);
        }
    }

    /// What goes before the first row.
    pub fn head(&self) -> String {
        match (self.format, &self.table) {
            (Format::Json, _) => "[".into(),
            (Format::Html, _) => html::START.into(),
            (_, Some(table)) if self.has_header => table.header(),
            _ => String::new(),
        }
    }

    #[inline]
    pub fn separator(&self) -> &'static str {
        match self.format {
            Format::Text => "\n",
            Format::Json => ",",
            _ => "",
        }
    }

    pub fn tail(&self) -> &'static str {
        match self.format {
            Format::Json => "\n]\n",
            Format::Html => html::END,
            _ => "",
        }
    }

    /// Appends text that holds ANSI styles, without them unless they will be seen as colour.
    pub fn push_styled(&self, styled: &str, text: &mut String) {
        if self.takes_colour {
            text.push_str(styled);
        } else {
            text.extend(anstream::adapter::strip_str(styled));
        }
    }
}
