//! Short ways to run a statement, each of which is compiled once.

use rusqlite::types::FromSql;
use rusqlite::{Connection, Params, Result, Row};

pub trait Sql {
    /// Gives the number of rows changed.
    fn run(&self, sql: &str, params: impl Params) -> Result<usize>;

    /// The first column of the only row.
    fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<T>;

    fn rows<T>(&self, sql: &str, params: impl Params, read: impl FnMut(&Row) -> Result<T>) -> Result<Vec<T>>;
}

impl Sql for Connection {
    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.prepare_cached(sql)?.execute(params)
    }

    fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<T> {
        self.prepare_cached(sql)?.query_one(params, |row| row.get(0))
    }

    fn rows<T>(&self, sql: &str, params: impl Params, read: impl FnMut(&Row) -> Result<T>) -> Result<Vec<T>> {
        self.prepare_cached(sql)?.query_map(params, read)?.collect()
    }
}
