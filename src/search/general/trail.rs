//! The claims that hold so far, in order, each with its reason.

use super::cover::{Choice, Claim, Cover, Group, Seat};
use super::lessons::LessonId;
use crate::board::{Member, Slot, SlotSet};

/// How many guesses a claim rests on.
pub type Depth = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// A guess, the other side of an exhausted guess, or a claim that needs no premises.
    Assumed,
    /// This choice was taken, and shares a group.
    Rival(Choice),
    /// The rest of the group is refused.
    LastOf(Group),
    Lesson(LessonId),
}

/// A claim follows for this reason, but its opposite holds.
#[derive(Clone, Copy)]
pub struct Conflict {
    pub claim: Claim,
    pub reason: Reason,
}

pub struct Trail<'a> {
    pub cover: &'a Cover,
    claims: Vec<Claim>,
    /// Where each guess stands in `claims`.
    guesses: Vec<usize>,
    /// How many of `claims` have had their consequences drawn.
    followed: usize,
    /// By claim.
    holds: Vec<bool>,
    /// By choice; stale once the choice is open again.
    origins: Vec<(u16, Reason)>,
    /// By group: the positions of the members that are not refused.
    open: Vec<SlotSet>,
}

impl<'a> Trail<'a> {
    pub fn new(cover: &'a Cover) -> Self {
        let choices = cover.choice_count();
        Self {
            cover,
            claims: Vec::with_capacity(choices),
            guesses: Vec::new(),
            followed: 0,
            holds: vec![false; 2 * choices],
            origins: vec![(0, Reason::Assumed); choices],
            open: cover.groups().map(|group| SlotSet::below(cover.members(group).len())).collect(),
        }
    }

    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub fn depth(&self) -> Depth {
        self.guesses.len()
    }

    pub fn holds(&self, claim: Claim) -> bool {
        self.holds[claim.index()]
    }

    pub fn depth_of(&self, claim: Claim) -> Depth {
        self.origins[claim.choice().index()].0.into()
    }

    pub fn reason_of(&self, claim: Claim) -> Reason {
        self.origins[claim.choice().index()].1
    }

    pub fn has_options(&self, group: Group) -> bool {
        let open = self.open[group.index()].mask();
        open & open.wrapping_sub(1) != 0
    }

    pub fn open_count(&self, group: Group) -> usize {
        self.open[group.index()].len()
    }

    pub fn open_members(&self, group: Group) -> impl Iterator<Item = Choice> + use<'a> {
        let members = self.cover.members(group);
        self.open[group.index()].iter().map(|slot| members[slot.index()])
    }

    pub fn guess(&mut self, claim: Claim) {
        self.guesses.push(self.claims.len());
        self.push(claim, Reason::Assumed);
    }

    pub fn last_guess(&self) -> Option<Claim> {
        self.guesses.last().map(|&position| self.claims[position])
    }

    /// Adds a claim about an open choice.
    #[inline(always)]
    pub fn push(&mut self, claim: Claim, reason: Reason) {
        self.holds[claim.index()] = true;
        self.origins[claim.choice().index()] = (self.depth() as u16, reason);
        self.claims.push(claim);
        self.toggle_seats(claim);
    }

    #[inline(always)]
    pub fn deduce(&mut self, claim: Claim, reason: Reason) -> Result<(), Conflict> {
        if self.holds(!claim) {
            return Err(Conflict { claim, reason });
        }
        if !self.holds(claim) {
            self.push(claim, reason);
        }
        Ok(())
    }

    /// Keeps the first `depth` guesses and what they led to.
    pub fn retreat_to(&mut self, depth: Depth) {
        let Some(&kept) = self.guesses.get(depth) else { return };
        for position in kept..self.claims.len() {
            let claim = self.claims[position];
            self.holds[claim.index()] = false;
            self.toggle_seats(claim);
        }
        self.claims.truncate(kept);
        self.guesses.truncate(depth);
        self.followed = self.followed.min(kept);
    }

    #[inline(always)]
    fn toggle_seats(&mut self, claim: Claim) {
        if !claim.takes() {
            for seat in self.cover.seats(claim.choice()) {
                let open = &mut self.open[seat.group.index()];
                let slot = SlotSet::only(Slot::from_index(seat.position.into()));
                *open = SlotSet::from_mask(open.mask() ^ slot.mask());
            }
        }
    }

    /// The oldest claim whose consequences are still to be drawn.
    pub fn next_to_follow(&mut self) -> Option<Claim> {
        let claim = *self.claims.get(self.followed)?;
        self.followed += 1;
        Some(claim)
    }

    /// Applies the rule that each group holds exactly one choice.
    pub fn follow(&mut self, claim: Claim) -> Result<(), Conflict> {
        let choice = claim.choice();
        for &Seat { group, .. } in self.cover.seats(choice) {
            if claim.takes() {
                for rival in self.open_members(group).filter(|&member| member != choice) {
                    self.deduce(rival.refused(), Reason::Rival(choice))?;
                }
            } else if !self.has_options(group) {
                let last = self.open_members(group).next().unwrap_or(choice);
                self.deduce(last.taken(), Reason::LastOf(group))?;
            }
        }
        Ok(())
    }
}
