//! The literals that hold so far, in order, each with its reason.

use super::cover::{ExactCover, Group, Literal, Seat, Variable};
use crate::board::{Member, Slot, SlotSet};

/// How many guesses a literal rests on.
pub type DecisionLevel = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ClauseId(pub(super) u32);

impl ClauseId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Antecedent {
    /// A guess, the other side of an exhausted guess, or a literal that needs no premises.
    Assumed,
    /// This variable was taken, and is a rival.
    Rival(Variable),
    /// The rest of the group is refused.
    LastOf(Group),
    Clause(ClauseId),
}

/// A literal follows for this reason, but its opposite holds.
#[derive(Clone, Copy)]
pub struct Conflict {
    pub literal: Literal,
    pub reason: Antecedent,
}

/// What draws the consequences of a literal.
#[derive(Clone, Copy)]
pub enum Follower {
    Clauses,
    Groups,
}

#[derive(Clone, Copy)]
struct Origin {
    level: u16,
    position: u16,
    reason: Antecedent,
}

/// `holds` is true for just the `literals`, and `open` leaves out just the variables that they refuse.
pub struct Trail<'a> {
    pub cover: &'a ExactCover,
    literals: Vec<Literal>,
    /// Where each guess stands in `literals`.
    guesses: Vec<usize>,
    /// By [`Follower`]: how many of `literals` it has seen.
    followed: [usize; 2],
    /// By literal.
    holds: Box<[bool; Literal::LIMIT]>,
    /// By variable; stale once the variable is open again.
    origins: Vec<Origin>,
    /// By group: the positions of the members that are not refused.
    open: Vec<SlotSet>,
}

impl<'a> Trail<'a> {
    pub fn new(cover: &'a ExactCover) -> Self {
        let variables = cover.variable_count();
        Self {
            cover,
            literals: Vec::with_capacity(variables),
            guesses: Vec::new(),
            followed: [0; 2],
            holds: Box::new([false; _]),
            origins: vec![Origin { level: 0, position: 0, reason: Antecedent::Assumed }; variables],
            open: cover.groups().map(|group| SlotSet::below(cover.members(group).len())).collect(),
        }
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub fn level(&self) -> DecisionLevel {
        self.guesses.len()
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index() % Literal::LIMIT]
    }

    pub fn level_of(&self, literal: Literal) -> DecisionLevel {
        self.origins[literal.variable().index()].level.into()
    }

    /// Where it, or its opposite, stands among the literals.
    pub fn position_of(&self, literal: Literal) -> usize {
        self.origins[literal.variable().index()].position.into()
    }

    pub fn reason_of(&self, literal: Literal) -> Antecedent {
        self.origins[literal.variable().index()].reason
    }

    pub fn has_options(&self, group: Group) -> bool {
        let open = self.open[group.index()].mask();
        open & open.wrapping_sub(1) != 0
    }

    pub fn open_count(&self, group: Group) -> usize {
        self.open[group.index()].len()
    }

    pub fn open_members(&self, group: Group) -> impl Iterator<Item = Variable> + use<'a> {
        let members = self.cover.members(group);
        self.open[group.index()].iter().map(|slot| members[slot.index()])
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.push(literal, Antecedent::Assumed);
    }

    /// The deepest first.
    pub fn guesses(&self) -> impl Iterator<Item = Literal> {
        self.guesses.iter().rev().map(|&position| self.literals[position])
    }

    /// Adds a literal about an open variable.
    #[inline(always)]
    pub fn push(&mut self, literal: Literal, reason: Antecedent) {
        self.holds[literal.index()] = true;
        let (level, position) = (self.level() as u16, self.literals.len() as u16);
        self.origins[literal.variable().index()] = Origin { level, position, reason };
        self.literals.push(literal);
        self.toggle_seats(literal);
    }

    #[inline(always)]
    pub fn deduce(&mut self, literal: Literal, reason: Antecedent) -> Result<(), Conflict> {
        if self.holds(!literal) {
            return Err(Conflict { literal, reason });
        }
        if !self.holds(literal) {
            self.push(literal, reason);
        }
        Ok(())
    }

    /// Keeps the first `level` guesses and what they led to.
    pub fn retreat_to(&mut self, level: DecisionLevel) {
        let Some(&kept) = self.guesses.get(level) else { return };
        for position in kept..self.literals.len() {
            let literal = self.literals[position];
            self.holds[literal.index()] = false;
            self.toggle_seats(literal);
        }
        self.literals.truncate(kept);
        self.guesses.truncate(level);
        self.followed = self.followed.map(|seen| seen.min(kept));
    }

    /// Lets go of the clauses behind what holds now. No later conflict may be traced through it.
    pub fn forget_reasons(&mut self) {
        for literal in &self.literals {
            self.origins[literal.variable().index()].reason = Antecedent::Assumed;
        }
    }

    #[inline(always)]
    fn toggle_seats(&mut self, literal: Literal) {
        if !literal.takes() {
            for seat in self.cover.seats(literal.variable()) {
                let open = &mut self.open[seat.group.index()];
                *open = open.toggled(Slot::from_index(seat.position.into()));
            }
        }
    }

    /// The oldest literal whose consequences this follower has yet to draw.
    #[inline(always)]
    pub fn next_for(&mut self, follower: Follower) -> Option<Literal> {
        let followed = &mut self.followed[follower as usize];
        let literal = *self.literals.get(*followed)?;
        *followed += 1;
        Some(literal)
    }

    /// Applies the rule that each group holds exactly one variable, and no far rivals are both taken.
    #[inline(always)]
    pub fn follow(&mut self, literal: Literal) -> Result<(), Conflict> {
        let variable = literal.variable();
        if !literal.takes() {
            for &Seat { group, .. } in self.cover.seats(variable) {
                if !self.has_options(group) {
                    let last = self.open_members(group).next().unwrap_or(variable);
                    self.deduce(last.taken(), Antecedent::LastOf(group))?;
                }
            }
            return Ok(());
        }
        for &Seat { group, .. } in self.cover.seats(variable) {
            for rival in self.open_members(group).filter(|&member| member != variable) {
                self.deduce(rival.refused(), Antecedent::Rival(variable))?;
            }
        }
        for rival in self.cover.far_rivals(variable) {
            self.deduce(rival.refused(), Antecedent::Rival(variable))?;
        }
        Ok(())
    }
}
