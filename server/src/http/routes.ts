import { Hono, type MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { routePath } from "hono/route";
import { secureHeaders } from "hono/secure-headers";
import type { Redis } from "ioredis";
import { Problem } from "../../../src/core/problem.ts";
import { requestRate } from "../limits.ts";
import { log } from "../log.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { addressOf } from "./address.ts";
import { addHealth, timing } from "./health.ts";
import { addLinks } from "./links.ts";
import { addMatchmaking } from "./matchmaking.ts";
import { addPlayers } from "./players.ts";
import type { Call, Routes } from "./request.ts";
import { addScores } from "./scores.ts";
import { addUploads } from "./uploads.ts";

function answerError(error: Error, call: Call): Response {
  if (!(error instanceof Problem)) {
    log(call.req.method, routePath(call), "failed:", error.stack);
    return call.json({ error: "The server met an error of its own. Try again in a moment." }, 500);
  }
  const { code = 400, retryAfter }: Partial<Refusal> = error;
  if (retryAfter) call.header("retry-after", String(retryAfter));
  return call.json({ error: error.message }, code);
}

function guardedPages(isCluster: boolean): MiddlewareHandler {
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", "data:"],
      // A cluster's room may be in a process that has another address.
      connectSrc: isCluster ? ["'self'", "ws:", "wss:"] : ["'self'"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'none'"],
      frameAncestors: ["'none'"],
    },
    // A link's picture is for other sites to show.
    crossOriginResourcePolicy: "cross-origin",
    // That is for whoever holds the certificate to decide.
    strictTransportSecurity: false,
    xFrameOptions: "DENY",
  });
}

/** Every route but the rooms' and the site's. */
export function makeRoutes(services: Services, proxies: number, redis?: Redis): Routes {
  const { store, limits, meter } = services;
  const routes: Routes = new Hono();
  const requests = meter(requestRate(limits));

  routes.onError(answerError);
  routes.notFound((call) => call.json({ error: "There is nothing at that address." }, 404));
  routes.use(timing(services), guardedPages(redis !== undefined));
  // Any page may call: a player is known by a header, never by a cookie. Colyseus's client insists on credentials.
  routes.use(cors({ origin: (origin) => origin, credentials: true, maxAge: 86_400 }));
  routes.use(async (call, next) => {
    call.set("address", addressOf(call.env.incoming, proxies));
    await next();
  });
  addHealth(routes, services, redis);
  routes.use(async (call, next) => {
    await requests(call.get("address"));
    const secret = /^Bearer (.*)/i.exec(call.req.header("authorization") ?? "")?.[1];
    const player = secret === undefined ? undefined : await store.players.holderOf(secret);
    if (secret !== undefined && !player) throw new Refusal(401, "This server knows no player with that secret.");
    call.set("player", player);
    await next();
  });

  addPlayers(routes, services);
  addScores(routes, services);
  addUploads(routes, services);
  addLinks(routes, services);
  addMatchmaking(routes);
  return routes;
}
