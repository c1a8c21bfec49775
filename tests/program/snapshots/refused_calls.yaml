# Calls for the snapshot of error bodies, in order. Each is a caller, an operation and its input.
# Those that succeed only prepare the ones after them.
seed:
  now: 2026-11-12T18:20
  venues:
    - key: v
      name: V
      timezone: America/New_York
      address: { country: US }
      booking: { window_days: 30, notice_minutes: 60 }
      tables:
        - { id: T1, max: 4, area: main }
        - { id: T2, min: 5, max: 8, area: main }
        - { id: T3, max: 2, area: patio, online: false }
      shifts:
        - first_seating: "17:00"
          last_seating: "22:00"
          max_covers: 14
          max_covers_per_interval: 8
          turn_times: [{ up_to: 8, minutes: 90 }]
          restrictions: [{ from: "22:00", members_only: club }, { from_party_size: 8, request_only: true }]
      closures: [{ from: 2026-11-20, to: 2026-11-20 }]
      memberships: [{ id: club, name: Club }]
      cancellation: { free_until_hours: 24, from_party_size: 3, fee_per_person: 20 }
      no_show: { grace_minutes: 15, card_from_party_size: 7, fee_per_person: 25 }
      upgrade_categories:
        - { id: cakes, name: Cakes, upgrades: [{ id: cake, name: Cake, price: 30, prepaid: true }] }

calls:
  # Who may call.
  - [guest, get_service, { venue: v }]
  - [guest, get_profile, {}]
  - [host, get_profile, {}]
  - [guest, no_such_action, {}]
  - [guest, book_reservation, { venue: v, override: true }]

  # Values.
  - [guest, get_venue, {}]
  - [guest, get_venue, { venue: w }]
  - [guest, get_venue, { venue: v, surprise: 1 }]
  - [guest, get_venue, { venue: "not a key!" }]
  - [guest, search_availability, { venue: v, date: tomorrow, party_size: 2 }]
  - [guest, search_availability, { venue: v, date: 2026-02-30, party_size: 2 }]
  - [guest, search_availability, { venue: v, date: 2026-11-13, party_size: 0 }]
  - [guest, search_availability, { venue: v, date: 2026-11-13, party_size: two }]
  - [guest, search_availability, { venue: v, date: 2026-11-13, party_size: 2, time: "25:00" }]
  - [guest, search_availability, { venue: v, date: 2026-11-13, party_size: 2, area: roof }]
  - [guest, create_hold, { venue: v, date_time: soon, party_size: 2 }]
  - [guest, create_hold, { venue: v, date_time: 2027-03-14T02:30, party_size: 2 }]
  - [guest, create_hold, { venue: v, date_time: 2026-11-13T19:00 }]
  - [guest, create_hold, { venue: v, date_time: 2026-11-13T19:00, slot_hash: x }]
  - [guest, book_reservation, {}]
  - [guest, book_reservation, { hold_id: hold_x }]
  - [guest, book_reservation, { venue: v, email: nobody }]
  - [guest, book_reservation, { venue: v, phone: "12" }]
  - [guest, book_reservation, { venue: v, first_name: Ada }]
  - [guest, book_reservation, { venue: v, first_name: Ada, last_name: Lee }]
  - [guest, book_reservation, { venue: v, upgrades: [{ upgrade_id: pie }] }]
  - [host, list_venue_reservations, { venue: v, cursor: x }]
  - [host, list_venue_reservations, { venue: v, fields: [x] }]
  - [host, get_guest, { gpid: x }]
  - [host, update_profile, { first_name: Ada }]

  # Each reason for which the book refuses a time.
  - [guest, create_hold, { venue: v, date_time: 2026-11-20T19:00, party_size: 2 }]
  - [guest, create_hold, { venue: v, date_time: 2026-11-13T19:07, party_size: 2 }]
  - [guest, create_hold, { venue: v, date_time: 2026-11-12T17:00, party_size: 2 }]
  - [guest, create_hold, { venue: v, date_time: 2026-11-12T19:00, party_size: 2 }]
  - [guest, create_hold, { venue: v, date_time: 2027-01-13T19:00, party_size: 2 }]
  - [guest, create_hold, { venue: v, date_time: 2026-11-13T22:00, party_size: 2 }]
  - [guest, create_hold, { venue: v, date_time: 2026-11-13T19:00, party_size: 8 }]
  - [guest, create_hold, { venue: v, date_time: 2026-11-13T19:00, party_size: 20 }]
  - [host, book_reservation, &ada { venue: v, date_time: 2026-11-13T17:00, party_size: 4, first_name: Ada, last_name: Lee, email: ada@example.com }]
  - [host, book_reservation, *ada]
  - [guest, book_reservation, *ada]
  - [guest, create_hold, { venue: v, date_time: 2026-11-13T17:00, party_size: 6 }]
  - [host, book_reservation, { <<: *ada, date_time: 2026-11-13T19:00, party_size: 6, tables: [T1] }]
  - [host, book_reservation, { <<: *ada, date_time: 2026-11-13T19:00, party_size: 6, tables: [T9] }]
  - [host, book_reservation, { <<: *ada, date_time: 2026-11-13T19:00, party_size: 6 }]
  - [guest, create_hold, { venue: v, date_time: 2026-11-13T21:00, party_size: 5 }]
  - [host, book_reservation, { <<: *ada, state: seated }]

  # Cards and fees.
  - [guest, book_reservation, { <<: *ada, date_time: 2026-11-14T19:00, party_size: 7 }]
  - [guest, book_reservation, { <<: *ada, date_time: 2026-11-15T19:00, upgrades: [{ upgrade_id: cake }] }]
  - [guest, get_payment, { payment_id: 1 }]
  - [host, cancel_reservation, { confirmation_number: 100001 }]
  - [host, modify_reservation, { confirmation_number: 100001, state: no_show }]
  - [host, modify_reservation, { confirmation_number: 100001, state: completed }]
  - [host, modify_reservation, { confirmation_number: 100001, expected_revision: 9 }]
  - [host, modify_reservation, { confirmation_number: 100001, date_time: 2026-11-13T19:15 }]
  - [host, modify_reservation, { confirmation_number: 100001, date_time: 2026-11-16T19:00, party_size: 7 }]
  - [host, modify_reservation, { confirmation_number: 100001, date_time: 2026-11-20T19:00 }]
  - [host, refund_payment, { confirmation_number: 100001 }]
  - [guest, get_reservation, { confirmation_number: 100001 }]
  - [host, cancel_reservation, { confirmation_number: 100002, waive_fee: true }]
  - [host, cancel_reservation, { confirmation_number: 100002 }]
  - [host, confirm_reservation, { confirmation_number: 100002 }]
  - [host, modify_reservation, { confirmation_number: 100002, party_size: 5 }]
  - [host, create_hold, { venue: v, date_time: 2026-11-14T17:00, confirmation_number: 100002 }]

  # The waitlist, requests, blocks and messages.
  - [guest, join_waitlist, *ada]
  - [guest, join_waitlist, *ada]
  - [guest, request_reservation, { <<: *ada, date_time: 2026-11-20T19:00 }]
  - [host, accept_offer, { enquiry_id: 1 }]
  - [host, accept_request, { enquiry_id: 1, date_time: 2026-11-13T21:00 }]
  - [host, accept_request, { enquiry_id: 1, tables: [T1] }]
  - [host, decline_request, { enquiry_id: 1 }]
  - [host, decline_request, { enquiry_id: 1 }]
  - [host, block_tables, { venue: v, tables: [T1], date_time: 2026-11-13T17:00, duration_minutes: 60 }]
  - [host, unblock_tables, { venue: v, block_id: 9 }]
  - [host, message_guest, { confirmation_number: 100001, text: " " }]
  - [host, create_webhook, { url: "ftp://example.com" }]

  # Venue files.
  - - host
    - apply_venues
    - venues:
        - &v
          key: v
          name: V
          timezone: America/New_York
          tables: [{ id: T1, max: 2 }]
          shifts: [&dinner { first_seating: "17:00", last_seating: "22:00" }]
  - [host, apply_venues, { venues: [{ <<: *v, shifts: [{ first_seating: "19:00", last_seating: "22:00" }], tables: [{ id: T1, max: 4 }] }] }]
  - [host, apply_venues, { venues: [{ <<: *v, timezone: Mars/Olympus }] }]
  - [host, apply_venues, { venues: [{ <<: *v, currency: XXY }] }]
  - [host, apply_venues, { venues: [{ <<: *v, tables: [] }] }]
  - [host, apply_venues, { venues: [{ <<: *v, tables: [{ id: A, max: 2 }, { id: A, max: 2 }] }] }]
  - [host, apply_venues, { venues: [{ <<: *v, tables: [{ id: A, min: 4, max: 2 }] }] }]
  - [host, apply_venues, { venues: [{ <<: *v, combinations: [{ tables: [T1, T7], max: 6 }] }] }]
  - [host, apply_venues, { venues: [{ <<: *v, shifts: [*dinner, *dinner] }] }]
  - [host, apply_venues, { venues: [{ <<: *v, shifts: [{ <<: *dinner, restrictions: [{ members_only: x }] }] }] }]
  - [host, apply_venues, { venues: [{ <<: *v, closures: [{ from: 2026-12-02, to: 2026-12-01 }] }] }]
  - [host, apply_venues, { venues: [{ <<: *v, deposit: { per_person: 0.001 } }] }]
  - [host, apply_venues, { venues: [{ <<: *v, key: w }, { <<: *v, key: w }] }]
  - [host, update_venue, { file: *v, expected_revision: 9 }]
