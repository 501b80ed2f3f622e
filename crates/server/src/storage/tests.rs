use serde_json::json;
use sinapsis::rules::RuleSet;

use super::*;
use crate::game::{BySide, Code, LiveGame, Side, TokenHash};

fn new_game() -> LiveGame {
    LiveGame::new(Code::random(None), RuleSet::FAISCA, None, BySide::default())
}

#[test]
fn migrations_run_once_and_all_or_none() {
    let mut connection = Connection::open_in_memory().unwrap();
    let [create, insert] = ["CREATE TABLE t (n)", "INSERT INTO t VALUES (1)"];
    schema::migrate(&mut connection, &[create]).unwrap();
    assert!(schema::migrate(&mut connection, &[create, insert, "NOT SQL"]).is_err());
    schema::migrate(&mut connection, &[create, insert]).unwrap();
    schema::migrate(&mut connection, &[create, insert]).unwrap();
    assert_eq!(connection.query_one("SELECT count(*) FROM t", [], |row| row.get(0)), Ok(1));
    let older = schema::migrate(&mut connection, &[create]).unwrap_err();
    assert!(older.to_string().contains("has version 2, and this server reads up to 1"));
}

#[tokio::test]
async fn a_database_of_version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let dump = include_str!("../../../../tests/data/server-1.sql");
    Connection::open(folder.path().join(FILE_NAME)).unwrap().execute_batch(dump).unwrap();
    let database = Database::open(folder.path()).unwrap();
    assert!(database.uptime() >= 64_000);
    let [StoredGame { game, .. }] = &database.games_with_running_clocks().await.unwrap()[..] else {
        panic!()
    };
    assert_eq!(game.seat_of(TokenHash::of("the first token")), Some(Side::First));
    let shown = json!(game.view(BySide::default(), 64_000));
    assert_eq!([&shown["record"], &shown["players"]["second"]["name"]], ["classic: b2 b3 d3", "Rui"]);
    assert_eq!(shown["clock"], json!({ "first": 296_000, "second": 300_000, "running": "first" }));
    let ended = database.game(Code::parse("CDFHJK").unwrap()).await.unwrap().unwrap().game;
    let shown = json!(ended.view(BySide::default(), 0));
    assert_eq!([&shown["end"]["reason"], &shown["rematch"]["code"]], ["resigned", "MNPQRT"]);
    assert_eq!([&shown["rematch"]["accepted"], &shown["cancelled"]], [true, false]);
}

#[tokio::test]
async fn a_code_that_is_taken_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (database, game) = (Database::open(folder.path()).unwrap(), new_game());
    assert_eq!(database.insert(game.clone(), 1).await, Ok(true));
    assert_eq!(database.insert(game.clone(), 2).await, Ok(false));
    assert_eq!(database.game(game.code().clone()).await.unwrap().unwrap().created, 1);
}

#[tokio::test]
async fn a_change_that_refuses_leaves_nothing_and_fails_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::open(folder.path()).unwrap();
    database.insert(new_game(), 1).await.unwrap();
    let refused = database.write(|writer| {
        writer.run("DELETE FROM games", [])?;
        Err::<(), _>(Refusal::Full.into())
    });
    assert_eq!(tokio::join!(refused, database.insert(new_game(), 1)), (Err(Refusal::Full), Ok(true)));
    assert_eq!((database.count().await, database.is_failing()), (Ok(2), false));
}
