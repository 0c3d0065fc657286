//! The puzzle in a link. Whatever may be a rule that we lack makes it unusable.

use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{CAGES, DIAGONALS, DISJOINT, EXTRA_REGIONS, key_of, usual_region, windows};
use crate::board::{
    Boxes, CageError, Cages, Caging, Conflict, Digit, DigitSet, Extra, MapError, Puzzle, Regions,
    Rules, Shape, ShapeError, Total,
};
use crate::search;
use crate::sorting::Sorting;

/// What a code unpacks to grows at most with the square of its length, so this caps that too.
const LONGEST_CODE: usize = 10_000;
const MOST_UNPACKED: usize = 1 << 18;
const LONGEST_KEY: usize = 30;
const LONGEST_RULESET: usize = 300;

/// The keys that hold no rule: of the whole, of a cell, and of a cage.
const HARMLESS: [&str; 12] = [
    "title",
    "author",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "c",
    "cArray",
    "highlight",
    "centerPencilMarks",
    "cornerPencilMarks",
    "fontC",
    "outlineC",
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link is damaged or cut short: it does not unpack to an f-puzzles grid")]
    Damaged,
    #[error("the link is past the limit of {LONGEST_CODE} characters, or of {} KiB unpacked", MOST_UNPACKED >> 10)]
    TooLong,
    #[error("the link has {0:?}, which may be a rule, and is not offered")]
    Key(String),
    #[error("the link has {0}, which is not offered")]
    Rule(&'static str),
    #[error("the link's solution is none under the rules that are read, so it has another rule")]
    Solution,
    #[error("the puzzle has several solutions without the link's rules, which are not read: {0:?}")]
    Ruleset(String),
    #[error(transparent)]
    Map(#[from] MapError),
    #[error(transparent)]
    Cages(#[from] CageError),
    #[error(transparent)]
    Shape(#[from] ShapeError),
}

type Object = Map<String, Value>;

/// An object whose keys are taken out as they are understood.
struct Unread(Object);

impl Unread {
    fn take<T: for<'a> Deserialize<'a> + Default>(&mut self, key: &str) -> Result<T, LinkError> {
        let value = self.0.remove(key).filter(|value| !value.is_null());
        value.map_or(Ok(T::default()), |it| serde_json::from_value(it).or(Err(LinkError::Damaged)))
    }

    /// A number, which may be written as a string. There is none if it is left out or empty.
    fn number(&mut self, key: &str) -> Result<Option<u8>, LinkError> {
        let text = match self.take(key)? {
            Value::Null => String::new(),
            Value::String(text) => text,
            other => other.to_string(),
        };
        let number = Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose();
        number.or(Err(LinkError::Rule("a value that is not a number")))
    }

    fn finish(self) -> Result<(), LinkError> {
        let holds_nothing = |value: &Value| match value {
            Value::String(text) => text.is_empty(),
            Value::Array(items) => items.is_empty(),
            Value::Object(fields) => fields.is_empty(),
            other => other.is_null() || *other == false,
        };
        let mut rest = self.0.into_iter();
        let unknown =
            rest.find(|(key, value)| !HARMLESS.contains(&key.as_str()) && !holds_nothing(value));
        unknown
            .map_or(Ok(()), |(key, _)| Err(LinkError::Key(key.chars().take(LONGEST_KEY).collect())))
    }
}

pub fn read(code: &str) -> Result<Puzzle, LinkError> {
    let mut whole = Unread(unpack(code)?);
    let (size, rows): (usize, Vec<Vec<Object>>) = (whole.take("size")?, whole.take("grid")?);
    if rows.len() != Shape::latin(size)?.size() || rows.iter().any(|row| row.len() != size) {
        return Err(LinkError::Damaged);
    }
    let (mut givens, mut regions, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for (index, cell) in rows.into_iter().flatten().enumerate() {
        if cell.get("region").is_some_and(Value::is_null) {
            return Err(LinkError::Rule("a cell in no region"));
        }
        let mut cell = Unread(cell);
        let (value, is_given) = (cell.number("value")?, cell.take::<bool>("given")?);
        let digit = |value| Digit::new(value).filter(|_| usize::from(value) <= size);
        givens.push(
            value.filter(|_| is_given).map(|it| digit(it).ok_or(LinkError::Damaged)).transpose()?,
        );
        let own = cell.take::<Vec<u8>>("givenPencilMarks")?.into_iter().map(digit);
        marks.push(own.collect::<Option<DigitSet>>().ok_or(LinkError::Damaged)?);
        regions.push(cell.number("region")?.map_or(usual_region(size, index), usize::from));
        cell.finish()?;
    }
    let rules = rules(&mut whole, size, &regions)?;
    let (solution, ruleset) = (whole.take::<Value>("solution")?, whole.take::<String>("ruleset")?);
    whole.finish()?;
    let mut puzzle = Puzzle::new(&Shape::new(size, &rules)?, givens);
    for (cell, marks) in puzzle.shape().cells().zip(marks).filter(|(_, marks)| !marks.is_empty()) {
        puzzle.set_marks(cell, marks);
    }
    has_no_other_rule(&puzzle, &solution, &ruleset).map(|()| puzzle)
}

/// A rule that is only in a link's prose, such as a knight's move, shows in its solutions.
fn has_no_other_rule(puzzle: &Puzzle, solution: &Value, ruleset: &str) -> Result<(), LinkError> {
    let digit = |it: &Value| Digit::new(it.to_string().trim_matches('"').parse().ok()?);
    let cells: Option<Vec<_>> = solution.as_array().and_then(|it| it.iter().map(digit).collect());
    let (shape, budget) = (puzzle.shape(), &Default::default());
    if let Some(cells) = cells.filter(|cells| cells.len() == shape.cell_count()) {
        let is_allowed =
            shape.cells().all(|cell| puzzle.allowed(cell).contains(cells[shape.index_of(cell)]));
        let grid =
            is_allowed.then(|| Puzzle::new(shape, Vec::from_iter(cells.into_iter().map(Some))));
        if grid.is_none_or(|grid| search::count_solutions(&grid, 1, budget) == Ok(0)) {
            return Err(LinkError::Solution);
        }
    }
    let is_foreign =
        !ruleset.trim().is_empty() && super::writing::ruleset(shape).as_deref() != Some(ruleset);
    match is_foreign && search::count_solutions(puzzle, 2, budget) == Ok(2) {
        true => Err(LinkError::Ruleset(ruleset.chars().take(LONGEST_RULESET).collect())),
        false => Ok(()),
    }
}

fn unpack(code: &str) -> Result<Object, LinkError> {
    // A `+` may have become a space before it was escaped.
    let code = code.replace("%20", "+");
    let code = percent_decode_str(&code).decode_utf8_lossy().replace('=', "");
    if code.len() > LONGEST_CODE {
        return Err(LinkError::TooLong);
    }
    let units = lz_str::decompress_from_base64(&code).ok_or(LinkError::Damaged)?;
    if units.len() > MOST_UNPACKED {
        return Err(LinkError::TooLong);
    }
    serde_json::from_str(&String::from_utf16_lossy(&units)).or(Err(LinkError::Damaged))
}

fn rules(whole: &mut Unread, size: usize, regions: &[usize]) -> Result<Rules, LinkError> {
    let mut rules = Rules::of_boxes(boxes(size, regions)?);
    let [rising, falling] = DIAGONALS.map(|key| whole.take::<bool>(key));
    let is_diagonal = rising?;
    if is_diagonal != falling? {
        return Err(LinkError::Rule("one diagonal alone"));
    }
    let extra: Vec<Object> = whole.take(EXTRA_REGIONS)?;
    let mut extra = extra
        .into_iter()
        .map(|it| Unread(it).take("cells"))
        .collect::<Result<Vec<Vec<String>>, _>>()?;
    extra.iter_mut().for_each(|cells| cells.sort_unstable());
    extra.order_by(Clone::clone);
    if !extra.is_empty() && extra != windows() {
        return Err(LinkError::Rule("an extra region"));
    }
    let extras = [is_diagonal, !extra.is_empty(), whole.take(DISJOINT)?];
    rules.extras = Extra::ALL.into_iter().zip(extras).filter(|it| it.1).map(|it| it.0).collect();
    for conflict in Conflict::ALL {
        if whole.take(&key_of(conflict))? {
            rules.conflicts = rules.conflicts.with(conflict);
        }
    }
    match whole.take::<Vec<_>>(CAGES)? {
        none if none.is_empty() => Ok(rules),
        list => Ok(rules.with_caging(Caging::Cages(cages(size, list)?))),
    }
}

fn boxes(size: usize, regions: &[usize]) -> Result<Boxes, LinkError> {
    let map = Regions::new(regions)?;
    let (own, mut heights) =
        (map.renumbered(), (1..size).filter(|&rows| size.is_multiple_of(rows)));
    let is_boxed = |&rows: &usize| {
        let number = |cell: usize| cell / size / rows * rows + cell % size / (size / rows);
        own.numbers().iter().enumerate().all(|(cell, &region)| usize::from(region) == number(cell))
    };
    Ok(match heights.find(is_boxed) {
        Some(1) => Boxes::None,
        Some(rows) => Boxes::Sized { rows, cols: size / rows },
        None => Boxes::Regions(map),
    })
}

fn cages(size: usize, list: Vec<Object>) -> Result<Cages, LinkError> {
    let mut names = vec![None; size * size];
    for (number, cage) in list.into_iter().enumerate() {
        let mut cage = Unread(cage);
        let total = cage.number("value")?.ok_or(LinkError::Rule("a cage with no sum"))?;
        for name in cage.take::<Vec<String>>("cells")? {
            let line =
                |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < size);
            let place = name.strip_prefix(['R', 'r']).and_then(|it| it.split_once(['C', 'c']));
            let (row, col) =
                place.and_then(|(row, col)| line(row).zip(line(col))).ok_or(LinkError::Damaged)?;
            if names[row * size + col].replace((number, total)).is_some() {
                return Err(LinkError::Rule("a cell in two cages"));
            }
        }
        cage.finish()?;
    }
    Ok(Cages::of_map(&names, |_, &(_, total)| Ok(Some(Total::from(total))))?)
}
