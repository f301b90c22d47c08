import { ErrorCode, matchMaker, ServerError } from "@colyseus/core";
import * as v from "valibot";
import { Refusal } from "../refusal.ts";
import { atMost, bodyOf, type Routes } from "./request.ts";

function refusalOf({ code, message }: ServerError): Refusal {
  if (code >= 400 && code < 600) return new Refusal(code as Refusal["code"], message);
  const isUnknown = code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID || code === ErrorCode.MATCHMAKE_NO_HANDLER;
  return new Refusal(isUnknown ? 404 : 409, message);
}

/**
 * Where Colyseus's client asks for a seat. Colyseus's own route takes a body of any size, and believes any forwarded
 * address. A room's static `onAuth` gets the caller's address as `ip`, and a Refusal that it throws keeps its status.
 */
export function addMatchmaking(routes: Routes): void {
  routes.post("/matchmake/:method/:room{[\\w-]{1,64}}", atMost(4), async (call) => {
    const { method, room } = call.req.param();
    const options = await bodyOf(call, v.looseObject({}));
    const token = call.req.header("authorization")?.replace(/^Bearer /i, "");
    const caller = { token, headers: call.env.incoming.headers, ip: call.get("address") };
    try {
      return call.json(await matchMaker.controller.invokeMethod(method, room, options, caller));
    } catch (error) {
      throw error instanceof ServerError ? refusalOf(error) : error;
    }
  });
}
