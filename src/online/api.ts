import * as v from "valibot";
import { parseJson } from "../core/json.ts";
import { Problem, within } from "../core/problem.ts";
import { check, words } from "../core/schema.ts";

/** Keys wait while a request is out, so a server that says nothing has to be given up. */
const PATIENCE_SECONDS = { GET: 15, POST: 60, PUT: 15, DELETE: 15 };
type Method = keyof typeof PATIENCE_SECONDS;

/** The server said no, with an HTTP status and a sentence. */
export class Refused extends Problem {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

function reasonIn(text: string): string | undefined {
  try {
    return v.parse(v.object({ error: words(1000) }), JSON.parse(text)).error;
  } catch {
    return undefined;
  }
}

/** One server's HTTP routes, for anybody or for the player whose secret it holds. Every failure is a Problem. */
export class Api {
  constructor(
    /** Ends in a slash. */
    readonly server: string,
    readonly secret?: string,
  ) {}

  /** `path` has no slash in front, as in `api/rooms`. A body that is text goes as it is, and any other as JSON. */
  async call<T>(method: Method, path: string, schema: v.GenericSchema<unknown, T>, body?: object | string): Promise<T> {
    const text = await this.text(method, path, body);
    return within(`The answer from ${this.server} is not a Quadcade server's`, () => check(schema, parseJson(text)));
  }

  async text(method: Method, path: string, body?: object | string): Promise<string> {
    const { status, text } = await this.exchange(method, path, body).catch((error: Error) => {
      const cause = error.name === "TimeoutError" ? "does not answer" : "cannot be reached";
      throw new Problem(`The server at ${this.server} ${cause}.`);
    });
    if (status < 300) return text;
    throw new Refused(status, reasonIn(text) ?? `The server at ${this.server} answered with error ${status}.`);
  }

  private async exchange(
    method: Method,
    path: string,
    body?: object | string,
  ): Promise<{ status: number; text: string }> {
    const response = await fetch(this.server + path, {
      method,
      headers: {
        ...(body !== undefined && { "content-type": "application/json" }),
        ...(this.secret && { authorization: `Bearer ${this.secret}` }),
      },
      body: typeof body === "object" ? JSON.stringify(body) : body,
      // Nothing goes to a server that the player has not named.
      redirect: "manual",
      signal: AbortSignal.timeout(1000 * PATIENCE_SECONDS[method]),
    });
    // A browser hides a redirect behind the status 0.
    return { status: response.status || 302, text: await response.text() };
  }
}
