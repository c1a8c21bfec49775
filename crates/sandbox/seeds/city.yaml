# Eight made-up restaurants in Chicago, at noon on a Thursday. Nine Stools is full on Friday.
now: 2026-11-12T12:00

venues:
  - rid: 2001
    key: osteria-piccola
    name: Osteria Piccola
    cuisine: Italian
    price_per_person: 45
    tags: [vegetarian, family]
    timezone: America/Chicago
    address: { neighborhood: Pilsen, city: Chicago, region: IL, country: US, latitude: 41.857, longitude: -87.657 }
    tables: &tables
      - { id: T1, max: 2, area: main }
      - { id: T2, max: 2, area: main }
      - { id: T3, max: 2, area: terrace }
      - { id: T4, min: 2, max: 4, area: main }
      - { id: T5, min: 2, max: 4, area: main, accessible: true }
      - { id: T6, min: 2, max: 4, area: terrace }
      - { id: T7, min: 4, max: 6, area: main }
      - { id: T8, min: 5, max: 8, area: main }
    shifts: &shifts
      - { name: Dinner, first_seating: "17:00", last_seating: "21:30" }
  - rid: 2002
    key: villa-aurora
    name: Villa Aurora
    cuisine: Italian
    price_per_person: 120
    tags: [romantic, quiet]
    timezone: America/Chicago
    address: { neighborhood: Gold Coast, city: Chicago, region: IL, country: US, latitude: 41.904, longitude: -87.628 }
    tables: *tables
    shifts: *shifts
    cancellation: { free_until_hours: 48, fee_per_person: 35 }
  - rid: 2003
    key: trattoria-del-molo
    name: Trattoria del Molo
    cuisine: Italian
    price_per_person: 55
    tags: [lively]
    timezone: America/Chicago
    address: { neighborhood: West Loop, city: Chicago, region: IL, country: US, latitude: 41.884, longitude: -87.65 }
    tables: *tables
    shifts: *shifts
    cannot_cater_for: [peanuts, tree_nuts]
  - rid: 2004
    key: green-canopy
    name: Green Canopy
    cuisine: Vegan
    price_per_person: 40
    tags: [vegan, vegetarian, gluten-free, outdoor]
    timezone: America/Chicago
    address: { neighborhood: Logan Square, city: Chicago, region: IL, country: US, latitude: 41.928, longitude: -87.707 }
    tables: *tables
    shifts: *shifts
  - rid: 2005
    key: iron-heron
    name: The Iron Heron
    cuisine: Steakhouse
    price_per_person: 110
    tags: [business, groups]
    timezone: America/Chicago
    address: { neighborhood: River North, city: Chicago, region: IL, country: US, latitude: 41.892, longitude: -87.634 }
    tables: *tables
    shifts: *shifts
    no_show: { card_from_party_size: 7, fee_per_person: 30 }
  - rid: 2006
    key: masa-azul
    name: Masa Azul
    cuisine: Mexican
    price_per_person: 32
    tags: [lively, family]
    timezone: America/Chicago
    address: { neighborhood: Pilsen, city: Chicago, region: IL, country: US, latitude: 41.855, longitude: -87.662 }
    tables: *tables
    shifts: *shifts
    closures: [{ from: 2026-11-14, to: 2026-11-15, reason: Repairs }]
  - rid: 2007
    key: paper-lantern
    name: Paper Lantern
    cuisine: Thai
    price_per_person: 38
    tags: [vegetarian, late night]
    timezone: America/Chicago
    address: { neighborhood: Lincoln Park, city: Chicago, region: IL, country: US, latitude: 41.921, longitude: -87.648 }
    tables: *tables
    shifts: *shifts
  - rid: 2008
    key: nine-stools
    name: Nine Stools
    cuisine: Sushi
    price_per_person: 190
    tags: [quiet, tasting menu]
    timezone: America/Chicago
    address: { neighborhood: West Loop, city: Chicago, region: IL, country: US, latitude: 41.882, longitude: -87.653 }
    tables: [{ id: C1, max: 2 }, { id: C2, max: 3 }, { id: C3, max: 4 }]
    shifts: [{ name: Omakase, first_seating: "18:00", last_seating: "20:00", interval_minutes: 120 }]

reservations:
  - { venue: osteria-piccola, date_time: 2026-11-12T18:00, party_size: 2, first_name: Amara, last_name: Balsam, email: balsam@example.com }
  - { venue: osteria-piccola, date_time: 2026-11-12T19:45, party_size: 3, first_name: Ben, last_name: Opal, email: opal@example.com }
  - { venue: osteria-piccola, date_time: 2026-11-13T18:00, party_size: 4, first_name: Elif, last_name: Clay, email: clay@example.com }
  - { venue: osteria-piccola, date_time: 2026-11-13T18:45, party_size: 2, first_name: Dev, last_name: Kelp, email: kelp@example.com }
  - { venue: osteria-piccola, date_time: 2026-11-13T20:00, party_size: 5, first_name: Chiara, last_name: Grove, email: grove@example.com }
  - { venue: osteria-piccola, date_time: 2026-11-14T19:45, party_size: 4, first_name: Farid, last_name: Pine, email: pine@example.com }
  - { venue: osteria-piccola, date_time: 2026-11-14T20:00, party_size: 4, first_name: Greta, last_name: Cove, email: cove@example.com }
  - { venue: villa-aurora, date_time: 2026-11-12T20:00, party_size: 2, first_name: Hana, last_name: Moor, email: moor@example.com }
  - { venue: villa-aurora, date_time: 2026-11-12T20:15, party_size: 4, first_name: Ivo, last_name: Hazel, email: hazel@example.com }
  - { venue: villa-aurora, date_time: 2026-11-13T17:30, party_size: 3, first_name: Kofi, last_name: Sorrel, email: sorrel@example.com }
  - { venue: villa-aurora, date_time: 2026-11-13T19:15, party_size: 2, first_name: Lena, last_name: Poplar, email: poplar@example.com }
  - { venue: villa-aurora, date_time: 2026-11-13T20:00, party_size: 2, first_name: Jun, last_name: Lilac, email: lilac@example.com }
  - { venue: villa-aurora, date_time: 2026-11-14T18:00, party_size: 5, first_name: Mateo, last_name: Ember, email: ember@example.com }
  - { venue: villa-aurora, date_time: 2026-11-14T18:45, party_size: 3, first_name: Noor, last_name: Hawthorn, email: hawthorn@example.com }
  - { venue: trattoria-del-molo, date_time: 2026-11-12T18:30, party_size: 2, first_name: Oscar, last_name: Umber, email: umber@example.com }
  - { venue: trattoria-del-molo, date_time: 2026-11-12T20:00, party_size: 5, first_name: Priya, last_name: Tulip, email: tulip@example.com }
  - { venue: trattoria-del-molo, date_time: 2026-11-13T18:15, party_size: 4, first_name: Sven, last_name: Ivy, email: ivy@example.com }
  - { venue: trattoria-del-molo, date_time: 2026-11-13T18:30, party_size: 5, first_name: Rosa, last_name: Sage, email: sage@example.com }
  - { venue: trattoria-del-molo, date_time: 2026-11-13T18:45, party_size: 5, first_name: Quinn, last_name: Jasper, email: jasper@example.com }
  - { venue: trattoria-del-molo, date_time: 2026-11-14T17:45, party_size: 4, first_name: Uma, last_name: Jade, email: jade@example.com }
  - { venue: trattoria-del-molo, date_time: 2026-11-14T20:15, party_size: 2, first_name: Tomas, last_name: Chalk, email: chalk@example.com }
  - { venue: green-canopy, date_time: 2026-11-12T18:15, party_size: 3, first_name: Wen, last_name: Cobalt, email: cobalt@example.com }
  - { venue: green-canopy, date_time: 2026-11-12T20:15, party_size: 5, first_name: Vera, last_name: Walnut, email: walnut@example.com }
  - { venue: green-canopy, date_time: 2026-11-13T18:30, party_size: 2, first_name: Amara, last_name: Laurel, email: laurel@example.com }
  - { venue: green-canopy, date_time: 2026-11-13T18:45, party_size: 4, first_name: Zeno, last_name: Rowan, email: rowan@example.com }
  - { venue: green-canopy, date_time: 2026-11-13T19:30, party_size: 3, first_name: Yara, last_name: Lichen, email: lichen@example.com }
  - { venue: green-canopy, date_time: 2026-11-14T19:30, party_size: 5, first_name: Ben, last_name: Glade, email: glade@example.com }
  - { venue: green-canopy, date_time: 2026-11-14T19:45, party_size: 4, first_name: Chiara, last_name: Elm, email: elm@example.com }
  - { venue: iron-heron, date_time: 2026-11-12T17:45, party_size: 2, first_name: Dev, last_name: Nettle, email: nettle@example.com }
  - { venue: iron-heron, date_time: 2026-11-12T18:30, party_size: 3, first_name: Elif, last_name: Iris, email: iris@example.com }
  - { venue: iron-heron, date_time: 2026-11-13T18:00, party_size: 2, first_name: Farid, last_name: Ochre, email: ochre@example.com }
  - { venue: iron-heron, date_time: 2026-11-13T19:00, party_size: 2, first_name: Greta, last_name: Pearl, email: pearl@example.com }
  - { venue: iron-heron, date_time: 2026-11-13T20:00, party_size: 2, first_name: Hana, last_name: Yew, email: yew@example.com }
  - { venue: iron-heron, date_time: 2026-11-14T18:15, party_size: 2, first_name: Ivo, last_name: Clover, email: clover@example.com }
  - { venue: iron-heron, date_time: 2026-11-14T18:45, party_size: 4, first_name: Jun, last_name: Elder, email: elder@example.com }
  - { venue: masa-azul, date_time: 2026-11-12T18:45, party_size: 4, first_name: Kofi, last_name: Marsh, email: marsh@example.com }
  - { venue: masa-azul, date_time: 2026-11-12T19:30, party_size: 2, first_name: Lena, last_name: Fennel, email: fennel@example.com }
  - { venue: masa-azul, date_time: 2026-11-13T18:30, party_size: 2, first_name: Mateo, last_name: Sable, email: sable@example.com }
  - { venue: masa-azul, date_time: 2026-11-13T19:45, party_size: 2, first_name: Oscar, last_name: Flax, email: flax@example.com }
  - { venue: masa-azul, date_time: 2026-11-13T20:15, party_size: 4, first_name: Noor, last_name: Hickory, email: hickory@example.com }
  - { venue: paper-lantern, date_time: 2026-11-12T17:45, party_size: 2, first_name: Quinn, last_name: Dahlia, email: dahlia@example.com }
  - { venue: paper-lantern, date_time: 2026-11-12T18:45, party_size: 4, first_name: Priya, last_name: Basalt, email: basalt@example.com }
  - { venue: paper-lantern, date_time: 2026-11-13T18:15, party_size: 2, first_name: Tomas, last_name: Briar, email: briar@example.com }
  - { venue: paper-lantern, date_time: 2026-11-13T18:45, party_size: 5, first_name: Sven, last_name: Lotus, email: lotus@example.com }
  - { venue: paper-lantern, date_time: 2026-11-13T20:00, party_size: 5, first_name: Rosa, last_name: Ridge, email: ridge@example.com }
  - { venue: paper-lantern, date_time: 2026-11-14T19:15, party_size: 4, first_name: Uma, last_name: Garnet, email: garnet@example.com }
  - { venue: paper-lantern, date_time: 2026-11-14T20:00, party_size: 2, first_name: Vera, last_name: Juniper, email: juniper@example.com }
  - { venue: nine-stools, date_time: 2026-11-13T18:00, party_size: 2, first_name: Wen, last_name: Larch, email: larch@example.com }
  - { venue: nine-stools, date_time: 2026-11-13T18:00, party_size: 2, first_name: Yara, last_name: Mint, email: mint@example.com }
  - { venue: nine-stools, date_time: 2026-11-13T18:00, party_size: 2, first_name: Zeno, last_name: Gorse, email: gorse@example.com }
  - { venue: nine-stools, date_time: 2026-11-13T20:00, party_size: 2, first_name: Amara, last_name: Quince, email: quince@example.com }
  - { venue: nine-stools, date_time: 2026-11-13T20:00, party_size: 2, first_name: Ben, last_name: Thistle, email: thistle@example.com }
  - { venue: nine-stools, date_time: 2026-11-13T20:00, party_size: 2, first_name: Chiara, last_name: Topaz, email: topaz@example.com }
