# A made-up bistro. Its bar and its patio are only for guests who ask for them.
key: little-heron
name: The Little Heron
cuisine: French
timezone: America/New_York
phone: (212) 555-0161
email: host@little-heron.example
address: { street: 12 Example Street, city: New York, region: NY, country: US }

booking:
  window_days: 14
  release_time: "09:00"
  reset_minutes: 10
  change_until_hours: 2

tables:
  - { id: "1", max: 2, area: dining room, accessible: true }
  - { id: "2", max: 2, area: dining room }
  - { id: "3", min: 2, max: 4, area: dining room }
  - { id: "4", min: 2, max: 4, area: dining room }
  - { id: P1, max: 4, area: patio }
  - { id: P2, max: 4, area: patio }
combinations:
  - { tables: ["3", "4"], min: 5, max: 8 }
counters:
  - { id: B, seats: 6, max: 3, area: bar }

areas:
  - { name: bar, opt_in: true }
  - name: patio
    opt_in: true
    season: { from: "04-15", to: "10-31" }
    last_seating: "20:30"

shifts:
  - name: Dinner
    days: [tue, wed, thu, fri, sat, sun]
    first_seating: "17:30"
    last_seating: "21:30"
    turn_times:
      - { up_to: 2, minutes: 90 }
      - { up_to: 8, minutes: 120 }

cancellation: { free_until_hours: 24, fee_per_person: 15, from_party_size: 5 }
no_show: { card_from_party_size: 5, fee_per_person: 25 }
