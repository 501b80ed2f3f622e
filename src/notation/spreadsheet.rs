//! Picks out the columns that hold moves, in a table with a header.

use super::csv;
use super::header::{self, Header, Heading};
use super::token::{Token, TokenKind, count_cells, mention_a_cell};

/// The tokens of each field.
type Row<'a> = Vec<&'a [Token]>;

#[derive(Clone, Copy)]
struct Column {
    heading: Heading,
    /// Some field starts with a cell.
    has_moves: bool,
    /// Some field has a cell anywhere, as a remark may.
    mentions_cell: bool,
    /// Some field has the count or the direction that completes a cell.
    completes_move: bool,
    is_read: bool,
}

/// The tokens to read as moves, if `tokens` are the rows under a header in `text`. Fields that are passed
/// over and may name a rule set are added to `titles`.
pub(super) fn moves<'a>(
    text: &str,
    tokens: &'a [Token],
    titles: &mut Vec<&'a [Token]>,
) -> Option<Vec<Token>> {
    let start = csv::row_start(text, tokens.first()?.span.start);
    let header = header::find(text, start)?;
    let rows = rows(text, start, header.delimiter, tokens);
    let columns = columns(&header, &rows);
    let only = |heading| {
        let is_it = |column: &Column| header.is_certain && column.heading == heading && column.has_moves;
        columns.iter().position(is_it).filter(|&index| columns.iter().rposition(is_it) == Some(index))
    };
    let pair = only(Heading::From).zip(only(Heading::To));
    let is_move_column = |column: &Column| column.is_read && column.has_moves;
    let move_columns = columns.iter().filter(|column| is_move_column(column)).count();
    let mut moves = Vec::new();
    for mut row in rows {
        // Where a move is missing from its column the row may be shifted, so no cell of it is passed over.
        let fields = row.iter().zip(&columns);
        let is_regular =
            fields.filter(|(field, column)| is_move_column(column) && count_cells(field) > 0).count()
                == move_columns;
        // The cells under "From" and "To" are one move, in whichever order the columns stand.
        let joined = pair.filter(|&(from, to)| is_regular && row[from].len() == 1 && row[to].len() == 1);
        if let Some((from, to)) = joined.filter(|(from, to)| to < from) {
            row.swap(from, to);
        }
        for (index, (&field, column)) in row.iter().zip(&columns).enumerate() {
            if column.is_read || row.len() == 1 || !is_regular && mention_a_cell(field) {
                moves.extend_from_slice(field);
            } else if column.heading != Heading::Label {
                titles.push(field);
            }
            if joined.is_some_and(|(from, to)| index == from.min(to)) {
                moves.push(Token { kind: TokenKind::Dash, ..field[0].clone() });
            }
        }
    }
    Some(moves)
}

/// `tokens` by row and field. The first row starts at byte `start` of `text`.
fn rows<'a>(text: &str, mut start: usize, delimiter: char, mut tokens: &'a [Token]) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    while !tokens.is_empty() {
        let (fields, next) = csv::row(text, start, delimiter);
        let mut row = Row::new();
        for field in fields {
            let count = tokens.iter().take_while(|token| token.span.start < field.end).count();
            let (inside, after) = tokens.split_at(count);
            row.push(inside);
            tokens = after;
        }
        rows.push(row);
        start = next;
    }
    rows
}

/// A column for each field of the longest row. Where it is in doubt a column is read, and so refused.
fn columns(header: &Header, rows: &[Row]) -> Vec<Column> {
    let (mut columns, mut max_cells) = (Vec::<Column>::new(), 0);
    for row in rows {
        for &heading in
            (columns.len()..row.len()).map(|index| header.headings.get(index).unwrap_or(&Heading::Unknown))
        {
            columns.push(Column {
                heading,
                has_moves: false,
                mentions_cell: false,
                completes_move: false,
                is_read: false,
            });
        }
        max_cells = max_cells.max(survey(row, &mut columns));
    }
    let has = |heading| columns.iter().any(|column| column.heading == heading && column.has_moves);
    let names_both_cells = has(Heading::From) && has(Heading::To);
    let names_moves = has(Heading::From) || has(Heading::To) || has(Heading::Move);
    for column in &mut columns {
        column.is_read = match column.heading {
            Heading::From | Heading::To => true,
            // "Player 1" may head that player's moves.
            Heading::Label => column.has_moves && !(names_moves && header.is_certain),
            Heading::Vector if max_cells < 2 => true,
            _ => column.has_moves || column.completes_move || column.mentions_cell && !names_both_cells,
        };
    }
    columns
}

/// Notes in `columns` what `row` holds, and returns how many cells it has outside labels.
fn survey(row: &Row, columns: &mut [Column]) -> usize {
    let (mut cells, mut directed_moves) = (0, 0);
    // The last two tokens, with their columns.
    let mut previous = [(TokenKind::Word, 0); 2];
    for (index, field) in row.iter().enumerate() {
        let mut words = field.iter().filter(|token| token.is_cell() || token.kind == TokenKind::Word);
        columns[index].has_moves |=
            words.next().is_some_and(|token| token.is_cell() && token.mentions_cell(&|_| true));
        columns[index].mentions_cell |= mention_a_cell(field);
        for token in *field {
            cells += usize::from(token.is_cell() && columns[index].heading != Heading::Label);
            // After both cells of a move, a count and a direction only repeat it.
            if let [(TokenKind::Cell(_), _), (TokenKind::Number(_), count_index)] = previous
                && token.is_direction()
                && columns[index].heading != Heading::Label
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
