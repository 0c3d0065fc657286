//! A book's text pages, from Markdown.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::fonts::advised;
use crate::api::{Grader, GridOptions};
use crate::cli::advice;
use crate::cli::exit::say;
use crate::cli::input::Source;
use crate::render::Illustration;
use crate::render::pdf::{Block, Emphasis, Measured, RichText, Typesetter};
use crate::render::words::Words;

/// These are parsed only so that they can be named in a warning.
const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS);

pub fn read(
    path: &Path,
    grid: &GridOptions,
    words: &Words,
    typesetter: &mut Typesetter,
) -> Result<Vec<Block>> {
    let source = Source::File(path.into()).text()?;
    let place =
        |at: usize| format!("{}:{}", path.display(), 1 + source[..at].matches('\n').count());
    let (mut text, mut warned) = (Text::default(), HashSet::new());
    let mut events = Parser::new_ext(&source, EXTENSIONS).into_offset_iter();
    while let Some((event, span)) = events.next() {
        let place = || place(span.start);
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) = &event
            && kind.trim().eq_ignore_ascii_case("sudoku")
        {
            let lines = events.by_ref().map_while(|(event, _)| match event {
                Event::Text(line) => Some(line.into_string()),
                _ => None,
            });
            let picture = picture(&lines.collect::<String>(), grid, words, typesetter);
            text.end_block();
            text.blocks.push(Block::Grid(picture.with_context(place)?));
            continue;
        }
        if let Event::Text(letters) | Event::Code(letters) = &event {
            typesetter.check_letters(letters).map_err(advised).with_context(place)?;
        }
        if let Some(fate) = unsupported(&event).filter(|&fate| warned.insert(fate)) {
            say(format_args!("{}: {fate}", place()));
        }
        text.take(event);
    }
    text.end_block();
    Ok(text.blocks)
}

fn picture(
    text: &str,
    grid: &GridOptions,
    words: &Words,
    typesetter: &mut Typesetter,
) -> Result<Measured> {
    let grid = GridOptions { allows_clashes: true, ..grid.clone() };
    let puzzle =
        Grader::default().read(text, &grid).map_err(|it| anyhow!(advice::with_error(&it)))?;
    Measured::new(Illustration::of_puzzle(puzzle, None, words), typesetter).map_err(advised)
}

/// What becomes of the kinds of thing that a page does not have.
fn unsupported(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Start(Tag::Link { .. }) => "a link is printed without its address",
        Event::Start(Tag::Image { .. }) => "an image is left out, and its description is printed",
        Event::Start(Tag::Table(_)) => "a table is printed as plain text",
        Event::Start(Tag::BlockQuote(_)) => "a block quote is printed as plain text",
        Event::Start(Tag::Strikethrough) => "a strikethrough is printed as plain text",
        Event::Start(Tag::CodeBlock(_)) | Event::Code(_) => "code is printed as plain text",
        Event::FootnoteReference(_) | Event::Start(Tag::FootnoteDefinition(_)) => {
            "a footnote is printed as plain text, with no mark"
        }
        Event::Html(_) | Event::InlineHtml(_) => "HTML is left out",
        Event::TaskListMarker(_) => "a check box is left out",
        Event::Rule => "a horizontal rule is left out",
        _ => return None,
    })
}

#[derive(Default)]
struct Text {
    blocks: Vec<Block>,
    /// The block that is being read.
    open: RichText,
    heading: Option<usize>,
    marker: Option<String>,
    /// The next number of each list that it is in, or none for bullets.
    lists: Vec<Option<u64>>,
    /// How deep it is in each kind of emphasis.
    bold: usize,
    slanted: usize,
}

impl Text {
    fn take(&mut self, event: Event) {
        match event {
            Event::Text(text) | Event::Code(text) => self.push(&text),
            Event::SoftBreak => self.push(" "),
            Event::HardBreak | Event::End(TagEnd::TableHead | TagEnd::TableRow) => self.push("\n"),
            Event::End(TagEnd::TableCell) => self.push("   "),
            Event::Start(Tag::Strong) => self.bold += 1,
            Event::End(TagEnd::Strong) => self.bold -= 1,
            Event::Start(Tag::Emphasis) => self.slanted += 1,
            Event::End(TagEnd::Emphasis) => self.slanted -= 1,
            Event::Start(Tag::Heading { level, .. }) => {
                self.end_block();
                self.heading = Some(level as usize);
            }
            Event::Start(Tag::List(first)) => {
                self.end_block();
                self.lists.push(first);
            }
            Event::End(TagEnd::List(_)) => drop(self.lists.pop()),
            Event::Start(Tag::Item) => {
                self.marker = Some(match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}.", std::mem::replace(number, *number + 1)),
                    _ => "•".into(),
                });
            }
            Event::End(
                TagEnd::Paragraph
                | TagEnd::Heading(_)
                | TagEnd::Item
                | TagEnd::CodeBlock
                | TagEnd::Table,
            ) => self.end_block(),
            _ => {}
        }
    }

    fn push(&mut self, text: &str) {
        self.open.push(text, Emphasis { is_bold: self.bold > 0, is_slanted: self.slanted > 0 });
    }

    fn end_block(&mut self) {
        let (text, heading) = (std::mem::take(&mut self.open), self.heading.take());
        if !text.text.trim().is_empty() {
            self.blocks.push(match heading {
                Some(level) => Block::Heading { level, text },
                None => {
                    Block::Paragraph { text, depth: self.lists.len(), marker: self.marker.take() }
                }
            });
        }
    }
}
