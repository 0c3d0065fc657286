//! The formats that say where their puzzles are. What one of them claims is never guessed at.

pub mod chosen;
pub mod json;
pub mod own_text;
pub(super) mod saved;
pub(super) mod table;
pub mod typed_killer;
