//! The stand-in, tested through serenity, through bare HTTP and WebSocket clients, and in a browser.

mod bot;
mod browser;
mod channels;
mod driver;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod page;
mod raw;
