//! Picks out the moves of a table with a header.

use super::columns::{self, Columns, Row, field};
use super::csv;
use super::header::{self, Header, Heading};
use crate::notation::name::{self, Name};
use crate::notation::span::{Span, take_before};
use crate::notation::token::{Token, TokenKind, count_cells, mention_a_cell};

pub(super) struct Table {
    /// The tokens of the columns that hold moves.
    pub moves: Vec<Token>,
    /// A column that is passed over has several cells or directions, which seldom all fit a game by chance.
    pub may_omit_moves: bool,
    /// The only cell under an unknown heading, where other columns have moves.
    pub lone_cell: Option<Span>,
}

/// The table, if `tokens` are the rows under a header in `text`, from byte `from` on. Fields that are passed
/// over and may name a rule set are added to `titles`.
pub(super) fn read<'a>(
    text: &str,
    from: usize,
    tokens: &'a [Token],
    titles: &mut Vec<&'a [Token]>,
) -> Option<Table> {
    let own = text.get(from..)?;
    let start = csv::row_start(own, tokens.first()?.span.start - from);
    let header = header::find(own, start)?;
    let rows = rows(text, from + start, &header, tokens);
    let columns = columns::classify(&header, &rows)?;
    let mut table = Table { moves: Vec::new(), may_omit_moves: false, lone_cell: lone_cell(&rows, &columns) };
    for (index, column) in columns.all.iter().enumerate().filter(|(_, column)| !column.is_read) {
        table.may_omit_moves |= column.move_parts > 1;
        if !column.heading.is_label() && describes_game(&rows, index) {
            titles.push(field(&rows, 0, index));
        }
    }
    for row in rows {
        read_row(row, &columns, &mut table.moves);
    }
    Some(table)
}

fn lone_cell(rows: &[Row], columns: &Columns) -> Option<Span> {
    let fields = |column| (0..rows.len()).map(move |row| field(rows, row, column));
    let cells = |column| fields(column).flatten().filter(|token| token.is_cell());
    let read = || (0..columns.all.len()).filter(|&index| columns.all[index].is_read);
    let is_lone =
        |&index: &usize| columns.all[index].heading == Heading::Unknown && cells(index).count() == 1;
    let column =
        read().find(is_lone).filter(|_| rows.len() > 1 && read().any(|index| cells(index).count() > 1))?;
    // In the first row it opens the game or answers, unless another heading says where the moves are.
    let is_labelled = read().any(|index| columns.all[index].heading == Heading::Move);
    let opens = field(rows, 0, column).iter().any(Token::is_cell);
    cells(column).next().map(|token| token.span).filter(|_| is_labelled || !opens)
}

fn read_row(mut row: Row, columns: &Columns, moves: &mut Vec<Token>) {
    let (mut has_move, mut mentions_cell) = (false, false);
    for (field, column) in row.iter().zip(&columns.all) {
        has_move |= column.is_read && count_cells(field) > 0;
        mentions_cell |= mention_a_cell(field);
    }
    // Its move may have slipped into another column, so nothing in such a row is passed over.
    let is_read_whole = row.len() == 1 || !has_move && mentions_cell;
    // The cells under "From" and "To" are one move, in whichever order the columns stand.
    let is_one_cell =
        |index: usize| matches!(row.get(index), Some(&[Token { kind: TokenKind::Cell(_), .. }]));
    let joined = columns.pair.filter(|&(from, to)| is_one_cell(from) && is_one_cell(to));
    if let Some((from, to)) = joined.filter(|(from, to)| to < from) {
        row.swap(from, to);
    }
    for (index, (&field, column)) in row.iter().zip(&columns.all).enumerate() {
        if column.is_read || is_read_whole {
            moves.extend_from_slice(field);
        }
        if joined.is_some_and(|(from, to)| index == from.min(to)) {
            moves.push(Token { kind: TokenKind::Dash, ..field[0].clone() });
        }
    }
}

/// Whether a column starts with a rule set's name, or says the same throughout, as a remark does not.
fn describes_game(rows: &[Row], column: usize) -> bool {
    let first = field(rows, 0, column);
    let ends = first.last().zip(field(rows, rows.len() - 1, column).last());
    matches!(name::recognise(first), Name::Known(_))
        || ends.is_some_and(|(one, other)| one.letters == other.letters)
}

/// `tokens` by row and field. The first row starts at byte `start` of `text`.
fn rows<'a>(text: &str, mut start: usize, header: &Header, mut tokens: &'a [Token]) -> Vec<Row<'a>> {
    // A closing remark may hold delimiters, so it runs to the end of its row. So does what has no heading.
    let ends_in_remark = header.is_certain && header.headings.last() == Some(&Heading::Remark);
    let last =
        if header.is_certain { header.headings.len() - usize::from(ends_in_remark) } else { usize::MAX };
    let mut rows = Vec::new();
    while !tokens.is_empty() {
        let (fields, next) = csv::row(text, start, header.delimiter);
        let mut row = Row::new();
        for field in fields {
            let end = if row.len() == last { next } else { field.end };
            row.push(take_before(&mut tokens, |token| token.span.start < end));
            if end == next {
                break;
            }
        }
        if row.iter().any(|field| !field.is_empty()) {
            rows.push(row);
        }
        start = next;
    }
    rows
}
