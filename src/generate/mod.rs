//! New puzzles at a chosen difficulty.
