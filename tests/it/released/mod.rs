//! What has been released, and so must keep working. Nothing here may be changed to fit.
//!
//! `second/` also has that release's programs in Python and JavaScript, which `.ci/python` and
//! `.ci/web` run.

mod api;
mod flags;
mod second;
mod stored;
