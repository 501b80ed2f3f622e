//! What the launcher's page asks of it.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::Json;
use axum::extract::{ConnectInfo, Request};
use axum::middleware::map_request;
use axum::routing::{get, post};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::folder::{Folder, Memory};
use crate::announcement::Address;
use crate::http::{OwnComputer, Routes};
use crate::refusal::Refusal;

pub struct Launched {
    folder: Folder,
    memory: Mutex<Memory>,
    /// The addresses that were remembered when it started.
    earlier: Vec<IpAddr>,
    /// Whether another device has made a request, which shows that no firewall is in the way.
    is_reached: AtomicBool,
    address: Address,
    stopping: CancellationToken,
}

impl Launched {
    pub fn new(folder: Folder, memory: Memory, address: Address, stopping: CancellationToken) -> Self {
        let (earlier, is_reached) = (memory.addresses.clone(), AtomicBool::new(false));
        Self { folder, memory: Mutex::new(memory), earlier, is_reached, address, stopping }
    }

    pub fn extend(self: Arc<Self>, api: Routes) -> Routes {
        let [noting, showing, keeping, stopping] = [(); 4].map(|()| Arc::clone(&self));
        let note = move |ConnectInfo(peer): ConnectInfo<SocketAddr>, request: Request| {
            noting.note_visit(peer.ip());
            std::future::ready(request)
        };
        let show = async move |_: OwnComputer| showing.status();
        let keep_port = async move |_: OwnComputer| {
            keeping.change(|memory| memory.port = Some(keeping.address.0.port())).map(Json)
        };
        let stop = async move |_: OwnComputer| {
            stopping.stopping.cancel();
            Json(())
        };
        api.layer(map_request(note))
            .route("/launcher", get(show))
            .route("/launcher/keep-port", post(keep_port))
            .route("/launcher/stop", post(stop))
    }

    /// This computer's address is remembered once a device has used it, so a trial at home leaves none.
    fn note_visit(&self, peer: IpAddr) {
        if peer.to_canonical().is_loopback() || self.is_reached.load(Ordering::Relaxed) {
            return;
        }
        let current = self.address.network_ips();
        if !current.contains(&peer) && !self.is_reached.swap(true, Ordering::Relaxed) {
            let remember = |memory: &mut Memory| {
                memory.addresses.retain(|ip| !current.contains(ip));
                memory.addresses.extend(&current);
            };
            self.change(remember).ok();
        }
    }

    fn status(&self) -> Json<Value> {
        let current = self.address.network_ips();
        let usual_port = self.memory.lock().port.filter(|&port| port != self.address.0.port());
        Json(json!({
            "folder": self.folder.path().to_string_lossy(),
            "isReached": self.is_reached.load(Ordering::Relaxed),
            "takenPort": usual_port,
            "earlierHost": current.first().and_then(|&ip| replaced(&self.earlier, ip)),
        }))
    }

    fn change(&self, edit: impl FnOnce(&mut Memory)) -> Result<(), Refusal> {
        let mut memory = self.memory.lock();
        let mut changed = memory.clone();
        edit(&mut changed);
        self.folder.remember(&changed).map_err(|_| Refusal::Busy("the server cannot write to its disk"))?;
        *memory = changed;
        Ok(())
    }
}

/// If `current` is new, the earlier address that is most like it, and so the likeliest to be of the same network.
fn replaced(earlier: &[IpAddr], current: IpAddr) -> Option<IpAddr> {
    let shared_bits = |ip: &IpAddr| match (ip, current) {
        (IpAddr::V4(ip), IpAddr::V4(current)) => (ip.to_bits() ^ current.to_bits()).leading_zeros().min(24),
        _ => 0,
    };
    earlier.iter().copied().max_by_key(shared_bits).filter(|_| !earlier.contains(&current))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_that_a_tablet_has_used_is_missed_at_a_later_start() {
        let data = tempfile::tempdir().unwrap();
        let folder = Folder::create(data.path()).unwrap();
        let start_at = |address: &str| {
            let address = Address(address.parse().unwrap());
            Launched::new(folder.clone(), folder.recall().unwrap(), address, CancellationToken::new())
        };
        let first_week = start_at("192.168.1.20:7654");
        for (peer, is_reached) in [("127.0.0.1", false), ("192.168.1.20", false), ("192.168.1.57", true)] {
            first_week.note_visit(peer.parse().unwrap());
            assert_eq!(first_week.status()["isReached"], is_reached);
        }
        assert_eq!(start_at("192.168.1.20:7654").status()["earlierHost"], Value::Null);
        assert_eq!(start_at("192.168.1.21:7654").status()["earlierHost"], "192.168.1.20");
    }

    #[test]
    fn a_new_address_is_told_with_the_latest_one_of_its_network() {
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        let earlier = ["192.168.1.20", "192.168.1.99", "10.0.0.7"].map(ip);
        assert_eq!(replaced(&earlier, ip("192.168.1.21")), Some(ip("192.168.1.99")));
        assert_eq!(replaced(&earlier, ip("192.168.1.20")), None);
        assert_eq!(replaced(&[], ip("192.168.1.20")), None);
    }
}
