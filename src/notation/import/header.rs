//! Finds the header of a table of moves, and what its words say of each column.

use super::csv;
use crate::notation::char_class::{CharClass, classify};
use crate::notation::token::is_listed;

/// How many lines with words are tried, which bounds the work on any text.
const MAX_LINES_ABOVE: usize = 4;

/// What a column's heading says that it holds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Heading {
    /// The tile's cell.
    From,
    /// Its target.
    To,
    /// A move, one of its cells, or its number.
    Move,
    /// A count of lines, or a direction.
    Vector,
    /// Who moved, or else that player's moves.
    Player,
    /// One of the two players, as in "Player 1": more often their moves than their name.
    Seat,
    /// A comment, a time, or where the game was played.
    Remark,
    #[default]
    Unknown,
}

/// In English, Spanish, Portuguese and French, by the heading's first word.
const HEADINGS: [(Heading, &[u8]); 6] = [
    (Heading::From, b"from de desde orig- depart"),
    (Heading::To, b"to para a hasta ate vers destin- target alvo arrivee"),
    (Heading::Move, b"mov- jogada- jugada- lance- coup- cell- celula celda casa casilla case square"),
    (Heading::Vector, b"line- linha- ligne- direc-"),
    (
        Heading::Player,
        b"player- jogador- jugador- joueu- name names nome nombre nom who quem quien qui pupil student aluno aluna \
          alumno alumna eleve team equipa equipo equipe class classe clase turma",
    ),
    (
        Heading::Remark,
        b"table mesa room sala salle comment- coment- note notes nota notas obs observa- remar- better melhor \
          mejor meilleur- alternativ- time tempo tiempo temps hora heure",
    ),
];

/// Words that start a name, as in "De Sousa" or "A. Silva", unless they stand alone.
const NAME_PARTICLES: &[u8] = b"a de";

impl Heading {
    /// Whether its column may hold any text, and so something that only looks like a move.
    pub const fn is_label(self) -> bool {
        matches!(self, Self::Player | Self::Seat | Self::Remark)
    }
}

pub(super) struct Header {
    pub delimiter: char,
    pub headings: Vec<Heading>,
    /// False if the first row has more fields, so that the headings may stand over the wrong ones.
    pub is_certain: bool,
}

/// The nearest header above the row that starts at byte `first_row`. A comment may be one, as in `#;From;To`.
pub(super) fn find(text: &str, first_row: usize) -> Option<Header> {
    let above = text.get(..first_row)?.rsplit(|character| classify(character) == CharClass::LineEnd);
    for line in above.filter(|line| line.chars().any(is_letter)).take(MAX_LINES_ABOVE) {
        for delimiter in ['\t', ';', '|', ',', ' '] {
            let named = csv::row(line, 0, delimiter).0.into_iter().map(|field| line.get(field).map(heading));
            let headings = named.collect::<Option<Vec<Heading>>>()?;
            let known = headings.iter().filter(|&&heading| heading != Heading::Unknown).count();
            let weight = known + usize::from(headings.contains(&Heading::Remark));
            let fields = csv::row(text, first_row, delimiter).0.len();
            let fits = fields == headings.len();
            // Titles hold spaces and commas too.
            let is_header = match delimiter {
                ' ' => fits && known >= 3 && known + 1 >= headings.len(),
                ',' if line.contains(", ") => fields <= headings.len() && weight >= 2,
                _ => fits || weight >= 2,
            };
            if is_header && headings.len() > 1 {
                return Some(Header { delimiter, is_certain: fields <= headings.len(), headings });
            }
        }
    }
    None
}

fn is_letter(character: char) -> bool {
    matches!(classify(character), CharClass::Letter(b'a'..=b'z'))
}

fn heading(field: &str) -> Heading {
    let (word, next) = first_word(field);
    match (HEADINGS.iter().find(|(_, words)| is_listed(&word, words)), next) {
        (Some((Heading::Player, _)), Some(_)) => Heading::Seat,
        // "Room 3" is part of a title.
        (Some((Heading::Remark, _)), Some(b'0'..=b'9')) | (None, _) => Heading::Unknown,
        (_, Some(_)) if is_listed(&word, NAME_PARTICLES) => Heading::Unknown,
        (Some(&(heading, _)), _) => heading,
    }
}

/// The first word of `field`, and the letter or digit that starts what follows it.
fn first_word(field: &str) -> (Vec<u8>, Option<u8>) {
    let (mut word, mut has_ended) = (Vec::new(), false);
    for character in field.chars() {
        match classify(character) {
            CharClass::Letter(letter @ b'a'..=b'z') if !has_ended => word.push(letter),
            class if class == CharClass::Invisible || word.is_empty() => {}
            CharClass::Letter(next @ (b'a'..=b'z' | b'0'..=b'9')) => return (word, Some(next)),
            _ => has_ended = true,
        }
    }
    (word, None)
}
