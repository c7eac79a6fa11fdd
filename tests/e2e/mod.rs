//! The real binary, driven from outside through the Discord stand-in.

mod features;
mod operation;
