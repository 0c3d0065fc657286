//! The patterns that are found only on request, as a player would tell them.

use super::{houses, list};
use crate::board::{Candidate, Cell, Digit, DigitSet, House};
use crate::explain::Step;
use crate::techniques::patterns::Occurrence;
use crate::techniques::patterns::requested::{Escape, Formation, Rectangle};

impl Step {
    pub(super) fn requested(&self, occurrence: &Occurrence, formation: &Formation) -> Vec<String> {
        match formation {
            Formation::Rectangle(rectangle) => vec![self.swap(rectangle), self.escape(rectangle)],
            Formation::Bug(extra) => vec![self.bug(*extra)],
            Formation::Colours { colours, clash, .. } => self.colours(colours, *clash),
            Formation::Sets { sets, links } => {
                let lost = occurrence.removals.iter().map(|own| own.digit).collect();
                vec![self.sets(sets), self.linked(sets.len(), links, lost)]
            }
        }
    }

    fn swap(&self, Rectangle { corners, pair, .. }: &Rectangle) -> String {
        format!(
            "If {} held only {}, the two digits could be swapped there, which would give a second \
             solution. The puzzle has only one, so some corner holds another digit.",
            list(corners, "and"),
            self.symbols(*pair, "and")
        )
    }

    fn escape(&self, rectangle: &Rectangle) -> String {
        let roofs = rectangle.roofs(&self.grid);
        let (all, any) = (list(&roofs, "and"), list(&roofs, "or"));
        let with_mate = |digit| (self.symbol(digit), self.symbol(rectangle.mate(digit)));
        match rectangle.escape {
            Escape::OneRoof => format!("Only {all} can (type 1)."),
            Escape::Digit(digit) => {
                let is_side =
                    matches!(roofs[..], [a, b] if a.row() == b.row() || a.col() == b.col());
                let (digit, number) = (self.symbol(digit), if is_side { 2 } else { 5 });
                format!(
                    "That can only be {digit}, in {any} (type {number}), so no cell that sees each \
                     of those can be {digit}."
                )
            }
            Escape::Set { house, ref cells, digits } => format!(
                "That corner is {any} (type 3). With {}, it uses up {} in {house}.",
                list(cells, "and"),
                self.symbols(digits, "and")
            ),
            Escape::Locked { house, digit } => {
                let (digit, mate) = with_mate(digit);
                format!(
                    "Only {all} can. In {house}, the {digit} fits only those two (type 4), so one \
                     is {digit}, and the other cannot be {mate}."
                )
            }
            Escape::Crossed { lines, digit } => {
                let ((digit, mate), lines) = (with_mate(digit), houses(&lines));
                format!(
                    "In {lines}, the {digit} fits only the corners (type 6). If {any} were {digit}, \
                     both would be, and the other two corners would be {mate}."
                )
            }
            Escape::Hidden { corner, digit } => {
                let ((digit, mate), lines) = (with_mate(digit), houses(&rectangle.escape.houses()));
                format!(
                    "In {lines}, the {digit} fits only the corners. If {corner} were \
                     {mate}, the corners next to it would be {digit}, and the last {mate}."
                )
            }
        }
    }

    fn bug(&self, Candidate { cell, digit }: Candidate) -> String {
        format!(
            "Without the {digit} in {cell}, every empty cell would have two candidates, and every \
             candidate two places in each of its houses. Each cell of a solution could then be \
             swapped for its other candidate, which would give a second solution. The puzzle has \
             only one, so {cell} is {digit}.",
            digit = self.symbol(digit)
        )
    }

    fn colours(&self, colours: &[Vec<Candidate>; 2], clash: Option<[Cell; 2]>) -> Vec<String> {
        let digit = self.symbol(colours[0][0].digit);
        let [first, second] =
            colours.each_ref().map(|it| list(it.iter().map(|own| own.cell), "and"));
        let colouring = format!(
            "Where a house has two places for {digit}, give them opposite colours. Colour A is \
             {first}, and colour B is {second}. The {digit} is in every cell of one colour, and in \
             none of the other."
        );
        let outcome = match clash {
            Some([one, other]) => format!(
                "But {one} and {other} have one colour and see each other, so theirs is the false \
                 one (a wrap)."
            ),
            None => format!("So no cell that sees both colours can be {digit} (a trap)."),
        };
        vec![colouring, outcome]
    }

    fn sets(&self, sets: &[(House, Vec<Cell>)]) -> String {
        let tell = |(name, (_, cells)): (char, &(House, Vec<Cell>))| {
            let digits =
                cells.iter().fold(DigitSet::EMPTY, |all, &it| all | self.grid.candidates(it));
            format!("Set {name} is {}, with {}. ", list(cells, "and"), self.symbols(digits, "and"))
        };
        let sets: String = ('A'..).zip(sets).map(tell).collect();
        sets + "Each has one digit to spare, so if it loses one, it uses all the others."
    }

    fn linked(&self, sets: usize, links: &[Digit], lost: DigitSet) -> String {
        let (all, lost) =
            (self.symbols(links.iter().copied().collect(), "and"), self.symbols(lost, "or"));
        let outcome = format!(
            "So A or B uses all its other digits, and no cell that sees every {lost} of both can \
             have that digit."
        );
        match (sets, links) {
            (3, &[first, second]) => format!(
                "Each {} in A sees those in C, and so does each {} in B. C needs one of those two \
                 digits, and takes it from that set. {outcome}",
                self.symbol(first),
                self.symbol(second)
            ),
            (_, [_]) => {
                format!("Each {all} in A sees those in B, so one set goes without. {outcome}")
            }
            _ => format!(
                "For both {all}, each place in A sees those in B. So each set takes one of the two, \
                 and uses all its other digits. A candidate is false if it sees every place of one \
                 of the two in both sets, or of another digit in one set."
            ),
        }
    }
}
