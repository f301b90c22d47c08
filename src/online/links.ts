import type { TextFile } from "../stage/storage.ts";
import { levelFileSchema } from "./answers.ts";
import { Api } from "./api.ts";

/** A run or a level that a server keeps. */
interface ShortLink {
  server: string;
  kind: "run" | "level";
  id: string;
}

/** Reads `SERVER/r/ID` and `SERVER/l/ID`, or `SERVER/#r=ID` and `SERVER/#l=ID`, to which a browser is sent on. */
export function readShortLink(link: string): ShortLink | undefined {
  const [, server, kind, id] = /^(https?:\/\/[^\s#?]+\/)#?([rl])[/=]([a-z0-9]{14})$/.exec(link.trim()) ?? [];
  return server && id ? { server, kind: kind === "r" ? "run" : "level", id } : undefined;
}

/** `game` is given for a level. */
export async function fetchLinked({ server, kind, id }: ShortLink): Promise<TextFile & { game?: string }> {
  const api = new Api(server);
  if (kind === "run") return { name: "Shared run.run.json", text: await api.text("GET", `api/runs/${id}`) };
  const { game, title, text } = await api.call("GET", `api/levels/${id}`, levelFileSchema);
  // With an ending to lose, so that a title with a dot in it stays whole.
  return { name: `${title}.txt`, text, game };
}
