//! Reads one line into phrases.

use super::Order;
use super::commas;
use super::piece::{Piece, letters};
use super::tokens::{Token, tokens};
use crate::notation::position::read_side;
use crate::notation::read_position;
use crate::rules::{Load, Puzzle, Side};

pub(super) enum Phrase {
    Arrow(Side),
    /// No arrow belongs to a step on the other side of this.
    Stop,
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
    pub phrases: Vec<Phrase>,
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
                Some(Token::Stop) => phrases.push(Phrase::Stop),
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
}

fn read_phrase(puzzle: &Puzzle, tokens: &[Token]) -> Result<Option<Phrase>, String> {
    if let Some(fields) = tuple_fields(puzzle, tokens) {
        return read_tuple(puzzle, &fields).map(|order| Some(Phrase::Tuple(order)));
    }
    // With nothing but letters, spaces do the work of commas: `M C`, `CC C CC`.
    let is_letters = |token: &Token| token.word().is_some_and(|word| letters(puzzle, word).is_some());
    let stretches: Vec<&[Token]> = if tokens.iter().all(is_letters) {
        tokens.chunks(1).collect()
    } else {
        tokens.split(|token| *token == Token::Comma).collect()
    };
    if tokens.windows(2).any(|pair| pair.iter().all(is_letters))
        && tokens.iter().any(|token| token.word() == Some("&"))
    {
        return Err("it could be one load or several".to_owned());
    }
    let mut pieces: Vec<Piece> = Vec::new();
    // A direction that came before any rider.
    let mut to = None;
    for stretch in stretches {
        let piece = Piece::read(puzzle, stretch)?;
        match (piece.terms.is_empty(), pieces.last_mut()) {
            (false, _) => pieces.push(Piece { to: piece.to.or(to.take()), ..piece }),
            (true, Some(previous)) => previous.to = piece.to.or(previous.to),
            (true, None) => to = piece.to.or(to),
        }
    }
    match (pieces.is_empty(), to) {
        (false, _) if looks_like_a_position(puzzle, tokens, &pieces) => {
            Err("it could be a load or a position, which is written in numbers".to_owned())
        }
        (false, _) => Ok(Some(Phrase::Pieces(pieces))),
        (true, Some(side)) => Ok(Some(Phrase::Arrow(side))),
        (true, None) if tokens.iter().all(|token| *token == Token::Comma) => Ok(None),
        (true, None) => Err("it does not say who rides".to_owned()),
    }
}

/// `3M, 3C, left` ends in a side, and is more than the boat holds.
fn looks_like_a_position(puzzle: &Puzzle, tokens: &[Token], pieces: &[Piece]) -> bool {
    matches!(tokens, [.., Token::Comma, Token::Word(word)] if letters(puzzle, word).is_none() && read_side(word).is_some())
        && !commas::is_list(pieces)
        && puzzle.check_capacity(&commas::riders(puzzle, pieces)).is_err()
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
