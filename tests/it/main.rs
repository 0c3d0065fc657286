//! The integration tests, as one binary.

mod commands;
mod corpus;
mod docs;
mod generated;
mod inputs;
mod proofs;
mod reference;
mod support;
