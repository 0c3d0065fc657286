//! A plain model of a grid's houses, that shares no code with the product.

/// A grid's size, its boxes' rows and columns, and its rules as the binary takes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: usize,
    pub boxes: Option<(usize, usize)>,
    pub rules: &'static str,
}

/// Each rule alone, and some together.
pub const VARIANTS: [&str; 10] = [
    "diagonal",
    "windoku",
    "disjoint",
    "regions=111222223114223233144523333144556663114455566777455566777488866779999888799999888",
    "diagonal+windoku",
    "box=3x2",
    "diagonal+box=4x2",
    "disjoint+box=3x2",
    "regions=111112314422344222345555345665336666",
    "diagonal+regions=1111223411122344222334455553445556377766637777666",
];

impl Layout {
    pub const CLASSIC: Self = Self::boxed(3, 3);
    pub const KINDS: [&str; 7] =
        ["row", "column", "box", "region", "diagonal", "window", "disjoint-group"];

    pub const fn boxed(rows: usize, cols: usize) -> Self {
        Self { size: rows * cols, boxes: Some((rows, cols)), rules: "" }
    }

    pub const fn latin(size: usize) -> Self {
        Self { size, boxes: None, rules: "latin" }
    }

    /// A 9×9, unless the rules give another size.
    pub fn under(rules: &'static str) -> Self {
        Self::sized(9, rules)
    }

    pub fn sized(size: usize, rules: &'static str) -> Self {
        let plain = Self { size, boxes: None, rules };
        if let Some((rows, cols)) = plain.value("box=").and_then(|it| it.split_once('x')) {
            return Self { rules, ..Self::boxed(rows.parse().unwrap(), cols.parse().unwrap()) };
        }
        if let Some(map) = plain.value("regions=") {
            return Self { size: map.len().isqrt(), ..plain };
        }
        let rows = (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows));
        let rows = rows.filter(|_| plain.value("latin").is_none());
        Self { boxes: rows.map(|rows| (rows, size / rows)), ..plain }
    }

    /// What follows the name, if one of the rules starts with it.
    fn value(self, name: &str) -> Option<&'static str> {
        self.rules.split('+').find_map(|rule| rule.strip_prefix(name))
    }

    pub fn is_regular(self) -> bool {
        ["diagonal", "windoku", "disjoint", "regions"].iter().all(|it| self.value(it).is_none())
    }

    /// The flags that the binary needs to read such a grid.
    pub fn flags(self) -> Vec<&'static str> {
        match self.rules {
            "" => Vec::new(),
            "latin" => vec!["--latin"],
            rules => vec!["--rules", rules],
        }
    }

    /// The cells of each house of one kind, which is named as in JSON.
    pub fn houses_of(self, kind: &str) -> Vec<Vec<usize>> {
        let (size, has) = (self.size, |rule| self.value(rule).is_some());
        let group = |count, is_in: &dyn Fn(usize, usize, usize) -> bool| {
            let cells = |house| {
                (0..size * size).filter(|cell| is_in(house, cell / size, cell % size)).collect()
            };
            (0..count).map(cells).collect()
        };
        match (kind, self.boxes, self.value("regions=")) {
            ("row", ..) => group(size, &|house, row, _| house == row),
            ("column", ..) => group(size, &|house, _, col| house == col),
            ("box", Some((rows, cols)), _) => {
                group(size, &|house, row, col| house == row / rows * rows + col / cols)
            }
            ("region", _, Some(map)) => {
                let names = std::collections::BTreeSet::from_iter(map.bytes());
                let names = Vec::from_iter(names);
                group(size, &|house, row, col| names[house] == map.as_bytes()[row * size + col])
            }
            ("diagonal", ..) if has("diagonal") => {
                group(2, &|house, row, col| row == [col, size - 1 - col][house])
            }
            ("window", ..) if has("windoku") => group(4, &|house, row, col| {
                let spans = [1..4, 5..8];
                spans[house / 2].contains(&row) && spans[house % 2].contains(&col)
            }),
            ("disjoint-group", Some((rows, cols)), _) if has("disjoint") => {
                group(size, &|house, row, col| house == row % rows * cols + col % cols)
            }
            _ => Vec::new(),
        }
    }

    pub fn houses(self) -> Vec<Vec<usize>> {
        Self::KINDS.into_iter().flat_map(|kind| self.houses_of(kind)).collect()
    }

    /// Each cage's cells and its sum.
    pub fn cages(self) -> Vec<(Vec<usize>, usize)> {
        let (map, sums) =
            self.value("cages=").and_then(|it| it.split_once(':')).unwrap_or_default();
        let firsts =
            map.char_indices().filter(|&(at, name)| name != '.' && map.find(name) == Some(at));
        let cells = |(_, name): (usize, char)| map.match_indices(name).map(|it| it.0).collect();
        firsts.map(cells).zip(sums.split('-').flat_map(str::parse)).collect()
    }

    /// The cells that lie so many rows and columns from this one, either way round, if the rule holds.
    fn apart(self, cell: usize, rule: &str, distances: [usize; 2]) -> Vec<usize> {
        let is_there = |&other: &usize| {
            let own = [
                (cell / self.size).abs_diff(other / self.size),
                (cell % self.size).abs_diff(other % self.size),
            ];
            own == distances || own == [distances[1], distances[0]]
        };
        self.value(rule).map_or(Vec::new(), |_| (0..self.size.pow(2)).filter(is_there).collect())
    }

    /// The cells that must not differ from this one by 1.
    pub fn neighbours(self, cell: usize) -> Vec<usize> {
        self.apart(cell, "non-consecutive", [0, 1])
    }

    /// For each cell, the other cells that it sees.
    pub fn peers(self) -> Vec<Vec<usize>> {
        let by_chess = |cell| {
            [self.apart(cell, "anti-knight", [1, 2]), self.apart(cell, "anti-king", [1, 1])]
                .concat()
        };
        let mut peers: Vec<_> = (0..self.size * self.size).map(by_chess).collect();
        for house in self.houses().into_iter().chain(self.cages().into_iter().map(|it| it.0)) {
            for &cell in &house {
                peers[cell].extend(house.iter().filter(|&&other| other != cell));
                peers[cell].sort_unstable();
                peers[cell].dedup();
            }
        }
        peers
    }
}
