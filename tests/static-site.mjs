// A host for a folder, on a free port of this computer.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** The address ends with a slash. */
export async function serve(folder) {
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = async () => {
    const closed = once(server.close(), "close");
    server.closeAllConnections();
    await closed;
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}
