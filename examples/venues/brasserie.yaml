# A made-up brasserie, with an event that goes on sale early and a private room.
key: brasserie-ondine
name: Brasserie Ondine
cuisine: French
timezone: Europe/London
phone: 020 7946 0321
email: bookings@ondine.example
address: { street: 3 Example Square, city: London, country: GB }

booking: { window_days: 30, release_time: "08:00" }

tables:
  - { id: "1", max: 2, area: main room, accessible: true }
  - { id: "2", max: 2, area: main room }
  - { id: "3", min: 2, max: 4, area: main room }
  - { id: "4", min: 2, max: 4, area: main room }
  - { id: "5", min: 4, max: 8, area: main room }
  - { id: Salon, min: 8, max: 18, area: private room }

areas:
  - name: private room
    request_only: true
    minimum_spend: 1200
    first_seating: "18:00"
    last_seating: "20:00"

shifts:
  - { name: Lunch, first_seating: "12:00", last_seating: "14:00", interval_minutes: 30 }
  - name: Dinner
    first_seating: "18:00"
    last_seating: "22:00"
    interval_minutes: 30
    turn_times:
      - { up_to: 4, minutes: 120 }
      - { up_to: 18, minutes: 180 }

special_days:
  - date: 2027-12-31
    name: New Year's Eve
    description: One seating, a band, and champagne at midnight.
    on_sale: 2027-10-01
    on_sale_time: "10:00"
    shifts:
      - first_seating: "20:00"
        last_seating: "20:30"
        interval_minutes: 30
        turn_times: [{ up_to: 18, minutes: 300 }]
        menu:
          name: Réveillon menu
          description: Six courses.
          price: 140
          service_percent: 12.5
          refundable_until_hours: 336

deposit: { per_person: 20, from_party_size: 6, refundable_until_hours: 48 }
no_show: { card_from_party_size: 4, fee_per_person: 30 }
