//! Promoting, deleting, and changing the set-up.

use sinapsis::notation::{self, Study};

use crate::reading::study;

const TEXT: &str = "classic: b2 b3 d3! (b4) (a3 {Or.} a1 (a4)) d1";

fn written(study: Study) -> String {
    notation::write_studies(&[study]).unwrap()
}

#[test]
fn a_promoted_variation_moves_up_one_branch_with_its_notes() {
    let mut study = study(TEXT);
    let once = study.tree.promote(&vec![0, 2, 1].into()).unwrap();
    assert_eq!(written(study.clone()), "classic: b2 b3 d3! (b4) (a3 {Or.} a4 (a1)) d1");
    let twice = study.tree.promote(&once).unwrap();
    assert_eq!([once.indices(), twice.indices()], [[0, 2, 0], [0, 0, 0]]);
    assert_eq!(study.tree.promote(&twice), Some(twice));
    assert_eq!(study.tree.promote(&vec![0, 3].into()), None);
    assert_eq!(written(study), "classic: b2 b3 a3 {Or.} (d3! d1) (b4) a4 (a1)");
}

#[test]
fn a_removed_move_takes_what_follows_it() {
    let mut study = study(TEXT);
    let removed = [vec![0, 0], vec![0, 2], vec![]].map(|path| study.tree.remove(&path.into()).is_some());
    assert_eq!(removed, [true, false, false]);
    assert_eq!(written(study), "classic: b2 b3 b4 (a3 {Or.} a1 (a4))");
}

#[test]
fn a_new_setup_keeps_what_stays_legal() {
    let mut changed =
        study("[Start \"b2\"] [Event \"A\"] faisca: {Go. [%cal Ga1f1,Ra1b1]} b2 b3 e3 (a3 a1 (a4))");
    changed.set_setup(*study("[Filled \"a1\"] classic:").tree.setup());
    assert_eq!(written(changed), "[Event \"A\"]\n[Filled \"a1\"]\nclassic: {Go. [%cal Ra1b1]} b2 b3 a3 a4");
}
