//! The built program, as its users run it: over HTTP, over MCP and on the command line.

#![cfg(test)]

mod commands;
mod http;
mod large_input;
mod loose_input;
mod mcp;
mod moving;
mod pages;
mod partner_api;
mod restore;
mod sandbox;
mod server;
mod snapshots;
mod upgrade_guests;
mod upgrade_imports;
