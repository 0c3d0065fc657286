//! An input's bytes as UTF-8 text.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::GzDecoder;

/// How the files that are most often mistaken for text start.
const SIGNATURES: [(&[u8], &str); 11] = [
    (b"%PDF-", "a PDF"),
    (b"PK\x03\x04", "a workbook, a document or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "a workbook or a document"),
    (b"\x89PNG", "an image"),
    (b"\xff\xd8\xff", "an image"),
    (b"GIF89a", "an image"),
    (b"PAR1", "a Parquet file"),
    (b"\x93NUMPY", "a NumPy file"),
    (b"\x28\xb5\x2f\xfd", "a zstd archive"),
    (b"\xfd7zXZ", "an xz archive"),
    (b"BZh91AY", "a bzip2 archive"),
];

/// A first line with this many control characters is no text.
const MOST_CONTROLS: usize = 4;

pub struct Text<'a> {
    pub reader: Box<dyn Read + 'a>,
    /// If so, the file's size says little of the text's.
    pub is_packed: bool,
}

/// Unpacks gzip, decodes UTF-16 that has a byte-order mark, and refuses what is not text.
pub fn text<'a>(bytes: impl Read + 'a) -> io::Result<Text<'a>> {
    let mut bytes = BufReader::new(bytes);
    let is_packed = bytes.fill_buf()?.starts_with(b"\x1f\x8b");
    let bytes: Box<dyn Read> =
        if is_packed { Box::new(Unpacked(Some(GzDecoder::new(bytes)))) } else { Box::new(bytes) };
    let mut text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    // The first read gives no more than a byte-order mark's worth, and a pipe may then stay open.
    let (mut start, mut buffer) = (Vec::new(), [0; 1 << 10]);
    text.by_ref().take(3).read_to_end(&mut start)?;
    let length = text.read(&mut buffer)?;
    start.extend(&buffer[..length]);
    match binary_kind(&start) {
        Some(kind) => Err(io::Error::other(format!(
            "it is {kind}, not text: save the puzzles as CSV or UTF-8 text"
        ))),
        None => Ok(Text { reader: Box::new(io::Cursor::new(start).chain(text)), is_packed }),
    }
}

/// A gzip file's members, one after another. Tapes and block devices leave zeros after them, which
/// `gzip` allows and `MultiGzDecoder` does not.
struct Unpacked<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let next = member.get_mut().fill_buf()?;
            match (next.iter().take_while(|&&byte| byte == 0).count(), next.len()) {
                (_, 0) => self.0 = None,
                (0, _) => self.0 = self.0.take().map(|member| GzDecoder::new(member.into_inner())),
                (zeros, _) => member.get_mut().consume(zeros),
            }
        }
        Ok(0)
    }
}

fn binary_kind(start: &[u8]) -> Option<&'static str> {
    let first_line = start.iter().take_while(|&&byte| byte != b'\n');
    // A terminal's colours, and the spaces, are text.
    let controls = first_line.filter(|&&it| it < b' ' && !it.is_ascii_whitespace() && it != 0x1b);
    let known = SIGNATURES.into_iter().find(|(signature, _)| start.starts_with(signature));
    let unknown =
        (controls.count() >= MOST_CONTROLS).then_some("binary, or UTF-16 with no byte-order mark");
    known.map(|(_, kind)| kind).or(unknown)
}
