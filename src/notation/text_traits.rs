//! `FromStr` for the types of [`rules`](crate::rules), which reads back what they display.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::token::TokenKind;
use super::{Error, ParseError, lexer, name, play, read, rule_set, write};
use crate::rules::{Cell, Direction, Game, Move, Player, RuleSet};

/// Reads a record, of `classic` unless it names a rule set.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read(text, None)
    }
}

/// The record.
impl Display for Game {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&write(self))
    }
}

impl FromStr for RuleSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        rule_set(text)
    }
}

impl Display for RuleSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&name(*self))
    }
}

/// Reads a move that gives its own cell, such as `b3-d3` or `b3 2 right`, on the largest board.
impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        play(&mut Game::new(RuleSet::LARGEST), text).map_err(|error| Error { tile: None, ..error })
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match lexer::single(text) {
            Ok(Some(TokenKind::Cell((column, row)))) => RuleSet::LARGEST.cell(column, row),
            _ => None,
        }
        .ok_or(ParseError { expected: "a cell from a1 to f6" })
    }
}

/// Reads any word or arrow that a record may use for a direction.
impl FromStr for Direction {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match lexer::single(text) {
            Ok(Some(TokenKind::Arrow(direction) | TokenKind::DirectionWord(Some(direction)))) => {
                Ok(direction)
            }
            _ => Err(ParseError { expected: "up, down, left or right" }),
        }
    }
}

impl FromStr for Player {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_named = |player: &Self| player.to_string().eq_ignore_ascii_case(text.trim());
        [Self::First, Self::Second]
            .into_iter()
            .find(is_named)
            .ok_or(ParseError { expected: "first or second" })
    }
}
