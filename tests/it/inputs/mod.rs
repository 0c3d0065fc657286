//! Tests: inputs.
