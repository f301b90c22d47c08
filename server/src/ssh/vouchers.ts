// A visitor's arcade calls this server over HTTP like any other. A signed header says whose address those calls count against.

import { createHmac, timingSafeEqual } from "node:crypto";
import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { countAgainst } from "../http/address.ts";

const HEADER = "x-quadcade-visitor";

/** With the host key, which all of a cluster has. */
function signed(address: string, hostKey: string): string {
  return `${address} ${createHmac("sha256", hostKey).update(address).digest("base64url")}`;
}

export function voucherFor(address: string, hostKey: string): Record<string, string> {
  return { [HEADER]: signed(address, hostKey) };
}

export function believeVouchers(http: HttpServer, hostKey: string): void {
  const check = (request: IncomingMessage): void => {
    const voucher = request.headers[HEADER];
    if (typeof voucher !== "string") return;
    const [address = ""] = voucher.split(" ");
    const [given, right] = [Buffer.from(voucher), Buffer.from(signed(address, hostKey))];
    if (given.length === right.length && timingSafeEqual(given, right)) countAgainst(request, address);
  };
  http.prependListener("request", check).prependListener("upgrade", check);
}

/** Where a process reaches its own HTTP server, as HOST:PORT. */
export function ownAddress(http: HttpServer): string {
  const { address, family, port } = http.address() as AddressInfo;
  if (family === "IPv6") return `[${address === "::" ? "::1" : address}]:${port}`;
  return `${address === "0.0.0.0" ? "127.0.0.1" : address}:${port}`;
}
