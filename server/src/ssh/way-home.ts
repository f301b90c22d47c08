// The two ways in which an arcade uses the network. For a visitor, both lead only to the server that runs it.

import type { Detour } from "../../../src/arcade/platform.ts";
import type { Home } from "./messages.ts";

/** To stand in for the `fetch` of a visitor's thread. */
export function fetchOnlyFrom({ url, own, headers }: Home): typeof fetch {
  const realFetch = fetch;
  return async (wanted, options) => {
    const address = String(wanted);
    if (!address.startsWith(url)) {
      const error = `Over SSH, only links to ${url} open. For a room of this server's, its code is enough.`;
      return Response.json({ error }, { status: 403 });
    }
    return realFetch(`http://${own}/${address.slice(url.length)}`, {
      ...options,
      headers: { ...Object.fromEntries(new Headers(options?.headers)), ...headers },
      redirect: "manual",
    });
  };
}

/** A seat is always asked for here. Its socket goes elsewhere only if the answer names another process of the cluster. */
export function detourTo({ own, processId, headers }: Home): Detour {
  return {
    headers,
    urlBuilder({ protocol, pathname, search, href }): string {
      if (protocol.startsWith("http")) return `http://${own}${pathname.slice(pathname.lastIndexOf("/matchmake/"))}`;
      const start = pathname.lastIndexOf(`/${processId}/`);
      return start < 0 ? href : `ws://${own}${pathname.slice(start)}${search}`;
    },
  };
}
