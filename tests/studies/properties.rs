//! Random studies, and random text.

use fastrand::Rng;
use sinapsis::notation::{self, Study, Tag};
use sinapsis::rules::{Cell, Colour, Game, GameTree, Glyph, Notes, RuleSet, Shape};

/// Parts of studies, which reach far more of the reader than random characters do.
const FRAGMENTS: &str = "b2 b3~d3~a3~a1~b4~1~2)~up~-~:~.~(~)~(a3)~{~}~{é}~[~]~\"~“~”~'~«~\\~\\u0041~\\n~[%cal ~[%csl Ga1]~\
    Gb2b3~%~!~?~‼~#~;~ ~ ~ ~\t~\n~\r~\u{a0}~\u{2028}~\u{85}~\0~\u{feff}~\u{301}~🙂~classic~faisca:~From;To~\
    [A \"b\"]~[Start \"b2\"]~[Filled \"a1\"]~[Tiles \"2-2-1\"]~__proto__";

fn text(rng: &mut Rng, most_parts: usize) -> String {
    let fragments: Vec<&str> = FRAGMENTS.split('~').collect();
    let part = |rng: &mut Rng| match rng.u8(..30) {
        0 => rng.char(..).to_string(),
        _ => fragments[rng.usize(..fragments.len())].to_owned(),
    };
    (0..rng.usize(..=most_parts)).map(|_| part(rng)).collect()
}

fn notes(rng: &mut Rng, rules: RuleSet, is_move: bool) -> Notes {
    let cells: Vec<Cell> = rules.cells().collect();
    let shape = |rng: &mut Rng| {
        let [from, to] = [(); 2].map(|()| cells[rng.usize(..cells.len())]);
        Shape { from, to: if rng.bool() { from } else { to }, colour: rng.choice(Colour::ALL).unwrap() }
    };
    Notes {
        comment_before: String::new(),
        comment: text(rng, 5),
        shapes: (0..rng.usize(..4)).map(|_| shape(rng)).collect(),
        glyph: rng.choice(Glyph::ALL).filter(|_| is_move && rng.bool()),
    }
}

fn study(rng: &mut Rng) -> Study {
    let starts = [
        "classic:",
        "6x6-each-15-15-15:",
        "[Filled \"b2 c3\"] 3x3-shared-4-4-0:",
        "[Start \"c3\"] [Tiles \"2-1-1 0-3-1\"] faisca:",
    ];
    let mut games: Vec<Game> = vec![rng.choice(starts).unwrap().parse().unwrap()];
    let mut tree = GameTree::new(&games[0]);
    for _ in 0..rng.usize(..8) {
        let mut game = games[rng.usize(..games.len())].truncated(rng.usize(..8));
        for _ in 0..rng.usize(..5) {
            let Some(mv) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) else { break };
            game.play(mv.from(), mv.to()).unwrap();
        }
        let path = tree.add(&game).unwrap();
        *tree.notes_mut(&path).unwrap() = notes(rng, game.rules(), !game.moves().is_empty());
        games.push(game);
    }
    let tags = (0..rng.usize(..3)).map(|_| Tag { name: text(rng, 3), value: text(rng, 5) });
    Study {
        tags: tags.filter(|tag| !tag.name.is_empty()).chain(notation::setup_tags(tree.setup())).collect(),
        tree,
    }
}

#[track_caller]
fn assert_reads_back(studies: Vec<Study>) {
    let text = notation::write_studies(&studies).unwrap();
    // A closing line break is no part of the strict grammar, so the importer reads that text.
    for text in [text.clone(), text + "\n"] {
        assert_eq!(notation::read_studies(&text, Some(RuleSet::FAISCA)).as_ref(), Ok(&studies), "{text:?}");
    }
}

#[test]
fn written_studies_read_back() {
    let mut rng = Rng::with_seed(1976);
    for _ in 0..5000 {
        assert_reads_back((0..rng.usize(1..4)).map(|_| study(&mut rng)).collect());
    }
}

#[test]
fn any_text_gives_studies_that_read_back_or_an_error_that_quotes_it() {
    let (mut rng, mut read) = (Rng::with_seed(1976), 0);
    for _ in 0..40_000 {
        let text = rng.choice(["", "b2 b3 ", "classic: b2 b3 d3 ("]).unwrap().to_owned() + &text(&mut rng, 8);
        match notation::read_studies(&text, None) {
            Ok(studies) => {
                let game = (studies.len() == 1).then(|| studies[0].tree.main_game());
                assert_eq!(notation::read(&text, None).ok(), game, "{text:?}");
                assert_reads_back(studies);
                read += 1;
            }
            Err(error) => {
                let quoted = error.text.unwrap();
                assert!(text[error.span.unwrap()].starts_with(quoted.trim_end_matches('…')), "{text:?}");
            }
        }
    }
    assert!(read > 2000, "only {read} texts were studies");
}
