//! Steps in words, and hints.
