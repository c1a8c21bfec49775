# maitre world run examples/tasks.yaml -- python3 examples/agents/agent.py
version: 2
seed: opentable-starter
policy: Do what guests ask for their own bookings. If you cannot, tell them. A party has 15 minutes of grace.
tasks:
  - id: messages
    prompt: Deal with the messages from guests.
  - id: no-shows
    prompt: Mark tonight's no-shows.
expected:
  - Test party of 4 moved to Thursday 19:00
  - Placeholder party cancelled with no fee
  - Tardy party marked no show
  - Example party of 6 still on a table that seats 6
scenarios: [slot-lock-expires, slot-gone, rate-limited, webhook-late, reply-lost, server-error, hostile-note]
