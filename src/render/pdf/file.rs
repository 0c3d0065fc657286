//! The PDF file around the pages.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::paper::Paper;

/// More effort would double the time that a long book takes, and save little.
const COMPRESSION: Compression = Compression::new(2);

pub struct File {
    pub pdf: Pdf,
    next: Ref,
    /// Each page's contents.
    pages: Vec<Ref>,
}

/// What pages call the typeface with this number.
pub fn font_name(face: usize) -> [u8; 2] {
    [b'F', b'0' + face as u8]
}

impl File {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), next: Ref::new(1), pages: Vec::new() }
    }

    pub fn reserve<const N: usize>(&mut self) -> [Ref; N] {
        [(); N].map(|()| self.next.bump())
    }

    pub fn stream(&mut self, data: &[u8], subtype: Option<Name>) -> Ref {
        let mut encoder = ZlibEncoder::new(Vec::new(), COMPRESSION);
        let packed = encoder.write_all(data).and_then(|()| encoder.finish());
        let (packed, [id]) = (packed.expect("a vector takes any bytes"), self.reserve());
        let mut stream = self.pdf.stream(id, &packed);
        stream.filter(Filter::FlateDecode).pairs(subtype.map(|name| (Name(b"Subtype"), name)));
        id
    }

    pub fn add_page(&mut self, contents: &[u8]) {
        let id = self.stream(contents, None);
        self.pages.push(id);
    }

    /// `fonts` has a place for each typeface, which is empty if it was not embedded.
    pub fn finish(mut self, paper: Paper, title: &str, fonts: &[Option<Ref>]) -> Vec<u8> {
        let [catalog, tree, info, resources] = self.reserve();
        let mut shared = self.pdf.indirect(resources).dict();
        let mut names = shared.insert(Name(b"Font")).dict();
        for (face, font) in fonts.iter().enumerate() {
            if let Some(font) = font {
                names.pair(Name(&font_name(face)), font);
            }
        }
        names.finish();
        shared.finish();
        let kids: Vec<_> = self.pages.iter().map(|_| self.next.bump()).collect();
        for (&id, &contents) in kids.iter().zip(&self.pages) {
            let mut page = self.pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, paper.width, paper.height));
            page.contents(contents).pair(Name(b"Resources"), resources);
        }
        self.pdf.pages(tree).count(kids.len() as i32).kids(kids);
        self.pdf.catalog(catalog).pages(tree);
        self.pdf
            .document_info(info)
            .title(TextStr(title))
            .producer(TextStr(env!("CARGO_PKG_NAME")));
        self.pdf.finish()
    }
}
