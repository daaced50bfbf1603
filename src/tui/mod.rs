//! The full-screen game, and the only user of ratatui and crossterm. It uses `game` and `store`.
//!
//! `runtime` turns keys, ticks and the solver's answers into messages; [`App::update`] changes the
//! state and never reads a clock; `view` and `scene` draw the state and never change it.

mod animation;
mod app;
mod auto_play;
mod cursor;
mod form;
mod keys;
mod lineup;
mod panel;
mod picker;
mod river;
mod runtime;
mod scene;
mod terminal;
mod theme;
mod view;

pub use app::{App, Effect, Message};
pub use runtime::{run, run_with};
pub use theme::{Depth, Theme};
