//! The commands. Results go to stdout through `io::Write`, so that a closed pipe is an error to
//! handle and not a panic. It may use every other module.

mod args;
mod check;
mod choose;
mod graph;
mod input;
mod json;
mod list;
mod plain;
mod play;
mod progress;
mod routes;
mod solve;
mod table;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::CommandFactory;

pub use self::args::Cli;
use self::args::Command;
use crate::notation::words;

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// It did what was asked.
    Done = 0,
    /// There is no solution, or the plan is wrong or unfinished.
    Unsolved = 1,
    /// The input was refused.
    BadInput = 2,
    /// A count was cut short.
    CutShort = 3,
}

impl Exit {
    fn solved(is_solved: bool) -> Exit {
        if is_solved { Exit::Done } else { Exit::Unsolved }
    }

    /// Tells the user of `error`, unless it only means that the reader has seen enough.
    pub fn after(error: &anyhow::Error) -> Exit {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return Exit::Done;
        }
        complain(&format!("error: {error:#}"));
        Exit::BadInput
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> ExitCode {
        ExitCode::from(exit as u8)
    }
}

impl Cli {
    /// Runs the command that was asked for.
    pub fn run(self) -> anyhow::Result<Exit> {
        let out = &mut BufWriter::new(io::stdout());
        let exit = match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(args) => play::run(&args, out),
            Command::Solve(args) => solve::run(&args, out),
            Command::Routes(args) => routes::run(&args, out),
            Command::Check(args) => check::run(&args, out),
            Command::Graph(args) => graph::run(&args, out),
            Command::List { json } => list::run(json, out),
            Command::Completions { shell } => completions(shell, out),
        }?;
        out.flush()?;
        Ok(exit)
    }
}

fn completions(shell: clap_complete::Shell, out: &mut impl Write) -> anyhow::Result<Exit> {
    // The generator panics if its writer fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    out.write_all(&script)?;
    Ok(Exit::Done)
}

fn complain(message: &str) {
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", words::printable(message));
}
