// A day is a UTC date, as 2031-04-09, so it is the same everywhere and always 24 hours long.

const DAY_MS = 24 * 60 * 60 * 1000;

export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function dayAfter(day: string, days = 1): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Rounded up to a minute, as in "16h 05m". */
export function untilTomorrow(): string {
  const minutes = Math.ceil((Date.parse(dayAfter(today())) - Date.now()) / 60_000);
  return `${Math.floor(minutes / 60)}h ${String(minutes % 60).padStart(2, "0")}m`;
}
