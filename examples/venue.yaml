# A made-up restaurant that uses most fields. docs/reference/venues.md explains them.
# Only key, name, timezone, tables and shifts are required.
rid: 7001
key: juniper-room
name: The Juniper Room
description: Wood-fired cooking in an old print shop.
cuisine: American
timezone: America/Chicago
currency: USD
phone: (312) 555-0177
email: host@juniper-room.example
address:
  street: 41 Example Avenue
  neighborhood: West Loop
  city: Chicago
  region: IL
  postal_code: "60607"
  country: US
  latitude: 41.883
  longitude: -87.649
price_per_person: 65
tags: [romantic, vegetarian, wheelchair]
menu_url: https://juniper-room.example/menu
facts:
  parking: None of our own. There is a garage across the street.
  dress_code: Come as you are.

booking:
  window_days: 60
  notice_minutes: 30
  hold_minutes: 5
  offer_minutes: 15
  reminder_hours: 24

tables:
  - { id: "1", min: 1, max: 2, area: dining room }
  - { id: "2", min: 1, max: 2, area: dining room, accessible: true }
  - { id: "3", min: 2, max: 4, area: dining room }
  - { id: "4", min: 2, max: 4, area: dining room, accessible: true }
  - { id: "5", min: 4, max: 6, area: dining room }
  - { id: P1, min: 2, max: 4, area: patio }
  - { id: Bar, min: 1, max: 3, area: bar, online: false }
combinations:
  - { tables: ["3", "4"], min: 5, max: 8 }

shifts:
  - name: brunch
    days: [sat, sun]
    first_seating: "10:30"
    last_seating: "13:30"
    interval_minutes: 30
    turn_times:
      - { up_to: 8, minutes: 75 }
  - name: dinner
    first_seating: "17:30"
    last_seating: "22:00"
    interval_minutes: 15
    turn_times:
      - { up_to: 2, minutes: 90 }
      - { up_to: 4, minutes: 105 }
      - { up_to: 8, minutes: 135 }
    max_covers: 70
    max_covers_per_interval: 10
    restrictions:
      - { from: "22:00", members_only: cellar-club }
      - { from_party_size: 7, request_only: true }

special_days:
  - date: 2026-12-31
    name: New Year's Eve
    shifts:
      - { first_seating: "18:00", last_seating: "00:30", interval_minutes: 30 }

closures:
  - { from: 2026-12-24, to: 2026-12-26, reason: Christmas }

cancellation:
  free_until_hours: 24
  from_party_size: 5
  fee_per_person: 20

no_show:
  grace_minutes: 15
  card_from_party_size: 7
  fee_per_person: 20

memberships:
  - { id: cellar-club, name: The Cellar Club }

upgrade_categories:
  - id: celebrations
    name: Celebrations
    min_quantity_type: NONE_REQUIRED
    upgrades:
      - { id: candle, name: A candle in the dessert }
      - { id: sparkling, name: Sparkling wine on arrival, description: One bottle., price: 48 }
