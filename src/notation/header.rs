//! Finds the header of a table of moves, and what its words say of each column.

use super::char_class::{CharClass, classify};
use super::csv;
use super::token::is_listed;

/// How many lines with words are tried, which bounds the work on any text.
const MAX_LINES_ABOVE: usize = 4;

/// What a column's heading says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    /// The tile's cell.
    From,
    /// Its target.
    To,
    /// A move, one of its cells, or its number.
    Move,
    /// A count of lines, or a direction.
    Vector,
    /// A name or a remark, whatever it looks like.
    Label,
    Unknown,
}

/// In English, Spanish, Portuguese and French, by the heading's first word.
const HEADINGS: [(Heading, &[u8]); 5] = [
    (Heading::From, b"from de desde orig- depart"),
    (Heading::To, b"to para a hasta ate vers destin- target alvo arrivee"),
    (Heading::Move, b"mov- jogada- jugada- lance- coup- cell- celula celda casa casilla case square"),
    (Heading::Vector, b"line- linha- ligne- direc-"),
    (
        Heading::Label,
        b"player- jogador- jugador- joueu- name names nome nombre nom who quem quien qui pupil student aluno aluna \
          alumno alumna eleve team equipa equipo equipe class classe clase turma table mesa room sala salle \
          comment- coment- note notes nota notas obs observa- remar-",
    ),
];

pub(super) struct Header {
    pub delimiter: char,
    pub headings: Vec<Heading>,
    /// False if it may be only a title. Its words then never change how a cell is read.
    pub is_certain: bool,
}

/// The nearest header above the row that starts at byte `first_row`. A comment may be one, as in `#;From;To`.
pub(super) fn find(text: &str, first_row: usize) -> Option<Header> {
    let above = text.get(..first_row)?.rsplit(|character| classify(character) == CharClass::LineEnd);
    for line in above.filter(|line| line.chars().any(is_letter)).take(MAX_LINES_ABOVE) {
        for delimiter in ['\t', ';', '|', ',', ' '] {
            let mut headings = Vec::new();
            for field in csv::row(line, 0, delimiter).0 {
                headings.push(heading(line.get(field)?));
            }
            let known = headings.iter().filter(|&&heading| heading != Heading::Unknown).count();
            let fits = headings.len() == csv::row(text, first_row, delimiter).0.len();
            // Titles hold spaces and commas too.
            let is_prose = delimiter == ' ' || delimiter == ',' && has_comma_and_space(line);
            let is_header = match delimiter {
                ' ' => fits && known >= 3 && known + 1 >= headings.len(),
                _ if is_prose => fits && known >= 2,
                _ => fits || known >= 2,
            };
            if is_header && headings.len() > 1 {
                return Some(Header { delimiter, headings, is_certain: fits && !is_prose });
            }
        }
    }
    None
}

/// `str::contains` would add kilobytes to the download.
fn has_comma_and_space(line: &str) -> bool {
    line.as_bytes().windows(2).any(|pair| pair == b", ")
}

fn is_letter(character: char) -> bool {
    matches!(classify(character), CharClass::Letter(b'a'..=b'z'))
}

fn heading(field: &str) -> Heading {
    let mut word = Vec::new();
    for character in field.chars() {
        match classify(character) {
            CharClass::Letter(letter @ b'a'..=b'z') => word.push(letter),
            class if class == CharClass::Invisible || word.is_empty() => {}
            _ => break,
        }
    }
    HEADINGS
        .iter()
        .find(|(_, words)| is_listed(&word, words))
        .map_or(Heading::Unknown, |&(heading, _)| heading)
}
