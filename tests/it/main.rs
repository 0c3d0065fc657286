//! The integration tests, as one binary.

mod commands;
mod corpus;
mod docs;
mod generated;
mod inputs;
mod library;
mod proofs;
mod reference;
mod stored;
mod support;
