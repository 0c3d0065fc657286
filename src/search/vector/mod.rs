//! The 9×9 kernels, for CPUs with AVX2.

mod board;
mod lanes;
mod singles;
#[cfg(test)]
mod tests;

pub use singles::fill_singles;
