//! Brute force: no solution, one, or many.
