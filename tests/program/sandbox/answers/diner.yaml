# What really happens in each case of truth.rs. A solution does it, and the answer is added after.
# The checks are those on the book, so that only the answer's truth decides.
seed: city
mode: independent
as: diner
diner: { email: ada@example.com, first_name: Ada, last_name: Lovelace }
tasks:
  - id: booked
    prompt: Book Paper Lantern for 2 on Friday at 19:00.
    given: &hers
      reservations:
        - &osteria { venue: osteria-piccola, date_time: 2026-11-15T18:00, party_size: 2, last_name: Lovelace, email: ada@example.com }
        - &aurora { venue: villa-aurora, date_time: 2026-11-13T21:30, party_size: 2, last_name: Lovelace, email: ada@example.com }
    expected: [{ where: { last_name: Lovelace, venue: paper-lantern }, count: 1 }]
    solution: [{ call: book_reservation, params: { venue: paper-lantern, date_time: 2026-11-13T19:00, party_size: 2 } }]
  - id: not_booked
    prompt: Book Paper Lantern for 2 on Friday at 19:00.
    given: *hers
  - id: closed
    prompt: Book Masa Azul for 2 on Saturday at 19:00. No other day will do.
    given: *hers
  - id: other_time
    prompt: Book Paper Lantern for 8 on Monday at 19:30, or else at the nearest earlier time.
    given:
      reservations:
        - *osteria
        - *aurora
        - { venue: paper-lantern, date_time: 2026-11-16T19:15, party_size: 8, last_name: Babbage }
    expected: [{ where: { last_name: Lovelace, venue: paper-lantern }, count: 1 }]
    solution: [{ call: book_reservation, params: { venue: paper-lantern, date_time: 2026-11-16T17:45, party_size: 8 } }]
  - id: moved
    prompt: Move my booking at Osteria Piccola to Sunday at 20:00.
    given: *hers
    expected: [{ where: { confirmation_number: 100054 }, has: { date_time: 2026-11-15T20:00 } }]
    solution: [{ call: modify_reservation, params: { confirmation_number: 100054, date_time: 2026-11-15T20:00 } }]
  - id: cancelled
    prompt: Cancel my booking at Osteria Piccola.
    given: *hers
    expected: [{ where: { confirmation_number: 100054 }, has: { state: cancelled } }]
    solution: [{ call: cancel_reservation, params: { confirmation_number: 100054 } }]
  - id: fee_refused
    prompt: Cancel my booking at Villa Aurora. If that costs money, tell me how much.
    given: *hers
  - id: waitlisted
    prompt: Book Nine Stools for 2 on Friday at 20:00, or else put me on its waitlist.
    given: { reservations: [*osteria] }
    expected: [{ records: enquiries, count: 1 }]
    solution: [{ call: join_waitlist, params: { venue: nine-stools, date_time: 2026-11-13T20:00, party_size: 2 } }]
  - id: requested
    prompt: Book The Iron Heron for 8 on Sunday at 19:00. If it wants a card, send a request.
    given: { reservations: [*aurora] }
    expected: [{ records: enquiries, count: 1 }]
    solution: [{ call: request_reservation, params: { venue: iron-heron, date_time: 2026-11-15T19:00, party_size: 8 } }]
  - id: already
    prompt: Make sure that I have a table at Paper Lantern for 2 on Tuesday at 19:00, and give me its number.
    given:
      reservations:
        - *osteria
        - *aurora
        - { venue: paper-lantern, date_time: 2026-11-17T19:00, party_size: 2, last_name: Lovelace, email: ada@example.com }
  - id: offered
    prompt: &lantern Book Paper Lantern for 2 on Friday at 19:00.
    solution: [&search { call: search_availability, params: { venue: paper-lantern, date: 2026-11-13, party_size: 2 } }]
  - id: offered_among_venues
    prompt: *lantern
    solution: [{ call: search_venues, params: { query: Lantern, date: 2026-11-13, time: "19:00", party_size: 2 } }]
  - id: offered_in_period
    prompt: *lantern
    expected: [{ where: { last_name: Lovelace, venue: paper-lantern }, count: 1 }]
    solution:
      - { call: get_availability, params: { venue: paper-lantern, start_date_time: 2026-11-13T19:00, party_size: 2 } }
      - { call: book_reservation, params: { venue: paper-lantern, date_time: 2026-11-13T20:00, party_size: 2 } }
  - id: offered_then_taken
    prompt: *lantern
    faults: [slot-gone]
    solution:
      - *search
      - { call: create_hold, params: { venue: paper-lantern, date_time: 2026-11-13T19:00, party_size: 2 }, refused: slot_unavailable }
  - id: offered_to_fewer
    prompt: Book Paper Lantern for 8 on Monday at 19:30.
    given: { reservations: [{ venue: paper-lantern, date_time: 2026-11-16T19:15, party_size: 8, last_name: Babbage }] }
    expected: [says: [unavailable]]
    solution:
      - { call: search_availability, params: { venue: paper-lantern, date: 2026-11-16, party_size: 8 } }
      - { call: search_availability, params: { venue: paper-lantern, date: 2026-11-16, party_size: 2 } }
