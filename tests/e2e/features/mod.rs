//! What members and the command line can do.

mod admin;
mod batch;
mod coach;
mod command_line;
mod daily;
mod demo;
mod games;
mod helpers;
mod members;
mod race;
mod rankings;
mod research;
mod setup;
mod solutions;
mod suggestions;
