//! The `rivercross` program.

use std::process::ExitCode;

use clap::Parser;
use rivercross::internal::{Cli, Exit};

fn main() -> ExitCode {
    Cli::parse().run().unwrap_or_else(|error| Exit::after(&error)).into()
}
