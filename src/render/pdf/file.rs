//! The PDF file around the pages.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::error::BookError;
use super::paper::Paper;
use super::typesetter::Typesetter;

/// More effort would double the time that a long book takes, and save little.
const COMPRESSION: Compression = Compression::new(2);

pub struct File {
    pub pdf: Pdf,
    next: Ref,
    /// Each page's contents.
    pages: Vec<Ref>,
}

/// Where a part of a book starts.
pub struct Bookmark<'a> {
    pub heading: &'a str,
    /// From 1.
    pub page: usize,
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

    pub fn finish(
        mut self,
        paper: Paper,
        title: Option<&str>,
        author: Option<&str>,
        bookmarks: &[Bookmark],
        typesetter: &mut Typesetter,
    ) -> Result<Vec<u8>, BookError> {
        let fonts = typesetter.faces.iter_mut().map(|face| face.embed(&mut self));
        let fonts: Vec<_> = fonts.collect::<Result<_, _>>()?;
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
        let outline = self.outline(bookmarks, &kids).map(|it| (Name(b"Outlines"), it));
        self.pdf.pages(tree).count(kids.len() as i32).kids(kids);
        self.pdf.catalog(catalog).pages(tree).pairs(outline);
        let title = title.and_then(|it| it.lines().next()).unwrap_or("Sudoku");
        self.pdf
            .document_info(info)
            .title(TextStr(title))
            .producer(TextStr(env!("CARGO_PKG_NAME")))
            .pairs(author.map(|name| (Name(b"Author"), TextStr(name))));
        Ok(self.pdf.finish())
    }

    fn outline(&mut self, bookmarks: &[Bookmark], pages: &[Ref]) -> Option<Ref> {
        let items: Vec<_> = bookmarks.iter().map(|_| self.next.bump()).collect();
        let (&first, &last, [root]) = (items.first()?, items.last()?, self.reserve());
        self.pdf.outline(root).first(first).last(last).count(items.len() as i32);
        for (at, Bookmark { heading, page }) in bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(items[at]);
            item.title(TextStr(heading)).parent(root);
            item.pairs(items[..at].last().map(|before| (Name(b"Prev"), before)));
            item.pairs(items.get(at + 1).map(|after| (Name(b"Next"), after)));
            item.dest().page(pages[page - 1]).fit();
        }
        Some(root)
    }
}
