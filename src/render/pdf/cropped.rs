//! One picture as a PDF that is no larger than it, for a layout program to place.

use super::canvas::Canvas;
use super::error::BookError;
use super::file::File;
use super::options::BookOptions;
use super::page::{GAP, Measured, Page, Picture};
use super::paper::Paper;
use super::paragraph::height;
use super::typesetter::Typesetter;
use crate::render::figure::{Font, Ink, Point};
use crate::render::illustration::Illustration;

/// It makes a 9×9 a little under 10 cm wide.
const SCALE: f32 = 0.5;
/// The room for the outer half of the frame's line, in points.
const EDGE: f32 = 2.0;
const TITLE: Font = Font::bold(14.0, Ink::BLACK);

pub fn cropped(
    illustration: Illustration,
    title: Option<&str>,
    typesetter: &mut Typesetter,
) -> Result<Vec<u8>, BookError> {
    let (area, options) = (illustration.area, BookOptions::default());
    let measured = &Measured::new(illustration, typesetter)?;
    let mut layout = options.narrowest_layout(typesetter);
    let scale = SCALE.max(layout.least_type / measured.smallest_type);
    let room = area.width * scale;
    let caption = layout.caption(&measured.illustration, None, room)?;
    let heading = vec![typesetter.paragraph(title.unwrap_or_default(), TITLE, room)?];
    let [above, below] =
        [&heading, &caption].map(|it| height(it)).map(|it| if it > 0.0 { it + GAP } else { 0.0 });
    let origin = Point::new(-area.corner.x * scale, above - area.corner.y * scale);
    let page = Page {
        words: vec![(heading, Point::new(room / 2.0, 0.0))],
        pictures: vec![Picture { measured, origin, scale, caption, room }],
        ..Page::default()
    };
    let depth = above + area.height * scale + below;
    let (mut file, paper) =
        (File::new(), Paper { width: room + 2.0 * EDGE, height: depth + 2.0 * EDGE });
    file.add_page(&page.draw(Point::new(EDGE, EDGE), Canvas::new(paper, typesetter))?);
    file.finish(paper, title, None, &[], typesetter)
}
