//! Writes a game as a table, in the ways that clubs keep score.

use fastrand::Rng;
use sinapsis::rules::{Game, Move};

/// A table, and what is known of it.
pub struct Sheet {
    pub text: String,
    /// Its rows hold moves and their numbers, and nothing else, so it has to be read.
    pub is_plain: bool,
}

/// A heading and its fields.
type Column = (String, Vec<String>);

const SEATS: &str = "Ana/Rui White/Black First/Second Jogador_1/Jogador_2 Player_1/Player_2 Player/Opponent \
    Player_A/Player_B A/B A._Silva/De_Sousa De_Sousa/Tó Player_1/Lance Lance/Player_2 Team_Red/Team_Blue \
    Joueur_1/Ordinateur Move/Reply Name/Name Pupil/Coach";
const ENDS: &str = "From/To De/Para Desde/Hasta De/À Origem/Destino From_cell/To_cell";
const MOVES: &str = "Move Jogada Coup Lance";
const JOINS: [&str; 5] = ["-", "-", "→", "", " "];
const TITLES: [&str; 13] = [
    "Final, Lisboa, notas",
    "Ana, Rui, table 2",
    "Club;Class B;Room 3",
    "Moves, player Ana",
    "Club night",
    "Final, 12/05",
    "Spring Classic",
    "Jogadores de Salamanca",
    "Sala 3, de 5 a 6, notas",
    "[Event \"Final\"]\n[Round \"2\"]",
    "Player 1: Ana\nPlayer 2: Rui",
    "Sinapsis; round 2",
    "# exported",
];

fn pick(rng: &mut Rng, list: &str) -> String {
    rng.choice(list.split_whitespace().collect::<Vec<_>>()).unwrap().replace('_', " ")
}

fn pick_pair(rng: &mut Rng, list: &str) -> [String; 2] {
    let pair = pick(rng, list);
    let (one, other) = pair.split_once('/').unwrap();
    [one.to_owned(), other.to_owned()]
}

/// `game`, which has a move, under a header. The text does not name the rule set.
pub fn write(game: &Game, rng: &mut Rng) -> Sheet {
    let (mut columns, mut is_plain) = move_columns(game.moves(), rng);
    let rows = columns[0].1.len();
    for _ in 0..rng.usize(..3) {
        let column = extra_column(game, rows, rng);
        let index = if rng.bool() { columns.len() } else { rng.usize(..=columns.len()) };
        columns.insert(index, column);
        is_plain = false;
    }
    if rng.bool() {
        let numbers = (1..=rows).map(|number| number.to_string()).collect();
        columns.insert(0, (pick(rng, "# Nº Move Jogada Round"), numbers));
    }
    let delimiter = rng.choice([";", ";", ",", "\t", " | ", ", "]).unwrap();
    let mut lines = Vec::from_iter(rng.choice(TITLES).filter(|_| rng.bool()).map(String::from));
    lines.push(columns.iter().map(|(heading, _)| heading.as_str()).collect::<Vec<_>>().join(delimiter));
    let is_trimmed = rng.bool();
    for row in 0..rows {
        let mut fields: Vec<_> =
            columns.iter().map(|(_, fields)| fields.get(row).map_or("", String::as_str)).collect();
        while is_trimmed && fields.last() == Some(&"") {
            fields.pop();
        }
        lines.push(fields.join(delimiter));
    }
    Sheet { text: lines.join(rng.choice(["\n", "\r\n"]).unwrap()), is_plain }
}

/// `game` as a list under a title, which may look like a header.
pub fn write_list(game: &Game, rng: &mut Rng) -> Sheet {
    let record = game.to_string();
    let cells: Vec<_> = record.split(' ').skip(1).collect();
    let delimiter = rng.choice([" ", ", ", ",", ";", "\t"]).unwrap();
    let rows: Vec<_> = cells.chunks(rng.usize(1..6)).map(|row| row.join(delimiter)).collect();
    Sheet { text: format!("{}\n{}", rng.choice(TITLES).unwrap(), rows.join("\n")), is_plain: true }
}

/// The columns that hold `moves`, and whether they stand in the order of play.
fn move_columns(moves: &[Move], rng: &mut Rng) -> (Vec<Column>, bool) {
    let (join, is_marked, only_targets) = (rng.choice(JOINS).unwrap(), rng.u8(..4) == 0, rng.u8(..3) == 0);
    let mut written = Vec::new();
    for mv in moves {
        let mark = if is_marked { rng.choice(["", "", "!", "?!"]).unwrap() } else { "" };
        let from =
            if only_targets && !written.is_empty() { String::new() } else { format!("{}{join}", mv.from()) };
        written.push(format!("{from}{}{mark}", mv.to()));
    }
    let origins: Vec<_> = moves.iter().map(|mv| mv.from().to_string()).collect();
    let targets: Vec<_> = moves.iter().map(|mv| mv.to().to_string()).collect();
    let of_seat = |fields: &[String], seat| fields.iter().skip(seat).step_by(2).cloned().collect::<Vec<_>>();
    let ([first, second], [from, to]) = (pick_pair(rng, SEATS), pick_pair(rng, ENDS));
    let columns = match rng.u8(..8) {
        0 | 1 => vec![(first, of_seat(&written, 0)), (second, of_seat(&written, 1))],
        2 => vec![
            (first, of_seat(&origins, 0)),
            (rng.choice([to.as_str(), ""]).unwrap().to_owned(), of_seat(&targets, 0)),
            (second, of_seat(&origins, 1)),
            (to, of_seat(&targets, 1)),
        ],
        3 => vec![(pick(rng, MOVES), written)],
        4 => {
            let lines = moves.iter().map(|mv| mv.lines().steps().to_string()).collect();
            let directions = moves.iter().map(|mv| format!("{:?}", mv.direction())).collect();
            vec![
                (pick(rng, "Cell Casa From"), origins),
                ("Lines".into(), lines),
                ("Direction".into(), directions),
            ]
        }
        5 => return (vec![(to, targets), (from, origins)], false),
        _ => vec![(from, origins), (to, targets)],
    };
    (columns, true)
}

/// Names, times, a table or remarks.
fn extra_column(game: &Game, rows: usize, rng: &mut Rng) -> Column {
    let cell = |rng: &mut Rng| rng.choice(game.rules().cells().collect::<Vec<_>>()).unwrap().to_string();
    let (heading, fields): (_, Vec<_>) = match rng.u8(..5) {
        0 => {
            let names = pick_pair(rng, "Inês/Rui Ana_Sá/Bas Faísca/Zoé R2-D2/Eva");
            ("Player Jogador Name Nome_do_jogador", (0..rows).map(|row| names[row % 2].clone()).collect())
        }
        1 => ("Time Tempo Hora", (0..rows).map(|_| pick(rng, "0:12 19:30 2 45 3s")).collect()),
        2 => ("Table Mesa Sala", vec![if rng.bool() { cell(rng).to_uppercase() } else { "3".into() }; rows]),
        kind => {
            // Only under a heading that says so can a lone cell be told from a move.
            let (heading, remarks) = match kind {
                3 => ("Comment Notes Observações Better", "good ~ ~? try_~ ~_was_better a_classic_trap"),
                _ => ("Why Coach", "good try_~ ~_was_better (not_~) a_classic_trap"),
            };
            let mut remark =
                || if rng.bool() { pick(rng, remarks).replace('~', &cell(rng)) } else { String::new() };
            (heading, (0..rows).map(|_| remark()).collect())
        }
    };
    (pick(rng, heading), fields)
}
