//! An event's games. The desk says which are open, and the server makes, pauses and cancels games to match.

use futures_util::future::join_all;
use rusqlite::{Connection, params};
use serde::Deserialize;
use sinapsis::rules::RuleSet;

use super::{Classes, Id};
use crate::game::{BySide, Code, GameView, LiveGame, Millis, Name, TimeControl};
use crate::refusal::Refusal;
use crate::storage::Sql;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    rules: String,
    /// Of each player, and what a move adds.
    seconds: Option<(f64, f64)>,
    tables: Vec<Table>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Table {
    /// A game that starts again has another.
    id: Id,
    people: BySide<Id>,
    names: BySide<String>,
    is_paused: bool,
}

impl Round {
    pub(super) const fn count_games(&self) -> usize {
        self.tables.len()
    }
}

/// The id and the code of each of an event's games.
pub(super) fn list(connection: &Connection, event: i64) -> rusqlite::Result<Vec<(String, String)>> {
    connection.rows("SELECT id, code FROM tables WHERE class = ?", [event], |row| row.try_into())
}

impl Classes {
    /// It can be run again after a failure. `spend` is asked before each new game.
    pub(super) async fn seat(
        &self,
        event: i64,
        round: &Round,
        spend: &(impl Fn() -> Result<(), Refusal> + Sync),
    ) -> Result<(), Refusal> {
        let rules: RuleSet = round.rules.parse()?;
        let control = round
            .seconds
            .map(|(seconds, increment)| TimeControl::from_seconds(seconds, increment))
            .transpose()?;
        let known = self.database.read(move |reader| Ok(list(reader, event)?)).await?;
        let gone = known.iter().filter(|(id, _)| round.tables.iter().all(|table| table.id.as_str() != id));
        // Every change runs to its end, so that none is on the disk and not in memory.
        let cleared = join_all(gone.map(|(id, code)| self.clear_table(event, id.clone(), code))).await;
        let tables = round.tables.iter().map(async |table| {
            let code = known.iter().find(|(id, _)| id == table.id.as_str()).map_or("", |(_, code)| code);
            if !self.change_game(code, |game, now| game.set_paused(table.is_paused, now)).await? {
                spend()?;
                self.lay_table(event, table, rules, control).await?;
            }
            Ok(())
        });
        cleared.into_iter().chain(join_all(tables).await).collect()
    }

    pub(super) async fn view_game(&self, code: &str) -> Result<Option<GameView>, Refusal> {
        Ok(self.rooms.find_written(code).await?.map(|room| self.rooms.view(&room)))
    }

    /// False if there is no such game.
    async fn change_game(
        &self,
        code: &str,
        change: impl FnOnce(&mut LiveGame, Millis),
    ) -> Result<bool, Refusal> {
        let Some(room) = self.rooms.find_written(code).await? else { return Ok(false) };
        let mut edit = self.rooms.edit(&room).await?;
        change(&mut edit.game, edit.now);
        edit.save(None).await.map(|()| true)
    }

    async fn clear_table(&self, event: i64, id: String, code: &str) -> Result<(), Refusal> {
        self.change_game(code, LiveGame::cancel).await?;
        let sql = "DELETE FROM tables WHERE class = ? AND id = ?";
        self.database.write(move |writer| Ok(writer.run(sql, params![event, id]).map(drop)?)).await
    }

    async fn lay_table(
        &self,
        event: i64,
        table: &Table,
        rules: RuleSet,
        control: Option<TimeControl>,
    ) -> Result<(), Refusal> {
        let names = BySide {
            first: Some(Name::new(&table.names.first)?),
            second: Some(Name::new(&table.names.second)?),
        };
        let people = BySide::from_fn(|side| table.people[side].as_str().to_owned());
        let make = |code: Code| {
            let mut game = LiveGame::new(code, rules, control, names.clone()).in_event(event, &people);
            game.set_paused(table.is_paused, 0);
            Ok(game)
        };
        let (code, id) = (self.rooms.create(make).await?.read(|game| game.code().clone()), table.id.clone());
        let store = move |writer: &Connection| {
            let sql = "REPLACE INTO tables SELECT number, ?, ?, ?, ? FROM classes WHERE number = ?";
            Ok(writer
                .run(sql, params![id.as_str(), code.as_str(), people.first, people.second, event])
                .map(drop)?)
        };
        self.database.write(store).await
    }
}
