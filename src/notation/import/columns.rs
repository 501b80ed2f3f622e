//! Decides which columns of a table hold moves, from their headings and from what stands under them.

use super::header::{Header, Heading};
use crate::notation::token::{Token, TokenKind, count_cells, mention_a_cell};

/// The tokens of each field.
pub(super) type Row<'a> = Vec<&'a [Token]>;

#[derive(Clone, Copy, Default)]
pub(super) struct Column {
    pub heading: Heading,
    /// Some field starts with a cell.
    has_moves: bool,
    pub is_read: bool,
    /// How many cells and directions it has, less those with a mark such as `?`.
    pub move_parts: usize,
    /// Some field has a cell anywhere, as a remark may.
    mentions_cell: bool,
    /// Some field has the count or the direction that completes a cell.
    completes_move: bool,
    has_word: bool,
}

pub(super) struct Columns {
    /// One for each field of the longest row.
    pub all: Vec<Column>,
    /// The indices of "From" and "To", if the header has one of each and both have cells.
    pub pair: Option<(usize, usize)>,
}

/// A column that may hold moves is read, so that anything else in it is refused. `None` if a heading says that
/// cells are remarks while the other columns seem to lack moves: the header is then not to be trusted.
pub(super) fn classify(header: &Header, rows: &[Row]) -> Option<Columns> {
    let (mut columns, mut max_cells) = (Vec::new(), 0);
    for row in rows {
        let headings =
            (columns.len()..row.len()).map(|index| header.headings.get(index).copied().unwrap_or_default());
        columns.extend(headings.map(|heading| Column { heading, ..Column::default() }));
        max_cells = max_cells.max(survey(row, &mut columns));
    }
    let (mut from, mut to, mut ends) = (None, None, 0);
    let (mut move_columns, mut first_row_cells) = (0, 0);
    let (mut is_aligned, mut names_moves) = (header.is_certain, false);
    for (index, column) in columns.iter().enumerate() {
        match (column.heading, column.has_moves) {
            (Heading::From, true) => from = Some(index),
            (Heading::To, true) => to = Some(index),
            // The headings stand over the wrong columns.
            (Heading::From | Heading::To, false) => is_aligned &= field(rows, 0, index).is_empty(),
            (Heading::Move, true) => names_moves = true,
            _ => {}
        }
        ends += usize::from(matches!(column.heading, Heading::From | Heading::To));
        if column.has_moves && column.heading != Heading::Remark {
            move_columns += 1;
            first_row_cells += count_cells(field(rows, 0, index));
        }
    }
    let names_both_cells = from.is_some() && to.is_some();
    let pair = from.zip(to).filter(|_| is_aligned && ends == 2);
    let names_moves = is_aligned && (names_moves || from.is_some());
    // A score sheet starts with a move by each player, or else with one move and an empty field.
    let has_empty_field = (0..header.headings.len()).any(|index| field(rows, 0, index).is_empty());
    let is_score_sheet = move_columns > 1 && first_row_cells > 2 || move_columns > 0 && has_empty_field;
    let has_all_moves = names_moves || is_aligned && is_score_sheet;
    for (index, column) in columns.iter_mut().enumerate() {
        column.is_read = match column.heading {
            Heading::From | Heading::To => true,
            Heading::Seat => column.has_moves && (!names_moves || !column.has_word),
            Heading::Player => {
                column.has_moves
                    && (!names_moves || pair.is_none() && !column.has_word && is_sequence(rows, index))
            }
            Heading::Remark if column.has_moves && !has_all_moves => return None,
            Heading::Remark => false,
            Heading::Vector if max_cells < 2 => true,
            // Each row starts where the one above ended, so there is no room for a move between them.
            _ if pair.is_some() && rows.len() > 1 && index < header.headings.len() => column.completes_move,
            _ => column.has_moves || column.completes_move || column.mentions_cell && !names_both_cells,
        };
    }
    Some(Columns { all: columns, pair })
}

/// The field of `rows` at these indices, or an empty one.
pub(super) fn field<'a>(rows: &[Row<'a>], row: usize, column: usize) -> &'a [Token] {
    rows.get(row).and_then(|row| row.get(column)).copied().unwrap_or_default()
}

/// Whether a column starts with two different cells, as moves do.
fn is_sequence(rows: &[Row], column: usize) -> bool {
    let ([first, ..], [second, ..]) = (field(rows, 0, column), field(rows, 1, column)) else { return false };
    first.is_cell() && second.is_cell() && first.kind != second.kind
}

/// Notes in `columns` what `row` holds, and returns how many cells it has outside labels.
fn survey(row: &Row, columns: &mut [Column]) -> usize {
    let (mut cells, mut directed_moves) = (0, 0);
    // The last two tokens, with their columns.
    let mut previous = [(TokenKind::Word, 0); 2];
    for (index, field) in row.iter().enumerate() {
        let mut words = field.iter().filter(|token| token.is_cell() || token.kind == TokenKind::Word);
        columns[index].has_moves |=
            words.next().is_some_and(|token| token.is_cell() && token.mentions_cell(|_| true));
        columns[index].mentions_cell |= mention_a_cell(field);
        for token in *field {
            columns[index].has_word |= token.kind == TokenKind::Word;
            columns[index].move_parts +=
                usize::from((token.is_cell() || token.is_direction()) && !token.is_embedded);
            cells += usize::from(token.is_cell() && !columns[index].heading.is_label());
            // After both cells of a move, a count and a direction only repeat it.
            if let [(TokenKind::Cell(_), _), (TokenKind::Number(_), count_index)] = previous
                && token.is_direction()
                && !columns[index].heading.is_label()
                && cells <= directed_moves + 1
            {
                directed_moves += 1;
                columns[count_index].completes_move = true;
                columns[index].completes_move = true;
            }
            previous = [previous[1], (token.kind, index)];
        }
    }
    cells
}
