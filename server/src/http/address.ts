import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";

const vouchedFor = new WeakMap<object, string>();

/** For a request that this server makes of itself, on behalf of a visitor over SSH. */
export function countAgainst(request: IncomingMessage, address: string): void {
  vouchedFor.set(request, address);
}

/**
 * What a request's limits are counted under. Each proxy adds its own caller to X-Forwarded-For, so only the last
 * `proxies` entries can be believed. An IPv6 address stands for its /64, all of which one household has.
 */
export function addressOf(request: Pick<IncomingMessage, "headers" | "socket">, proxies: number): string {
  const vouched = vouchedFor.get(request);
  if (vouched) return vouched;
  const { headers, socket } = request;
  const own = socket.remoteAddress ?? "";
  const hops = [...String(headers["x-forwarded-for"] ?? "").split(","), own].map((hop) => hop.trim());
  const text = [hops.at(-1 - proxies) ?? "", own].find((each) => ipaddr.isValid(each));
  if (text === undefined) return "unknown";
  const address = ipaddr.process(text);
  return "parts" in address
    ? `${address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(":")}::/64`
    : address.toString();
}
