import { createHash, randomInt } from "node:crypto";

/** Without 0, 1, i, l and o, which are misread. */
const LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";

/** Each letter is just under five bits. */
export function randomLetters(length: number): string {
  return Array.from({ length }, () => LETTERS[randomInt(LETTERS.length)]).join("");
}

/** Of a player, a run or a level. At 69 bits, a link that has not been shared cannot be found. */
export function newId(): string {
  return randomLetters(14);
}

/** A secret is too long to guess, so its hash need not be slow or salted. */
export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}
