//! The second release, commit 900954f: rules, patterns, `check`, `Grader` and the bindings.

mod api;
mod flags;
mod stored;
