# A made-up tasting counter: ten seats, two seatings, and one menu that is paid on booking.
key: ten-embers
name: Ten Embers
cuisine: Japanese
timezone: America/Los_Angeles
email: counter@ten-embers.example
address: { street: 8 Example Lane, city: San Francisco, region: CA, country: US }

booking:
  window_days: 28
  release_time: "10:00"
  same_day: false
  change_until_hours: 72

counters:
  - { id: C, seats: 10, max: 6, area: counter, no_lone_seat: true }

shifts:
  - name: Dinner
    days: [wed, thu, fri, sat]
    first_seating: "18:00"
    last_seating: "20:30"
    interval_minutes: 150
    turn_times: [{ up_to: 6, minutes: 135 }]
    menu:
      name: Tasting menu
      description: Twelve courses from the hearth.
      price: 185
      service_percent: 20
      tax_percent: 8.625
      final_sale: true

upgrade_categories:
  - id: drinks
    name: Drinks
    service_percent: 20
    tax_percent: 8.625
    upgrades:
      - { id: pairing, name: Sake pairing, price: 95, prepaid: true }
