//! The integration tests, as one binary.

mod commands;
mod corpus;
mod inputs;
mod proofs;
mod reference;
mod support;
