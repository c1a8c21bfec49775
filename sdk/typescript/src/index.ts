// Idempotency keys, retries, paging and errors, under the generated actions.

import { Actions } from "./actions.js";
import type { Error as ErrorBody, ErrorCode } from "./types.js";

export type * as types from "./types.js";

const LONGEST_WAIT_SECONDS = 60;

export interface Options {
  /** MAITRE_URL if left out, or else http://127.0.0.1:8080. */
  url?: string | undefined;
  /** A key or a diner's token. MAITRE_API_KEY if left out. Booking needs none. */
  key?: string | undefined;
  /** How often a call is sent again. 3 if left out. */
  retries?: number;
  /** For each attempt. 60 if left out. */
  timeoutSeconds?: number;
}

/** A refusal. `body` has its details, such as the alternatives to a time. */
export class MaitreError extends Error {
  override readonly name = "MaitreError";
  readonly code: ErrorCode;

  constructor(
    readonly status: number,
    readonly body: ErrorBody,
    readonly idempotencyKey: string | undefined,
  ) {
    super(`${body.message} ${body.hint}`);
    this.code = body.code;
  }
}

/** Maitre did not answer. A write may have happened: send it again with `idempotencyKey`. */
export class NoAnswer extends Error {
  override readonly name = "NoAnswer";

  constructor(
    cause: unknown,
    readonly idempotencyKey: string | undefined,
  ) {
    super("Maitre did not answer.", { cause });
  }
}

/** Undefined if the variable is empty, or in a runtime with no environment, such as a browser. */
function environment(name: string): string | undefined {
  const runtime = globalThis as { process?: { env?: Record<string, string | undefined> } };
  return runtime.process?.env?.[name] || undefined;
}

export class Maitre extends Actions {
  readonly #options: Options;

  constructor(options: Options = {}) {
    super();
    const { url = environment("MAITRE_URL"), key = environment("MAITRE_API_KEY") } = options;
    this.#options = { ...options, url, key };
  }

  protected async call<T>(action: string, input: { idempotency_key?: string }, writes: boolean): Promise<T> {
    const key = writes ? input.idempotency_key || crypto.randomUUID() : undefined;
    const body = JSON.stringify({ ...input, idempotency_key: key });
    for (let failures = 1; ; failures++) {
      let error: MaitreError | NoAnswer;
      let asked = 0;
      try {
        const response = await this.#post(action, body);
        asked = Number(response.headers.get("retry-after")) || 0;
        const answer = await response.json();
        if (response.ok) return answer;
        error = answer.error?.code ? new MaitreError(response.status, answer.error, key) : new NoAnswer(response.status, key);
      } catch (cause) {
        error = new NoAnswer(cause, key);
      }
      const isFinal = error instanceof MaitreError && !error.body.retryable;
      if (isFinal || failures > (this.#options.retries ?? 3) || asked > LONGEST_WAIT_SECONDS) throw error;
      const seconds = asked + (0.5 + Math.random() / 2) * Math.min(8, 0.25 * 2 ** failures);
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    }
  }

  #post(action: string, body: string): Promise<Response> {
    const { url = "http://127.0.0.1:8080", key, timeoutSeconds = 60 } = this.#options;
    return fetch(`${url.replace(/\/$/, "")}/api/actions/${action}`, {
      method: "POST",
      body,
      headers: { "content-type": "application/json", ...(key ? { authorization: `Bearer ${key}` } : {}) },
      redirect: "error",
      signal: AbortSignal.timeout(timeoutSeconds * 1000),
    });
  }
}

/** Each page of a list, as in `pages((next) => maitre.searchVenues({ place: "Chicago", ...next }))`. */
export async function* pages<Page extends { next_cursor: string | null }>(
  list: (next: { cursor?: string }) => Promise<Page>,
): AsyncGenerator<Page> {
  let page = await list({});
  yield page;
  while (page.next_cursor) {
    page = await list({ cursor: page.next_cursor });
    yield page;
  }
}
