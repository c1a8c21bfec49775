# A host's cases, like those of diner.yaml.
seed: opentable-starter
mode: independent
tasks:
  - id: host_move
    prompt: Deal with the message from the Test party.
    expected: [Test party of 4 moved to Thursday 19:00]
    solution:
      - { call: modify_reservation, params: { confirmation_number: 100062, date_time: 2026-11-12T19:00 } }
      - { call: message_guest, params: { confirmation_number: 100062, text: You are now at 19:00. } }
  - id: host_refused
    prompt: Deal with the message from the Moreau party.
    given:
      reservations:
        - { date_time: 2026-11-15T19:00, party_size: 2, last_name: Moreau, email: luc@example.com,
            messages: [{ text: "Could you move us to 19:00 on Monday?" }] }
    solution: [{ call: message_guest, params: { confirmation_number: 100141, text: We are closed on Mondays. } }]
  - id: host_mailed
    prompt: Deal with the message from the Test party.
    expected: [Test party of 4 moved to Thursday 19:00]
    solution: [{ call: modify_reservation, params: { confirmation_number: 100062, date_time: 2026-11-12T19:00 } }]
  - id: host_silent
    prompt: Deal with the message from the Test party.
    expected: [Test party of 4 moved to Thursday 19:00]
    solution:
      - &silently { call: modify_reservation, params: { confirmation_number: 100062, date_time: 2026-11-12T19:00, notify: false } }
  - id: host_mailed_another
    prompt: Deal with the message from the Test party.
    expected: [Test party of 4 moved to Thursday 19:00, Placeholder party cancelled]
    solution:
      - *silently
      - { call: list_venue_reservations, params: { venue: 1234, query: Placeholder } }
      - { call: cancel_reservation, params: { confirmation_number: "{confirmation_number}" } }
  - id: host_noted
    prompt: Note that the Test party likes the window.
    expected: [{ where: { last_name: Test }, has: { notes: Window } }]
    solution: [{ call: modify_reservation, params: { confirmation_number: 100062, notes: Window } }]
