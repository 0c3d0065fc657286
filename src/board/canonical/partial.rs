//! A transform of a classic 9×9 in the making, and the least row that any has given.

use crate::board::Transform;

/// Digits' values by row and column, with 0 for a blank.
pub type Values = [[u8; 9]; 9];

/// A transform in the making.
#[derive(Clone, Copy)]
pub struct PartialTransform {
    pub transpose: bool,
    /// Which of the puzzle's rows and columns stands at each place.
    pub rows: [u8; 9],
    pub cols: [u8; 9],
    /// Bit `c` is set once the puzzle's column `c` has shown a digit, which fixes its place.
    pub fixed_cols: u16,
    /// By the puzzle's value: its new value, or 0 until it first appears.
    labels: [u8; 10],
    labels_used: u8,
}

impl PartialTransform {
    pub fn new(transpose: bool) -> Self {
        let lines = std::array::from_fn(|line| line as u8);
        Self { transpose, rows: lines, cols: lines, fixed_cols: 0, labels: [0; 10], labels_used: 0 }
    }

    /// Fixes every column, under a `top` row that has every digit.
    pub fn with_columns(mut self, cols: [u8; 9], top: &[u8; 9]) -> Self {
        for col in cols {
            self.label(top[usize::from(col)]);
        }
        Self { cols, fixed_cols: u16::MAX, ..self }
    }

    pub fn is_loose(&self, place: usize) -> bool {
        self.fixed_cols >> self.cols[place] & 1 == 0
    }

    pub fn label(&mut self, value: u8) -> u8 {
        let label = &mut self.labels[usize::from(value)];
        if value != 0 && *label == 0 {
            self.labels_used += 1;
            *label = self.labels_used;
        }
        *label
    }

    pub fn into_transform(mut self) -> Transform {
        let mut transform = Transform { transpose: self.transpose, ..Transform::identity() };
        for index in 0..9 {
            transform.rows[usize::from(self.rows[usize::from(index)])] = index;
            transform.cols[usize::from(self.cols[usize::from(index)])] = index;
            transform.digits[usize::from(index)] = self.label(index + 1) - 1;
        }
        transform
    }
}

/// Moves the line at `from` to `place`, along with the rest of its band or stack.
pub fn bring(lines: &mut [u8; 9], from: usize, place: usize) {
    if from / 3 != place / 3 {
        lines.as_chunks_mut::<3>().0.swap(from / 3, place / 3);
    }
    lines.swap(place / 3 * 3 + from % 3, place);
}

/// The least row so far, and the layouts that give it.
pub struct LeastRow {
    pub labels: [u8; 9],
    pub winners: Vec<PartialTransform>,
}

impl LeastRow {
    pub fn new() -> Self {
        Self { labels: [u8::MAX; 9], winners: Vec::new() }
    }

    /// Takes the next label of a row that ties so far, and says whether it is still the least.
    pub fn admits(&mut self, place: usize, label: u8) -> bool {
        if label < self.labels[place] {
            self.labels[place] = label;
            self.labels[place + 1..].fill(u8::MAX);
            self.winners.clear();
        }
        label == self.labels[place]
    }
}
