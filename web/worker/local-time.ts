/** The host's wall-clock time, as the X16 counts it: with no time zone. */
export function localTime(): number {
  const now = new Date();
  return now.getTime() - now.getTimezoneOffset() * 60_000;
}
