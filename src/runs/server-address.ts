import { Problem } from "../core/problem.ts";

/** A server's address as paths are added to it: with a slash at its end, and no `?` or `#` part. */
export function serverAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new Problem(`"${text}" is not a server's address. Give one such as https://arcade.example.org.`);
  }
  return url.origin + url.pathname.replace(/\/*$/, "/");
}

/** The name of the `meta` element by which a page of the arcade knows its server, whose address it holds. */
export const SERVER_META = "quadcade-server";
