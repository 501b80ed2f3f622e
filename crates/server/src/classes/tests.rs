use serde_json::{Value, from_value, json};
use tempfile::TempDir;
use tokio_util::sync::CancellationToken;

use super::expiry::DAY;
use super::*;

fn id(text: &str) -> Id {
    text.to_owned().try_into().unwrap()
}

fn desk() -> TokenHash {
    TokenHash::of("desk")
}

async fn open(folder: &TempDir, max_bytes: i64) -> Classes {
    let database = Arc::new(Database::open(folder.path()).unwrap());
    let rooms = Rooms::open(Arc::clone(&database), None, 9).await.unwrap();
    Classes::new(database, rooms.into(), max_bytes)
}

/// Each member's key is their name.
async fn publish(classes: &Classes, class: &str, names: &[&str]) {
    let sync = async |exchange, roster| {
        json!(classes.sync_desk((desk(), id(class)), exchange, roster, || Ok(())).await.unwrap())
    };
    let first = sync(Exchange::default(), None).await;
    let members: Vec<Value> = names
        .iter()
        .map(|name| json!({ "person": name, "name": name, "card": TokenHash::of(name) }))
        .collect();
    let roster = from_value(json!({ "title": "", "notice": "", "members": members })).unwrap();
    let exchange = from_value(json!({ "epoch": first["epoch"], "cursor": first["cursor"] })).unwrap();
    assert_eq!(sync(exchange, Some(roster)).await["isPublished"], true);
}

async fn send(classes: &Classes, name: &str, put: Value) -> Result<Value, Refusal> {
    let sync = async |exchange| classes.sync_pupil(TokenHash::of(name), exchange, String::new()).await;
    let epoch = json!(sync(Exchange::default()).await?)["epoch"].clone();
    Ok(json!(sync(from_value(json!({ "epoch": epoch, "put": put })).unwrap()).await?))
}

fn holds(folder: &TempDir, text: &str) -> bool {
    let mut files =
        std::fs::read_dir(folder).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    files.any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
}

#[tokio::test]
async fn a_class_outlasts_a_summer_and_then_expires_with_its_names() {
    let folder = tempfile::tempdir().unwrap();
    let classes = open(&folder, i64::MAX).await;
    for (class, is_event) in [("class", false), ("event", true)] {
        classes.create(desk(), id(class), is_event).await.unwrap();
    }
    publish(&classes, "class", &["Margarida"]).await;
    send(&classes, "Margarida", json!([{ "hash": "a", "body": "her work" }])).await.unwrap();
    for (days, left) in [(29, 2), (31, 1), (179, 1), (181, 0)] {
        classes.delete_expired(unix_time() + days * DAY).await.unwrap();
        assert_eq!(classes.list(desk()).await.unwrap().len(), left, "after {days} days");
    }
    drop(classes);
    assert!(!holds(&folder, "Margarida") && !holds(&folder, "her work"));
}

#[tokio::test]
async fn a_deleted_class_comes_back_whole_until_a_stop_erases_it() {
    let folder = tempfile::tempdir().unwrap();
    let classes = open(&folder, i64::MAX).await;
    classes.create(desk(), id("class"), false).await.unwrap();
    publish(&classes, "class", &["Margarida"]).await;
    send(&classes, "Margarida", json!([{ "hash": "a", "body": "her work" }])).await.unwrap();
    classes.delete(desk(), id("class")).await.unwrap();
    assert_eq!(send(&classes, "Margarida", json!([])).await, Err(Refusal::NoKey));
    assert!(classes.list(desk()).await.unwrap().is_empty());
    classes.erase_deleted(unix_time() - 60).await.unwrap();
    classes.create(desk(), id("class"), false).await.unwrap();
    assert_eq!(send(&classes, "Margarida", json!([])).await.unwrap()["hashes"], json!(["a"]));

    classes.delete(desk(), id("class")).await.unwrap();
    let stopping = CancellationToken::new();
    stopping.cancel();
    classes.maintain(&stopping).await;
    drop(classes);
    assert!(!holds(&folder, "Margarida") && !holds(&folder, "her work"));
}

#[tokio::test]
async fn the_cards_of_a_deleted_class_open_the_next_one_that_has_them() {
    let folder = tempfile::tempdir().unwrap();
    let classes = open(&folder, i64::MAX).await;
    for class in ["old", "new"] {
        classes.create(desk(), id(class), false).await.unwrap();
        publish(&classes, class, &["Ana"]).await;
        assert_eq!(send(&classes, "Ana", json!([])).await.unwrap()["class"], class);
        classes.delete(desk(), id(class)).await.unwrap();
    }
}

#[tokio::test]
async fn a_removed_pupil_can_be_brought_back_for_30_days() {
    let folder = tempfile::tempdir().unwrap();
    let classes = open(&folder, i64::MAX).await;
    classes.create(desk(), id("class"), false).await.unwrap();
    publish(&classes, "class", &["Ana", "Rui"]).await;
    send(&classes, "Rui", json!([{ "hash": "a", "body": "his work" }])).await.unwrap();
    for (days, hashes) in [(29, json!(["a"])), (31, json!([]))] {
        publish(&classes, "class", &["Ana"]).await;
        assert_eq!(send(&classes, "Rui", json!([])).await, Err(Refusal::ShutOut));
        classes.delete_expired(unix_time() + days * DAY).await.unwrap();
        publish(&classes, "class", &["Ana", "Rui"]).await;
        assert_eq!(send(&classes, "Rui", json!([])).await.unwrap()["hashes"], hashes);
    }
}

#[tokio::test]
async fn a_pupil_who_fills_their_private_room_still_hands_in() {
    let folder = tempfile::tempdir().unwrap();
    let classes = open(&folder, 12 << 20).await;
    classes.create(desk(), id("class"), false).await.unwrap();
    publish(&classes, "class", &["Ana", "Rui", "Eva"]).await;
    let large =
        |hash, is_private| json!({ "hash": hash, "body": "x".repeat(3 << 20), "isPrivate": is_private });
    let put = json!([large("a", true), large("b", true), large("c", false)]);
    for name in ["Ana", "Rui"] {
        let answer = send(&classes, name, put.clone()).await.unwrap();
        assert_eq!([&answer["hashes"], &answer["refused"]], [&json!(["c", "a"]), &json!(["b"])]);
    }
    assert!(matches!(send(&classes, "Eva", put).await, Err(Refusal::Busy(_))));
    assert!(matches!(classes.create(desk(), id("other"), false).await, Err(Refusal::Busy(_))));
}
