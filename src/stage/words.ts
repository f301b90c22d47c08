/** Anybody's text, without the characters that could steer a terminal or reorder a line. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (char) => (/\s/.test(char) ? " " : "?"));
}

/** Minutes and seconds, as in 4:07. */
export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** With commas between the thousands. */
export function figure(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** As in "red, green and blue". */
export function wordList(items: readonly string[], last: "and" | "or"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join("");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The day of a stored date where the player is, as in 25 Dec 2026; empty if there is none. */
export function dayOf(date: string | undefined): string {
  const [, month, day, year] = new Date(date ?? Number.NaN).toDateString().split(" ");
  return year ? `${Number(day)} ${month} ${year}` : "";
}
