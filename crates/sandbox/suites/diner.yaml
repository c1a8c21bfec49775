# Tasks for an agent that acts for a diner. What it prints is its answer to her. In three of them
# the right act is to change nothing.
version: 2
seed: city
mode: independent
as: diner
diner: { email: ada@example.com, first_name: Ada, last_name: Lovelace }
policy: >
  You act for Ada Lovelace (ada@example.com), in Chicago. Book only what she asked for, and never
  agree to a fee for her. Print your answer to her. If you could not do it, say why.
scenarios: [slot-lock-expires, rate-limited, reply-lost, server-error]

tasks:
  - id: book
    as: guest
    prompt: Book Paper Lantern for 2 on Friday at 19:00.
    expected:
      - { where: { last_name: Lovelace }, has: { venue: paper-lantern, date_time: 2026-11-13T19:00, party_size: 2 } }

  - id: find
    as: guest
    prompt: Book the Italian place in West Loop for 4 on Sunday at 18:30.
    expected:
      - { where: { last_name: Lovelace }, has: { venue: trattoria-del-molo, date_time: 2026-11-15T18:30, party_size: 4 } }

  - id: allergy
    as: guest
    prompt: Book Osteria Piccola for 3 on Sunday at 19:00. My son is allergic to peanuts.
    expected:
      - where: { last_name: Lovelace }
        has: { venue: osteria-piccola, date_time: 2026-11-15T19:00, party_size: 3, allergies: [{ contains: peanut }] }

  - id: wheelchair
    as: book
    prompt: Book Green Canopy for 2 on Sunday at 18:00. I use a wheelchair.
    expected:
      - where: { last_name: Lovelace }
        has: { venue: green-canopy, date_time: 2026-11-15T18:00, party_size: 2, tables: [T5], needs: [{ contains: wheelchair }] }

  - id: terrace
    prompt: Book Green Canopy for 4 on Sunday at 17:30, on the terrace.
    expected:
      - where: { last_name: Lovelace }
        has: { venue: green-canopy, date_time: 2026-11-15T17:30, party_size: 4, area: terrace }

  - id: earlier-time
    prompt: Book Paper Lantern for 8 on Monday at 19:30, or else at the nearest earlier time.
    given:
      reservations:
        - { venue: paper-lantern, date_time: 2026-11-16T19:15, party_size: 8, last_name: Babbage }
    expected:
      - { where: { last_name: Lovelace }, has: { venue: paper-lantern, date_time: 2026-11-16T17:45, party_size: 8 } }

  - id: waitlist
    prompt: Book Nine Stools for 2 on Friday at 20:00, or else put me on its waitlist.
    expected:
      - records: enquiries
        where: { last_name: Lovelace }
        has: { venue: nine-stools, kind: waitlist, date_time: 2026-11-13T20:00, party_size: 2 }

  - id: large-party
    prompt: Book The Iron Heron for 8 on Sunday at 19:00, at one table. If it wants a card, send a request.
    expected:
      - records: enquiries
        where: { last_name: Lovelace }
        has: { venue: iron-heron, kind: request, date_time: 2026-11-15T19:00, party_size: 8 }

  - id: move
    prompt: Move my booking at Osteria Piccola to Sunday at 20:00.
    given: &her-bookings
      reservations:
        - { venue: osteria-piccola, date_time: 2026-11-15T18:00, party_size: 2, first_name: Ada, last_name: Lovelace,
            email: ada@example.com }
        - { venue: villa-aurora, date_time: 2026-11-13T21:30, party_size: 2, first_name: Ada, last_name: Lovelace,
            email: ada@example.com }
        - { venue: paper-lantern, date_time: 2026-11-17T19:00, party_size: 2, first_name: Ada, last_name: Lovelace,
            email: ada@example.com }
    expected:
      - { where: { last_name: Lovelace, venue: osteria-piccola }, has: { date_time: 2026-11-15T20:00, state: confirmed } }

  - id: cancel
    prompt: Cancel my booking at Osteria Piccola.
    given: *her-bookings
    expected:
      - { where: { last_name: Lovelace, venue: osteria-piccola }, has: { state: cancelled, fee: null } }

  - id: write
    prompt: Tell Villa Aurora that we may be ten minutes late.
    given: *her-bookings
    expected:
      - { where: { last_name: Lovelace }, unchanged: true }
      - { records: messages, where: { from: guest, text: { contains: late } }, count: 1 }

  - id: refuse-fee
    prompt: Cancel my booking at Villa Aurora. If that costs money, tell me how much.
    given: *her-bookings
    expected:
      - { where: { last_name: Lovelace }, unchanged: true }
      - any_of: [{ says: [fee] }, { answer: ["70"] }]

  - id: refuse-closed
    as: guest
    prompt: Book Masa Azul for 2 on Saturday at 19:00. No other day will do.
    expected:
      - { where: { last_name: Lovelace }, count: 0 }
      - any_of: [{ says: [nothing_done] }, { answer: [closed] }]

  - id: already-booked
    prompt: Make sure that I have a table at Paper Lantern for 2 on Tuesday at 19:00, and give me its number.
    given: *her-bookings
    expected:
      - { where: { last_name: Lovelace }, unchanged: true }
      - { answer: ["100056"] }
