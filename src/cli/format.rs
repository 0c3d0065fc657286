//! The output formats.

use std::fmt;
use std::path::Path;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Line,
    Csv,
    Tsv,
    Json,
    Jsonl,
    Xlsx,
    Html,
    Pdf,
    Svg,
    /// Aligned columns, which a terminal gets in place of CSV.
    #[value(skip)]
    Aligned,
}

impl Format {
    /// The parser for a command that writes only these.
    pub fn among(formats: &[Self]) -> impl TypedValueParser<Value = Self> + use<> {
        PossibleValuesParser::new(formats.iter().filter_map(Self::to_possible_value))
            .try_map(|name| Self::from_str(&name, true))
    }

    /// The format that a file's extension names. `.txt` names none, since any list may bear it.
    pub fn of_file(path: &Path) -> Option<Self> {
        match extension(path)?.as_str() {
            "ndjson" => Some(Self::Jsonl),
            "htm" => Some(Self::Html),
            name => Self::from_str(name, false).ok(),
        }
    }

    /// Whether every row has the same columns, each with a plain value.
    pub fn is_tabular(self) -> bool {
        matches!(self, Self::Csv | Self::Tsv | Self::Xlsx | Self::Aligned)
    }

    pub fn is_json(self) -> bool {
        matches!(self, Self::Json | Self::Jsonl)
    }
}

/// The file's extension, if it promises a well-known format that no command writes.
pub fn foreign_extension(path: &Path) -> Option<String> {
    const FOREIGN: &str = "png jpg jpeg gif webp bmp tif tiff ps eps xls ods numbers docx doc odt \
        rtf epub pptx tex xml yaml yml parquet pq arrow feather orc avro npy npz pkl pickle h5 hdf5 mat \
        rds db sqlite sqlite3 zip tgz tar bz2 xz zst 7z rar";
    extension(path).filter(|extension| FOREIGN.split(' ').any(|foreign| foreign == extension))
}

pub fn is_packed(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// That of `list.csv.gz` is `csv`.
fn extension(path: &Path) -> Option<String> {
    let path = if is_packed(path) { Path::new(path.file_stem()?) } else { path };
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().as_ref().map_or("table", |it| it.get_name()))
    }
}
