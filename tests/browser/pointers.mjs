// A mouse, a pen and a finger, driven through the browser's own input pipeline.

/** The middle of a cell on the screen, or `place` itself if it is a point already. */
export async function pointAt(board, place) {
  if (typeof place !== "string") return place;
  const { x, y, width, height } = await board.cell(place).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const STEPS = 5;

/** `kind` is `mouse`, `pen` or `touch`. Events carry the pointer's own clock, so a slow computer makes no hold. */
export async function pointer(board, kind) {
  const session = await board.page.context().newCDPSession(board.page);
  let at;
  let timestamp = Date.now() / 1000;
  const send = (phase) => {
    timestamp += 0.01;
    return kind === "touch"
      ? session.send("Input.dispatchTouchEvent", {
          type: ["touchStart", "touchMove", "touchEnd"][phase],
          touchPoints: phase === 2 ? [] : [at],
          timestamp,
        })
      : session.send("Input.dispatchMouseEvent", {
          type: ["mousePressed", "mouseMoved", "mouseReleased"][phase],
          ...at,
          button: "left",
          buttons: phase === 2 ? 0 : 1,
          clickCount: 1,
          pointerType: kind,
          timestamp,
        });
  };
  const hand = {
    async press(place) {
      at = await pointAt(board, place);
      timestamp = Math.max(timestamp, Date.now() / 1000);
      await send(0);
    },
    rest(seconds) {
      timestamp += seconds;
    },
    async move(place) {
      const [from, to] = [at, await pointAt(board, place)];
      for (let step = 1; step <= STEPS; step++) {
        at = { x: from.x + ((to.x - from.x) * step) / STEPS, y: from.y + ((to.y - from.y) * step) / STEPS };
        await send(1);
      }
    },
    /** It comes to rest first, so that nothing is flung. */
    release() {
      timestamp += 0.2;
      return send(2);
    },
    async drag(from, ...places) {
      await hand.press(from);
      for (const place of places) await hand.move(place);
      await hand.release();
    },
  };
  return hand;
}
