/** A date such as `2027-02-01`, by default as its day and month. */
export function dayInWords(
  date: string,
  locale: string,
  parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" },
): string {
  return new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

export function shiftDate(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}
