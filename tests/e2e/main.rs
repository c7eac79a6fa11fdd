//! The real binary, driven from outside through the Discord stand-in.
#![cfg(unix)]

#[path = "../support/mod.rs"]
mod support;

mod features;

mod operation;
