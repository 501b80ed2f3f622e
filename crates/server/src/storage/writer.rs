//! Group commit: the writes that arrive during one sync of the disk share the next.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::{Fault, Uptime};
use crate::refusal::Refusal;

/// It is called once the write is committed, and dropped if that fails.
type Reply = Box<dyn FnOnce()>;
type Write = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Reply> + Send>;

/// Dropping it waits for the writes that are queued, and closes the connection.
pub struct Writer {
    pub is_failing: Arc<AtomicBool>,
    queue: Option<mpsc::Sender<Write>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(mut connection: Connection, uptime: Arc<Uptime>) -> Self {
        let (queue, writes) = mpsc::channel::<Write>();
        let is_failing = Arc::new(AtomicBool::new(false));
        let has_failed = Arc::clone(&is_failing);
        let thread = thread::spawn(move || {
            while let Ok(first) = writes.recv() {
                let outcome =
                    commit(&mut connection, [first].into_iter().chain(writes.try_iter()).collect(), &uptime);
                match (&outcome, has_failed.swap(outcome.is_err(), Ordering::Relaxed)) {
                    (Err(error), false) => tracing::error!(%error, "writes are failing"),
                    (Ok(_), true) => tracing::info!("writes work again"),
                    _ => {}
                }
                outcome.into_iter().flatten().for_each(|reply| reply());
            }
        });
        Self { is_failing, queue: Some(queue), thread: Some(thread) }
    }

    /// A `change` that refuses leaves nothing behind.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (sender, answer) = oneshot::channel();
        let write: Write = Box::new(move |connection| {
            let run = |sql| connection.prepare_cached(sql)?.execute([]);
            run("SAVEPOINT change")?;
            let outcome = match change(connection) {
                Ok(value) => Ok(value),
                Err(Fault::Refused(refusal)) => run("ROLLBACK TO change").map(|_| Err(refusal))?,
                Err(Fault::Sql(error)) => return Err(error),
            };
            run("RELEASE change")?;
            Ok(Box::new(move || drop(sender.send(outcome))))
        });
        if let Some(queue) = &self.queue {
            queue.send(write).ok();
        }
        answer.await.map_err(|_| Refusal::Busy("the server cannot write to its disk"))?
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        self.thread.take().map(JoinHandle::join);
    }
}

fn commit(connection: &mut Connection, writes: Vec<Write>, uptime: &Uptime) -> rusqlite::Result<Vec<Reply>> {
    let transaction = connection.transaction()?;
    let replies = writes.into_iter().map(|write| write(&transaction)).collect::<Result<_, _>>()?;
    transaction.prepare_cached("UPDATE uptime SET millis = ?")?.execute([uptime.now() as i64])?;
    transaction.commit()?;
    Ok(replies)
}
