//! Text to puzzles.
