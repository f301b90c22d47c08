import type { ClientErrorStatusCode, ServerErrorStatusCode } from "hono/utils/http-status";
import { Problem } from "../../src/core/problem.ts";

/** A Problem with an HTTP status. Any other Problem that reaches a route is a 400. */
export class Refusal extends Problem {
  constructor(
    /** Under this name, Colyseus carries it from a room to the client. */
    readonly code: ClientErrorStatusCode | ServerErrorStatusCode,
    message: string,
    /** Seconds until it is worth asking again. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}
