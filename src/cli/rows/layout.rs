//! The output's form, checked against the flags.

use anyhow::{Result, bail, ensure};

use super::row_writer::RowWriter;
use crate::cli::destination::Destination;
use crate::cli::format::Format;
use crate::cli::values;
use crate::grade::Depth;
use crate::read::Record;
use crate::render::html;
use crate::report::{Field, Needs};

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Output")]
pub struct TableArgs {
    /// The fields to write. Work that no chosen field needs is not done
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = values::one_of(Field::named_with_comparisons()))]
    pub columns: Option<Vec<Field>>,
    /// Leave out the header row of CSV, TSV and XLSX
    #[arg(long)]
    pub no_header: bool,
}

pub struct Layout {
    pub format: Format,
    /// There is none if the command sets out each result itself.
    pub table: Option<RowWriter>,
    has_header: bool,
    is_terminal: bool,
    takes_colour: bool,
}

/// What goes around and between the results.
#[derive(Default)]
pub struct Frame {
    pub head: String,
    pub separator: &'static str,
    pub tail: &'static str,
    pub messages: Messages,
}

/// Which of the records' errors go to standard error.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Messages {
    /// They are on the same screen already.
    None,
    /// They are all in the results too.
    FirstFew,
    #[default]
    All,
}

impl Messages {
    pub const FEW: u64 = 20;
}

impl Layout {
    /// `usual` are the fields to write if none are chosen.
    pub fn new(
        format: Format,
        args: &TableArgs,
        usual: &[Field],
        destination: &Destination,
    ) -> Result<Self> {
        let fields = match (format, &args.columns) {
            (_, None) if format.is_tabular() || format.is_json() => Some(usual.into()),
            (_, None) => None,
            (Format::Line | Format::Html | Format::Pdf | Format::Svg, Some(_)) => {
                bail!("the format {format} has no fields: use --columns with csv, tsv or json")
            }
            (_, Some(chosen)) => {
                for (position, field) in chosen.iter().enumerate() {
                    let is_new = !chosen[..position].contains(field);
                    ensure!(is_new, "--columns names {} twice", field.name());
                    ensure!(
                        !Field::OF_COMPARING.contains(field)
                            || usual.contains(field)
                            || *field == Field::Accuracy && usual.contains(&Field::Verdict),
                        "only `sudograde {}` has the field {}",
                        if *field == Field::Match { "batch --exclude FILE" } else { "check" },
                        field.name()
                    );
                }
                Some(chosen.clone())
            }
        };
        Ok(Self {
            format,
            table: fields.map(|fields| RowWriter::new(format, fields)),
            has_header: !args.no_header,
            is_terminal: destination.is_terminal(),
            takes_colour: destination.takes_colour(),
        })
    }

    /// Makes the format `text` list these fields, for a command that has no prose.
    pub fn or_listing(mut self, usual: &[Field]) -> Self {
        if self.format == Format::Text {
            self.table.get_or_insert_with(|| RowWriter::new(Format::Text, usual.into()));
        }
        self
    }

    /// Fits the columns to the run's first record, with its own before ours if they are kept.
    pub fn begin(&mut self, first: &Record, keeps_columns: bool) -> Frame {
        if let Some(table) = self.table.as_mut().filter(|_| keeps_columns) {
            table.keep_columns_of(first);
        }
        self.frame()
    }

    pub fn has(&self, field: Field) -> bool {
        self.table.as_ref().is_some_and(|table| table.fields.contains(&field))
    }

    /// The work that the fields need, from `least` up. With no fields, it is `otherwise`.
    pub fn needs(&self, least: Depth, otherwise: Depth) -> Needs {
        let of_fields = |table: &RowWriter| Needs::to(least).and(table.fields.iter().copied());
        self.table.as_ref().map_or(Needs::to(otherwise), of_fields)
    }

    pub fn frame(&self) -> Frame {
        let header = self.table.as_ref().filter(|_| self.has_header).map(RowWriter::header);
        let (head, separator, tail) = match self.format {
            Format::Text => (String::new(), "\n", ""),
            Format::Json => ("[".into(), ",", "\n]\n"),
            Format::Html => (html::START.into(), "", html::END),
            _ => (header.unwrap_or_default(), "", ""),
        };
        let messages = match self.format {
            Format::Text if self.table.is_none() && self.is_terminal => Messages::None,
            _ if self.has(Field::Error) => Messages::FirstFew,
            _ => Messages::All,
        };
        Frame { head, separator, tail, messages }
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
