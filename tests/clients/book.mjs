// Books a table in three calls with the official TypeScript MCP client, and prints the booking.
// The client checks each result, refusals too, against the tool's output schema.

import assert from "node:assert/strict";
import { argv, stdout } from "node:process";
import { URL } from "node:url";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [url, date] = argv.slice(2);
const client = new Client({ name: "test", version: "1" });
await client.connect(new StreamableHTTPClientTransport(new URL(url)));
await client.listTools();

const call = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;

const party = { venue: "juniper-room", party_size: 2 };
const { slots } = await call("search_availability", { ...party, date });
const { hold_id } = await call("create_hold", { ...party, date_time: slots[0].date_time });
const guest = { hold_id, first_name: "Ada", last_name: "Lovelace", email: "ada@example.com" };
const booked = await call("book_reservation", guest);

assert.equal((await call("book_reservation", guest)).error.code, "hold_expired");
await client.close();
stdout.write(JSON.stringify(booked));
