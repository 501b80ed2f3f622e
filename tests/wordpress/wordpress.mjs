// Debian's WordPress in a temporary folder, with a database and a clock of its own, on loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { which } from "../../scripts/shell.mjs";
import { freePort } from "../free-port.mjs";

export const PASSWORD = "a long password for tests";

async function until(isReady) {
  for (let tries = 0; !(await isReady()); tries++) {
    if (tries > 600) throw new Error("WordPress did not start");
    await sleep(100);
  }
}

export async function startWordPress() {
  const folder = mkdtempSync(join(tmpdir(), "wordpress-"));
  const [root, socket, clock, log] = ["site", "socket", "clock", "log"].map((name) => join(folder, name));
  const url = `http://127.0.0.1:${await freePort()}/`;
  const database = [
    "--no-defaults",
    `--datadir=${folder}/data`,
    `--user=${userInfo().username}`,
    // A server that starts deletes the temporary tables that it finds there, another's too.
    `--tmpdir=${folder}`,
    "--innodb-flush-log-at-trx-commit=0",
  ];
  execFileSync("mariadb-install-db", database, { stdio: "pipe" });
  const start = (program, args, env) =>
    spawn(program, args, { detached: true, stdio: "ignore", env: { ...process.env, ...env } });
  const running = [
    start(which("mariadbd", "/usr/sbin/mariadbd"), [
      ...database,
      `--socket=${socket}`,
      "--skip-networking",
      "--skip-grant-tables",
    ]),
  ];
  execFileSync("cp", ["-rL", "/usr/share/wordpress", root]);
  const constants = {
    DB_NAME: "test",
    DB_USER: "root",
    DB_PASSWORD: "",
    DB_HOST: `localhost:${socket}`,
    DB_CHARSET: "utf8",
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    FS_METHOD: "direct",
    WP_DEBUG: true,
    WP_DEBUG_DISPLAY: false,
    WP_DEBUG_LOG: log,
  };
  const defines = Object.entries(constants).map(
    ([name, value]) => `define("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(
    join(root, "wp-config.php"),
    `<?php ${defines.join("")} $table_prefix = "wp_"; require __DIR__ . "/wp-settings.php";`,
  );
  writeFileSync(clock, "+0");
  writeFileSync(log, "");
  // The wrapper's own setting is dropped, so that the time is read from the file.
  const timed = [
    "-f",
    "+0",
    "env",
    "-u",
    "FAKETIME",
    `FAKETIME_TIMESTAMP_FILE=${clock}`,
    "FAKETIME_NO_CACHE=1",
    "php",
  ];
  running.push(
    start("faketime", [...timed, "-d", "sendmail_path=true", "-S", new URL(url).host, "-t", root], {
      PHP_CLI_SERVER_WORKERS: "3",
    }),
  );
  await until(async () => existsSync(socket) && (await fetch(`${url}readme.html`).catch(() => null))?.ok);
  const form = {
    weblog_title: "The club",
    user_name: "volunteer",
    admin_password: PASSWORD,
    admin_password2: PASSWORD,
    admin_email: "volunteer@club.example",
  };
  await fetch(`${url}wp-admin/install.php?step=2`, { method: "POST", body: new URLSearchParams(form) });

  /** Runs PHP inside WordPress, for what is no part of the plug-in, and gives the value of its last expression. */
  const php = (expression) =>
    JSON.parse(
      execFileSync(
        "faketime",
        [...timed, "-r", `require "${root}/wp-load.php"; echo json_encode(${expression});`],
        {
          encoding: "utf8",
        },
      ),
    );
  const author = `wp_insert_user(["user_login" => "author", "user_pass" => "${PASSWORD}", "role" => "author"])`;
  // WordPress takes avatars, and the editor's welcome, from other hosts.
  const withoutWelcome = (user) =>
    `update_user_meta(${user}, "wp_persisted_preferences", ["core/edit-post" => ["welcomeGuide" => false]])`;
  php(`[update_option("show_avatars", 0), ${withoutWelcome(1)}, ${withoutWelcome(author)}]`);
  return {
    url,
    root,
    php,
    /** Puts the server's clock at that moment, from which it runs on. */
    setTime: (moment) => writeFileSync(clock, `+${Math.round((Date.parse(moment) - Date.now()) / 1000)}`),
    /** What PHP has logged about the plug-in. */
    faults: () =>
      readFileSync(log, "utf8")
        .split("\n")
        .filter((line) => /sinapsis/i.test(line)),
    async stop() {
      for (const { pid } of running) process.kill(-pid, "SIGKILL");
      await Promise.all(running.map((child) => once(child, "exit")));
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
