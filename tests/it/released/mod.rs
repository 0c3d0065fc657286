//! What version 0.1.0 released, and so must keep working. Nothing here may be changed to fit.

mod api;
mod flags;
mod stored;
