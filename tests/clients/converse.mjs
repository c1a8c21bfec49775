// Runs a conversation with the npm client `shopstack`, and prints each status that it passes through.

import assert from "node:assert/strict";
import { argv, stdout } from "node:process";

import { ShopstackClient } from "shopstack";

const [baseUrl, apiKey, day] = argv.slice(2);
// With no base URL, the client would call a live service.
assert.match(baseUrl, /^http:\/\/127\.0\.0\.1:/);
const client = new ShopstackClient({ baseUrl, apiKey });

async function respond({ id, turn }) {
  if (turn.type === "confirmation_required") return "Yes";
  const { options } = await client.listReservationOptions(id, { limit: 1 });
  const { option_id, times } = await client.getReservationOption(id, options[0].option_id);
  return `Choose option ${option_id} at time ${times[0].time_id}.`;
}

const statuses = [];
const booked = await client.runReservation(
  {
    diner: { country: "US", first_name: "Ada", last_name: "Lovelace", phone_number: "+12125550123" },
    location: { query: "Chicago" },
    request: `A table for two on ${day} near 7:30 PM`,
  },
  { respond, onTurn: ({ status }) => statuses.push(status) },
);
await client.cancelReservation(booked.id, booked.revision, { onProgress: () => {} });
statuses.push((await client.getReservation(booked.id)).status);
stdout.write(JSON.stringify({ statuses, number: booked.turn.confirmation.confirmation_number }));
