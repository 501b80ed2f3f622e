//! The server for someone with no terminal. It chooses its own folder and port, and speaks through the browser.

mod browser;
mod folder;
mod options;
mod port;
mod routes;
mod words;

use std::io::{Write, stdout};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use tokio_util::sync::CancellationToken;

use self::folder::{Folder, Memory};
use self::options::LaunchOptions;
use self::routes::Launched;
use crate::announcement::{Address, url};
use crate::serving;

/// Starts the server unless it is running, and opens its page. A failure is shown in the browser too, since a
/// program that was double-clicked has no window, or one that closes as it ends.
#[tokio::main]
pub async fn launch() -> ExitCode {
    let Err(error) = start(LaunchOptions::parse_from(std::env::args_os())).await else {
        return ExitCode::SUCCESS;
    };
    eprintln!("Sinapsis: {error:#}");
    browser::show_once(words::failure_page(&format!("{error:#}"))).await.ok();
    ExitCode::FAILURE
}

async fn start(LaunchOptions { server: options, port }: LaunchOptions) -> anyhow::Result<()> {
    let unusable = || format!("cannot use the folder {}", options.data.display());
    let folder = Folder::create(&options.data).with_context(unusable)?;
    let turn = folder.wait_for_turn().with_context(unusable)?;
    let remembered = folder.recall().with_context(unusable)?;
    let Some(running) = folder.claim().with_context(unusable)? else {
        drop(turn);
        browser::open(&remembered.page);
        return Ok(());
    };
    // On Windows, a click in a console would halt the server at its next line of log.
    serving::start_log(folder.open_log().with_context(unusable)?);

    let wanted = port.or(remembered.port).unwrap_or(port::DEFAULT);
    let listener = port::listen_near(&options.host, wanted)
        .await
        .with_context(|| format!("cannot listen on {}, port {wanted}", options.host))?;
    let address = Address(listener.local_addr()?);
    let page = format!("{}#page=classroom", url(address.local().unwrap_or(address.0)));
    // No browser has stored anything before the first start, so any port will do as the usual one.
    let usual_port = if remembered.port.is_some() && wanted != 0 { wanted } else { address.0.port() };
    let memory = Memory { port: Some(usual_port), page: page.clone(), ..remembered };
    let stopping = CancellationToken::new();
    let launched = Arc::new(Launched::new(folder.clone(), memory.clone(), address, stopping.clone()));

    let serving = async {
        let _stop = stopping.drop_guard_ref();
        serving::serve(
            &options,
            listener,
            |api| launched.extend(api),
            &stopping,
            |_| {
                folder.remember(&memory).with_context(unusable)?;
                drop(turn);
                writeln!(stdout(), "{}", words::window_text(&page)).ok();
                tokio::task::spawn_blocking(move || browser::open(&page));
                Ok(())
            },
        )
        .await
    };
    // A start during the stop has to wait for it, or it would open the page of a server that is ending.
    let (served, turn) = tokio::join!(serving, async {
        stopping.cancelled().await;
        folder.wait_for_turn()
    });
    drop(running);
    drop(turn);
    served
}
