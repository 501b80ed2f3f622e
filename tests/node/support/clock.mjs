/** Stops the clock for the test `t`. Returns what sets it to a local time, such as `2027-03-01T10:00`. */
export function stopClock(t) {
  const RealDate = Date;
  let now;
  t.mock.method(
    globalThis,
    "Date",
    class extends RealDate {
      constructor(...given) {
        super(...(given.length > 0 ? given : [now]));
      }
    },
  );
  t.mock.method(RealDate, "now", () => now);
  return (moment) => (now = RealDate.parse(moment));
}
