//! Criterion benches for the kernels.

fn main() {}
