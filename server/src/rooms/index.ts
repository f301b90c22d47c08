import { matchMaker, type Server } from "@colyseus/core";
import type { Routes } from "../http/request.ts";
import type { Services } from "../services.ts";

/** Defines the kinds of room, and adds the routes that make and list them. */
export function addRooms(_colyseus: Server, _routes: Routes, _services: Services): void {
  // A room is made by a route, which checks and counts it. A client of Colyseus may only enter one.
  matchMaker.controller.exposedMethods = ["joinById", "reconnect"];
}
