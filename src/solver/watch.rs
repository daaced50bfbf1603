//! Lets a caller follow a long search and call it off.

use std::ops::ControlFlow;

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    done: u64,
    at_most: u64,
}

impl Progress {
    pub(crate) fn new(done: u64, at_most: u64) -> Self {
        Self { done, at_most }
    }

    /// The positions explored so far.
    pub fn done(self) -> u64 {
        self.done
    }

    /// A bound on [`Progress::done`]. Most searches end well before it.
    pub fn at_most(self) -> u64 {
        self.at_most
    }
}

/// Counts a search's steps and now and then reports them.
pub(super) struct Watch<'a> {
    progress: Progress,
    report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
}

impl<'a> Watch<'a> {
    const STEPS_PER_REPORT: u64 = 512;

    pub fn new(at_most: u64, report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>) -> Self {
        Self { progress: Progress::new(0, at_most), report }
    }

    /// Counts one position. `None` means that the search is called off.
    pub fn step(&mut self) -> Option<()> {
        self.progress.done += 1;
        if self.progress.done.is_multiple_of(Self::STEPS_PER_REPORT) {
            return (self.report)(self.progress).continue_value();
        }
        Some(())
    }
}

/// Runs a search that nobody follows.
pub(super) fn unwatched<T>(search: impl FnOnce(fn(Progress) -> ControlFlow<()>) -> Option<T>) -> T {
    search(|_| ControlFlow::Continue(())).expect("only its watcher can call a search off")
}
