//! How long a typical player takes.
