//! The figures that every picture is made of, whatever its format.

/// A place in a picture. `y` grows downward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The point this far along the way to `other`, and `aside` to the left of that way.
    pub fn toward(self, other: Self, along: f32, aside: f32) -> Self {
        let length = self.distance(other);
        let (x, y) = ((other.x - self.x) / length, (other.y - self.y) / length);
        self.moved(x * along + y * aside, y * along - x * aside)
    }

    pub fn distance(self, other: Self) -> f32 {
        (other.x - self.x).hypot(other.y - self.y)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub corner: Point,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn centre(self) -> Point {
        self.corner.moved(self.width / 2.0, self.height / 2.0)
    }

    /// Smaller by `margin` on every side.
    pub fn inset(self, margin: f32) -> Self {
        let (width, height) = (self.width - 2.0 * margin, self.height - 2.0 * margin);
        Self { corner: self.corner.moved(margin, margin), width, height }
    }

    /// One of `cols` × `rows` equal parts, by its number in reading order.
    pub fn part(self, (cols, rows): (usize, usize), index: usize) -> Self {
        let (width, height) = (self.width / cols as f32, self.height / rows as f32);
        let corner =
            self.corner.moved((index % cols) as f32 * width, (index / cols) as f32 * height);
        Self { corner, width, height }
    }
}

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(pub u32);

impl Ink {
    pub const BLACK: Self = Self(0x000000);
    pub const WHITE: Self = Self(0xffffff);
    pub const PENCIL: Self = Self(0x484848);
    pub const RULE: Self = Self(0x8c8c8c);
    pub const BLUE: Self = Self(0x1c4fa0);
    pub const GREEN: Self = Self(0x14672e);
    pub const AMBER: Self = Self(0x9a5b00);
    pub const RED: Self = Self(0xc41a1a);
    pub const VIOLET: Self = Self(0x6a2c9c);
    pub const PALE_BLUE: Self = Self(0xe3edfb);
    pub const PALE_GREEN: Self = Self(0xd5f2dc);
    pub const PALE_AMBER: Self = Self(0xffeaa7);
    pub const PALE_RED: Self = Self(0xfddcdc);

    /// From white at 0 to black at 1.
    pub fn grey(darkness: f32) -> Self {
        Self(0x010101 * (255.0 * (1.0 - darkness)) as u32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Fill(Ink),
    /// An outline of this width.
    Stroke(Ink, f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f32,
    pub weight: Weight,
    pub ink: Ink,
}

impl Font {
    pub const fn regular(size: f32, ink: Ink) -> Self {
        Self { size, weight: Weight::Regular, ink }
    }

    pub const fn bold(size: f32, ink: Ink) -> Self {
        Self { size, weight: Weight::Bold, ink }
    }

    /// Where the baseline goes, so that digits and capitals are centred on `middle`.
    pub fn baseline(self, middle: f32) -> f32 {
        middle + 0.355 * self.size
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Rectangle(Area, Paint),
    Circle {
        centre: Point,
        radius: f32,
        paint: Paint,
    },
    /// Separate straight lines.
    Lines {
        ends: Vec<[Point; 2]>,
        ink: Ink,
        width: f32,
    },
    /// Separate curves, each from its first point to its last, and drawn toward the middle one.
    Curves {
        points: Vec<[Point; 3]>,
        ink: Ink,
        width: f32,
        /// The length of each dash and gap, unless they are solid.
        dash: Option<f32>,
    },
    /// Text centred on a point.
    Text(Point, Font, String),
}
