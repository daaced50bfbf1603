//! Reads one line into phrases, and gives each arrow to its step.

use super::commas::{self, Style};
use super::piece::{Piece, letters};
use super::tokens::{Token, tokens};
use super::{Order, Step};
use crate::notation::position::read_side;
use crate::notation::read_position;
use crate::rules::{Load, Puzzle, Side};

pub(super) enum Phrase {
    Arrow(Side),
    /// Numbers, which need no interpreting.
    Tuple(Order),
    Pieces(Vec<Piece>),
}

impl Phrase {
    pub fn pieces(&self) -> Option<&[Piece]> {
        match self {
            Phrase::Pieces(pieces) => Some(pieces),
            _ => None,
        }
    }
}

pub(super) struct Line {
    pub number: usize,
    phrases: Vec<Phrase>,
}

impl Line {
    pub fn read(puzzle: &Puzzle, number: usize, text: &str) -> Result<Line, String> {
        let tokens = tokens(puzzle, text)?;
        let mut phrases = Vec::new();
        let (mut depth, mut bracketed) = (0_usize, None);
        let ends_phrase =
            |token: &Token| matches!(token, Token::Arrow(_) | Token::Stop | Token::Open | Token::Close);
        for stretch in tokens.split_inclusive(ends_phrase) {
            let end = stretch.last().filter(|token| ends_phrase(token));
            if let Some(phrase) = read_phrase(puzzle, &stretch[..stretch.len() - usize::from(end.is_some())])?
            {
                // `CC (2 cannibals)` is one load said twice, not two loads.
                if !matches!(phrase, Phrase::Arrow(_)) && bracketed.replace(depth > 0) == Some(depth == 0) {
                    return Err("only part of it is in brackets; a remark goes after `#`".to_owned());
                }
                phrases.push(phrase);
            }
            match end {
                Some(Token::Arrow(side)) => phrases.push(Phrase::Arrow(*side)),
                Some(Token::Open) => depth += 1,
                Some(Token::Close) => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        if has_uneven_commas(text) && phrases.iter().filter_map(Phrase::pieces).any(hides_a_pair) {
            return Err("its commas could join loads or part them".to_owned());
        }
        Ok(Line { number, phrases })
    }

    pub fn phrases(&self) -> &[Phrase] {
        &self.phrases
    }

    pub fn steps(&self, puzzle: &Puzzle, style: Style) -> Result<Vec<Step>, String> {
        let arrows_lead = matches!(self.phrases.first(), Some(Phrase::Arrow(_)));
        let mut steps: Vec<Step> = Vec::new();
        // Each arrow, with the index of the step that it belongs to.
        let mut arrows = Vec::new();
        let step = |order, to| Step { line: self.number, order, to };
        for phrase in &self.phrases {
            match phrase {
                Phrase::Arrow(side) => arrows.push((steps.len(), *side)),
                Phrase::Tuple(order) => steps.push(step(order.clone(), None)),
                Phrase::Pieces(pieces) => {
                    let loads = commas::loads(puzzle, pieces, style)?;
                    steps.extend(loads.into_iter().map(|(load, to)| step(Order::Sail(load), to)));
                }
            }
        }
        // Between positions, and in `CC -> C -> CC`, an arrow to the right only means "then".
        let of_positions = steps.iter().all(|step| matches!(step.order, Order::Arrive(_)));
        let only_between = arrows.iter().copied().eq((1..steps.len()).map(|next| (next, Side::Right)));
        arrows.retain(|&(_, side)| side == Side::Left || !(of_positions || only_between));
        for (next, side) in arrows {
            let owner = if arrows_lead || (of_positions && next < steps.len()) { next } else { next - 1 };
            let step = steps.get_mut(owner).ok_or("an arrow has no load")?;
            if step.to.replace(side) == Some(side.opposite()) {
                return Err("it gives two directions for one load".to_owned());
            }
        }
        Ok(steps)
    }
}

fn read_phrase(puzzle: &Puzzle, tokens: &[Token]) -> Result<Option<Phrase>, String> {
    if let Some(fields) = tuple_fields(puzzle, tokens) {
        return read_tuple(puzzle, &fields).map(|order| Some(Phrase::Tuple(order)));
    }
    // With nothing but letters, spaces do the work of commas: `M C`, `CC C CC`.
    let is_letters = |token: &Token| matches!(token, Token::Word(word) if letters(puzzle, word).is_some());
    let stretches: Vec<&[Token]> = if tokens.iter().all(is_letters) {
        tokens.chunks(1).collect()
    } else {
        tokens.split(|token| *token == Token::Comma).collect()
    };
    let mut pieces: Vec<Piece> = Vec::new();
    for stretch in stretches {
        let piece = Piece::read(puzzle, stretch)?;
        match (piece.terms.is_empty(), pieces.last_mut(), piece.to) {
            (false, _, _) => pieces.push(piece),
            (true, Some(previous), Some(side)) => previous.to = Some(side),
            (true, None, Some(side)) => return Ok(Some(Phrase::Arrow(side))),
            (true, _, None) => {}
        }
    }
    let is_comma = |token: &Token| *token == Token::Comma;
    if pieces.is_empty() && !tokens.iter().all(is_comma) {
        return Err("it does not say who rides".to_owned());
    }
    Ok((!pieces.is_empty()).then_some(Phrase::Pieces(pieces)))
}

/// The fields of `1, 1` or `3, 3, L`. `2L` is left to be read as a count and a letter.
fn tuple_fields(puzzle: &Puzzle, tokens: &[Token]) -> Option<Vec<String>> {
    let tokens: Vec<&Token> = tokens.iter().filter(|token| **token != Token::Comma).collect();
    let field = |(index, token): (usize, &&Token)| match token {
        Token::Number(number) => Some(number.to_string()),
        Token::Word(word) if index == puzzle.groups().len() && read_side(word).is_some() => {
            (index > 1 || letters(puzzle, word).is_none()).then(|| word.clone())
        }
        _ => None,
    };
    tokens.iter().enumerate().map(field).collect::<Option<Vec<_>>>().filter(|fields| !fields.is_empty())
}

fn read_tuple(puzzle: &Puzzle, fields: &[String]) -> Result<Order, String> {
    let groups = puzzle.groups().len();
    if fields.len() == groups {
        Ok(Order::Sail(Load::new(fields.iter().filter_map(|field| field.parse().ok()))))
    } else if fields.len() == groups + 1 {
        read_position(puzzle, &fields.join(",")).map(Order::Arrive).map_err(|error| error.to_string())
    } else {
        Err(format!("a load in numbers has {groups} of them, one for each group"))
    }
}

fn has_uneven_commas(text: &str) -> bool {
    let spaced = text.matches(", ").count();
    0 < spaced && spaced < text.trim_end_matches(',').matches(',').count()
}

/// Whether a list has two lone riders in a row, as `MM, M,C, MM` does.
fn hides_a_pair(pieces: &[Piece]) -> bool {
    commas::is_list(pieces) && pieces.windows(2).any(|pair| pair.iter().all(Piece::is_lone))
}
