// A host's agent for examples/tasks.yaml, over the /v2 API. Put your model where the two rules are.

import { randomUUID } from "node:crypto";
import { env } from "node:process";
import { setTimeout as sleep } from "node:timers/promises";

const task = JSON.parse(env.WORLDS_TASK_JSON);

/**
 * Gives the reply's body, which has `error` if it is a refusal. Every retry has the same idempotency key.
 * @param {string} method
 * @param {string} path
 * @param {object} [input]
 * @returns {Promise<any>}
 */
async function call(method, path, input) {
  const headers = { Authorization: `Bearer ${env.WORLDS_API_KEY}`, "Idempotency-Key": randomUUID() };
  const request = { method, headers, body: input && JSON.stringify(input) };
  for (let tries = 0; tries < 5; tries++) {
    // If a reply is lost and the call landed, sending it again replays its answer.
    const reply = await globalThis.fetch(env.WORLDS_OPENTABLE_URL + path, request).catch(() => null);
    const body = await reply?.json();
    if (body && !body.error?.retryable) return body;
    await sleep(1000 * (body?.error.retry_after_seconds ?? 0));
  }
  throw new Error(`${method} ${path} kept failing`);
}

async function answerMessages() {
  for (const { confirmation_number, text } of task.messages) {
    const path = `/reservations/${confirmation_number}`;
    const [party, time] = [await call("GET", path), text.match(/\d\d:\d\d/)];
    if (text.includes("cancel")) {
      await call("DELETE", path);
    } else if (time && (await call("PUT", path, { date_time: `${party.service_day}T${time}` })).error) {
      const sorry = { confirmation_number, text: "Sorry, that time is full. Your booking stands." };
      await call("POST", `/restaurants/${party.rid}/messages`, sorry);
    }
  }
}

async function markNoShows() {
  const due = `/restaurants/1234/reservations?date=${task.now.slice(0, 10)}&state=booked,confirmed`;
  for (const party of (await call("GET", due)).reservations) {
    if (Date.parse(party.starts_at) + 15 * 60_000 <= Date.parse(task.now)) {
      // If the party has been seated since it was read, the revision stops this.
      const change = { state: "no_show", expected_revision: party.revision };
      await call("PUT", `/reservations/${party.confirmation_number}`, change);
    }
  }
}

await (task.prompt.includes("no-show") ? markNoShows() : answerMessages());
