//! Each picture is decoded by another library and read as a player would read it.

mod animations;
mod charts;
mod games;
mod reading;
mod released_api;
mod scenes;
mod shapes;
