use serde_json::json;
use sinapsis::rules::RuleSet;
use tempfile::TempDir;

use super::maintenance::{IDLE_MS, LIFETIME_SECONDS};
use super::*;
use crate::game::{BySide, Entrant, Name, Token};

async fn open(folder: &TempDir, max_stored: usize) -> Rooms {
    Rooms::open(Database::open(folder.path()).unwrap().into(), None, max_stored).await.unwrap()
}

async fn create(rooms: &Rooms) -> Result<Code, Refusal> {
    let make = |code| {
        let mut game = LiveGame::new(code, RuleSet::CLASSIC, None, BySide::default());
        game.join(Entrant { name: Name::new("Margarida")?, ..Entrant::default() }, Token::random().hash())?;
        Ok(game)
    };
    Ok(rooms.create(make).await?.read(|game| game.code().clone()))
}

#[tokio::test]
async fn a_game_is_deleted_after_30_days_with_its_names_and_makes_room() {
    let folder = tempfile::tempdir().unwrap();
    let rooms = open(&folder, 1).await;
    let code = create(&rooms).await.unwrap();
    rooms.delete_expired(unix_time() + LIFETIME_SECONDS - 600).await;
    assert!(rooms.find(code.clone()).await.unwrap().is_some());
    assert!(matches!(create(&rooms).await, Err(Refusal::Busy(_))));

    rooms.delete_expired(unix_time() + LIFETIME_SECONDS + 1).await;
    assert!(rooms.find(code).await.unwrap().is_none());
    assert_eq!(rooms.stored(), 0);
    drop(rooms);
    for file in std::fs::read_dir(&folder).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("Margarida"));
    }
}

#[tokio::test]
async fn only_an_idle_game_leaves_memory_and_it_is_found_again() {
    let folder = tempfile::tempdir().unwrap();
    let rooms = open(&folder, 9).await;
    let (idle, watched) = (create(&rooms).await.unwrap(), create(&rooms).await.unwrap());
    let _stream = rooms.find(watched.clone()).await.unwrap();
    rooms.tick(rooms.database.uptime() + IDLE_MS).await;
    assert_eq!(rooms.loaded.lock().keys().collect::<Vec<_>>(), [&watched]);
    assert!(rooms.find(idle).await.unwrap().is_some());
}

#[tokio::test]
async fn listeners_hear_when_a_player_comes_and_goes() {
    let folder = tempfile::tempdir().unwrap();
    let rooms = open(&folder, 9).await;
    let room = rooms.find(create(&rooms).await.unwrap()).await.unwrap().unwrap();
    let mut listener = room.subscribe();
    let mut heard = || {
        let has_changed = listener.borrow_and_update().has_changed();
        has_changed.then(|| json!(rooms.view(&room))["players"]["first"]["online"] == true)
    };
    let address = [127, 0, 0, 1].into();
    room.visit(address, Some(Side::First), 1000);
    assert_eq!(heard(), Some(true));
    room.visit(address, Some(Side::First), 4000);
    rooms.tick(11_999).await;
    assert_eq!(heard(), None);
    rooms.tick(12_000).await;
    assert_eq!(heard(), Some(false));
}

#[tokio::test]
async fn a_change_that_the_disk_refuses_does_not_happen() {
    let folder = tempfile::tempdir().unwrap();
    let rooms = open(&folder, 9).await;
    let room = rooms.find(create(&rooms).await.unwrap()).await.unwrap().unwrap();
    let resign = async || {
        let mut edit = rooms.edit(&room).await?;
        edit.game.resign(Side::First, edit.now)?;
        edit.save(None).await
    };
    let other = rusqlite::Connection::open(folder.path().join("games.sqlite")).unwrap();
    other
        .execute_batch("CREATE TRIGGER full BEFORE UPDATE ON uptime BEGIN SELECT RAISE(FAIL, ''); END")
        .unwrap();
    assert!(matches!(resign().await, Err(Refusal::Busy(_))));
    assert!(matches!(create(&rooms).await, Err(Refusal::Busy(_))));
    assert_eq!((rooms.stored(), rooms.database.count().await), (1, Ok(1)));
    assert!(json!(rooms.view(&room))["end"].is_null());
    assert!(rooms.check_disk().await.is_err());
    rooms.database.beat();
    let stopped = rooms.database.uptime();
    tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    assert_eq!(rooms.database.uptime(), stopped);
    other.execute_batch("DROP TRIGGER full").unwrap();
    assert_eq!(rooms.check_disk().await, Ok(()));
    assert_eq!(resign().await, Ok(()));
    rooms.database.beat();
    tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    assert!(rooms.database.uptime() > stopped);
}
