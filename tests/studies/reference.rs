//! The studies of `tests/data/studies.json`.

use serde_json::Value;
use sinapsis::notation::{self, Study};
use sinapsis::rules::{Notes, TreeNode};

fn notes(notes: &Notes) -> Vec<String> {
    let comment = (!notes.comment.is_empty()).then(|| format!("{{{}}}", notes.comment));
    let shapes = notes.shapes.iter().map(|shape| {
        let head = if shape.is_circle() { String::new() } else { shape.to.to_string() };
        format!("<{} {}{head}>", shape.colour.name(), shape.from)
    });
    comment.into_iter().chain(shapes).collect()
}

fn moves(siblings: &[TreeNode]) -> Vec<String> {
    let Some((main, others)) = siblings.split_first() else { return Vec::new() };
    let mv = format!("{}{}", main.mv(), main.notes().glyph.map_or("", |glyph| glyph.symbol()));
    let others = others.chunks(1).map(|other| format!("({})", moves(other).join(" "))).collect();
    [vec![mv], notes(main.notes()), others, moves(main.children())].concat()
}

/// A tree in the spelling of the data's `outlines`.
fn outline(study: &Study) -> Value {
    [notes(study.tree.notes()), moves(study.tree.children())].concat().join(" ").into()
}

#[test]
fn each_gives_its_tree_or_its_error() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/studies.json")).unwrap();
    assert!(cases.len() > 20);
    for case in cases {
        let text = case["text"].as_str().unwrap();
        let read = notation::read_studies(text, None);
        assert_eq!(read.as_ref().err().map(|error| error.code()), case["code"].as_str(), "{text}");
        let Ok(studies) = read else { continue };
        assert_eq!(studies.iter().map(outline).collect::<Value>(), case["outlines"], "{text}");
        for (name, value) in case["tags"].as_object().into_iter().flatten() {
            assert!(studies[0].tags.iter().any(|tag| tag.name == *name && *value == tag.value), "{text}");
        }
        if let Some(record) = case["record"].as_str() {
            assert_eq!(notation::read(text, None).unwrap().to_string(), record);
        }
    }
}
