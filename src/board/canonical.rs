//! The canonical form: one orientation for all the equivalent forms of a puzzle.
