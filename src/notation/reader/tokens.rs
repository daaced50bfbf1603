//! Cuts one line of a plan into tokens.

use crate::rules::{GroupId, Puzzle, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u32),
    /// A group's name; `plural` only where the plural differs.
    Name {
        group: GroupId,
        plural: bool,
    },
    /// Any other word, in lower case.
    Word(String),
    Arrow(Side),
    Comma,
    /// Numbering, `;`, `.` or "then": what follows is another step.
    Stop,
    Open,
    Close,
}

const STEP_LABELS: [&str; 4] = ["step", "move", "crossing", "trip"];
const DASHES: &str = "-–—=";

pub(super) fn tokens(puzzle: &Puzzle, line: &str) -> Result<Vec<Token>, String> {
    let line = line.to_lowercase();
    let mut lexer = Lexer { rest: &line, tokens: Vec::new(), depth: 0 };
    let names = names(puzzle);
    while let Some(next) = lexer.rest.chars().next() {
        if let Some((name, token)) = names.iter().find(|(name, _)| starts_with_word(lexer.rest, name)) {
            lexer.rest = &lexer.rest[name.len()..];
            lexer.tokens.push(token.clone());
        } else if next.is_ascii_digit() {
            lexer.number();
        } else if next.is_alphabetic() {
            lexer.word();
        } else if is_arrow_part(next) {
            lexer.arrow()?;
        } else {
            lexer.mark(next)?;
        }
    }
    Ok(lexer.tokens)
}

/// Longest first, so that "rowing cannibal" is not read as "cannibal". A name that is only a
/// number or the group's own letter is left to be read as such.
fn names(puzzle: &Puzzle) -> Vec<(String, Token)> {
    let mut names = Vec::new();
    for group in puzzle.groups() {
        for (name, plural) in [(group.name(), false), (group.plural(), true)] {
            let name = name.to_lowercase();
            if name.contains(char::is_alphabetic) && !name.chars().eq(group.letter().to_lowercase()) {
                names.push((name, Token::Name { group: group.id(), plural }));
            }
        }
    }
    names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    names
}

fn starts_with_word(text: &str, word: &str) -> bool {
    text.strip_prefix(word).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

fn is_arrow_part(c: char) -> bool {
    DASHES.contains(c) || "<>←→⇐⇒⟵⟶".contains(c)
}

struct Lexer<'a> {
    rest: &'a str,
    tokens: Vec<Token>,
    /// How many brackets are open.
    depth: usize,
}

impl<'a> Lexer<'a> {
    fn take(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn number(&mut self) {
        let number = self.take(|c| c.is_ascii_digit()).parse().unwrap_or(u32::MAX);
        let label = match self.tokens.last() {
            Some(Token::Word(word)) => STEP_LABELS.into_iter().find(|label| label == word),
            _ => None,
        };
        let marks = [".", ":", ")", " - ", " – "].into_iter().filter(|_| self.depth == 0);
        let after_mark = marks.filter_map(|mark| self.rest.strip_prefix(mark)).next();
        // "Move 2 cannibals" is a load; "Move 2:" and "Step 2" are numbering.
        if after_mark.is_none() && label != Some("step") {
            self.tokens.push(Token::Number(number));
            return;
        }
        self.rest = after_mark.unwrap_or(self.rest);
        if label.is_some() {
            self.tokens.pop();
        }
        self.tokens.push(Token::Stop);
    }

    fn word(&mut self) {
        let token = match self.take(char::is_alphabetic) {
            "then" => Token::Stop,
            word => Token::Word(word.to_owned()),
        };
        self.tokens.push(token);
    }

    fn arrow(&mut self) -> Result<(), String> {
        let text = self.take(is_arrow_part);
        match (text.contains(['<', '←', '⇐', '⟵']), text.contains(['>', '→', '⇒', '⟶'])) {
            (true, false) => self.tokens.push(Token::Arrow(Side::Left)),
            (false, true) => self.tokens.push(Token::Arrow(Side::Right)),
            // A bullet, or a rule under a heading.
            (false, false) if self.tokens.iter().all(|token| *token == Token::Stop) => {}
            _ => return Err(format!("`{text}` is not an arrow")),
        }
        Ok(())
    }

    fn mark(&mut self, mark: char) -> Result<(), String> {
        self.rest = &self.rest[mark.len_utf8()..];
        match mark {
            ',' => self.tokens.push(Token::Comma),
            ';' | '.' | '!' => self.tokens.push(Token::Stop),
            '+' | '&' => self.tokens.push(Token::Word("&".to_owned())),
            '(' | '[' | '{' => {
                self.depth += 1;
                self.tokens.push(Token::Open);
            }
            ')' | ']' | '}' => {
                self.depth = self.depth.saturating_sub(1);
                self.tokens.push(Token::Close);
            }
            // In the table that `solve` prints, the banks follow a numbered load and its arrow.
            '|' if matches!(self.tokens[..], [Token::Stop, .., Token::Arrow(_)]) => self.rest = "",
            _ if mark.is_whitespace() || "'\"‘’“”`*•".contains(mark) => {}
            _ => return Err(format!("`{}` has no meaning in a plan", mark.escape_debug())),
        }
        Ok(())
    }
}
