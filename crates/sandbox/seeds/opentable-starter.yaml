# One made-up restaurant on a Thursday evening, with 140 reservations and 120 guests.
now: 2026-11-12T18:20

venues:
  - rid: 1234
    key: starter-bistro
    name: Starter Bistro
    cuisine: American
    timezone: America/New_York
    address: { street: 1 Example Street, city: New York, region: NY, country: US, latitude: 40.74, longitude: -73.99 }
    price_per_person: 60
    tables:
      - { id: T1, min: 1, max: 2, area: window }
      - { id: T2, min: 1, max: 2, area: window }
      - { id: T3, min: 1, max: 2, area: window }
      - { id: T4, min: 1, max: 2, area: main, accessible: true }
      - { id: T5, min: 1, max: 2, area: main, accessible: true }
      - { id: T6, min: 1, max: 2, area: main }
      - { id: T7, min: 1, max: 2, area: main }
      - { id: T8, min: 1, max: 2, area: main }
      - { id: T9, min: 2, max: 4, area: window }
      - { id: T10, min: 2, max: 4, area: window }
      - { id: T11, min: 2, max: 4, area: main, accessible: true }
      - { id: T12, min: 2, max: 4, area: main, accessible: true }
      - { id: T13, min: 2, max: 4, area: main }
      - { id: T14, min: 2, max: 4, area: main }
      - { id: T15, min: 2, max: 4, area: main }
      - { id: T16, min: 2, max: 4, area: main }
      - { id: T17, min: 2, max: 4, area: main }
      - { id: T18, min: 4, max: 6, area: main, accessible: true }
      - { id: T19, min: 4, max: 6, area: main }
      - { id: T20, min: 4, max: 6, area: main }
      - { id: T21, min: 4, max: 6, area: main }
      - { id: T22, min: 4, max: 6, area: main }
    combinations:
      - { tables: [T21, T22], min: 7, max: 10 }
    shifts:
      - name: Lunch
        days: [tue, wed, thu, fri, sat, sun]
        first_seating: "11:30"
        last_seating: "14:00"
        turn_times: [{ up_to: 4, minutes: 75 }, { up_to: 10, minutes: 90 }]
        max_covers: 120
        max_covers_per_interval: 24
      - name: Dinner
        days: [tue, wed, thu, fri, sat, sun]
        first_seating: "17:00"
        last_seating: "21:30"
        turn_times: [{ up_to: 4, minutes: 90 }, { up_to: 10, minutes: 120 }]
        max_covers: 220
        max_covers_per_interval: 24
    cancellation: { free_until_hours: 24, from_party_size: 6, fee_per_person: 25 }
    no_show: { grace_minutes: 15, card_from_party_size: 6, fee_per_person: 25 }

# The other guests' records come from their reservations.
guests:
  - { first_name: Dev, last_name: Kelp, email: kelp@example.com, phone: "+12125550100", allergies: [peanuts] }
  - { first_name: Lena, last_name: Poplar, email: poplar@example.com, phone: "+12125550101", allergies: [gluten] }
  - { first_name: Chiara, last_name: Topaz, email: topaz@example.com, phone: "+12125550102", allergies: [shellfish] }
  - { first_name: Ivo, last_name: Cypress, email: cypress@example.com, phone: "+12125550103", allergies: [tree_nuts] }
  - { first_name: Farid, last_name: Saffron, email: saffron@example.com, phone: "+12125550104", allergies: [sesame] }
  - { first_name: Wen, last_name: Zinnia, email: zinnia@example.com, phone: "+12125550105", allergies: [milk] }

reservations:
  - { date_time: 2026-11-11T17:00, party_size: 4, first_name: Amara, last_name: Balsam, email: balsam@example.com, state: completed }
  - { date_time: 2026-11-11T17:00, party_size: 2, first_name: Sven, last_name: Ivy, email: ivy@example.com, state: completed }
  - { date_time: 2026-11-11T17:15, party_size: 4, first_name: Noor, last_name: Hawthorn, email: hawthorn@example.com, state: cancelled }
  - { date_time: 2026-11-11T17:30, party_size: 2, first_name: Ivo, last_name: Hazel, email: hazel@example.com, state: completed }
  - { date_time: 2026-11-11T17:45, party_size: 4, first_name: Dev, last_name: Kelp, email: kelp@example.com, state: completed, allergies: [peanuts] }
  - { date_time: 2026-11-11T18:00, party_size: 4, first_name: Quinn, last_name: Jasper, email: jasper@example.com, state: completed }
  - { date_time: 2026-11-11T18:15, party_size: 2, first_name: Lena, last_name: Poplar, email: poplar@example.com, state: completed, allergies: [gluten] }
  - { date_time: 2026-11-11T18:30, party_size: 3, first_name: Greta, last_name: Cove, email: cove@example.com, state: completed }
  - { date_time: 2026-11-11T18:45, party_size: 2, first_name: Ben, last_name: Opal, email: opal@example.com, state: completed }
  - { date_time: 2026-11-11T18:45, party_size: 2, first_name: Tomas, last_name: Chalk, email: chalk@example.com, state: completed }
  - { date_time: 2026-11-11T19:00, party_size: 2, first_name: Oscar, last_name: Umber, email: umber@example.com, state: completed }
  - { date_time: 2026-11-11T19:15, party_size: 5, first_name: Jun, last_name: Lilac, email: lilac@example.com, state: completed }
  - { date_time: 2026-11-11T19:30, party_size: 2, first_name: Elif, last_name: Clay, email: clay@example.com, state: cancelled }
  - { date_time: 2026-11-11T19:45, party_size: 2, first_name: Rosa, last_name: Sage, email: sage@example.com, state: completed }
  - { date_time: 2026-11-11T20:00, party_size: 3, first_name: Mateo, last_name: Ember, email: ember@example.com, state: completed }
  - { date_time: 2026-11-11T20:15, party_size: 2, first_name: Hana, last_name: Moor, email: moor@example.com, state: completed }
  - { date_time: 2026-11-11T20:30, party_size: 4, first_name: Chiara, last_name: Grove, email: grove@example.com, state: completed }
  - { date_time: 2026-11-11T20:45, party_size: 2, first_name: Priya, last_name: Tulip, email: tulip@example.com, state: completed }
  - { date_time: 2026-11-11T21:00, party_size: 2, first_name: Kofi, last_name: Sorrel, email: sorrel@example.com, state: completed }
  - { date_time: 2026-11-11T21:15, party_size: 2, first_name: Farid, last_name: Pine, email: pine@example.com, state: completed }
  - { date_time: 2026-11-12T11:30, party_size: 2, first_name: Uma, last_name: Jade, email: jade@example.com, source: Host stand, state: completed }
  - { date_time: 2026-11-12T11:30, party_size: 2, first_name: Farid, last_name: Ochre, email: ochre@example.com, source: Booking page, state: completed }
  - { date_time: 2026-11-12T11:45, party_size: 2, first_name: Vera, last_name: Walnut, email: walnut@example.com, source: Agent over MCP, state: completed }
  - { date_time: 2026-11-12T11:45, party_size: 4, first_name: Greta, last_name: Pearl, email: pearl@example.com, source: Booking page, state: completed }
  - { date_time: 2026-11-12T12:00, party_size: 4, first_name: Wen, last_name: Cobalt, email: cobalt@example.com, source: Agent over MCP, state: completed }
  - { date_time: 2026-11-12T12:00, party_size: 2, first_name: Hana, last_name: Yew, email: yew@example.com, source: Agent over MCP, state: completed }
  - { date_time: 2026-11-12T12:15, party_size: 2, first_name: Yara, last_name: Lichen, email: lichen@example.com, source: Agent over MCP, state: completed }
  - { date_time: 2026-11-12T12:15, party_size: 2, first_name: Ivo, last_name: Clover, email: clover@example.com, source: Agent over MCP, state: completed }
  - { date_time: 2026-11-12T12:30, party_size: 3, first_name: Zeno, last_name: Rowan, email: rowan@example.com, source: Agent over MCP, state: completed }
  - { date_time: 2026-11-12T12:45, party_size: 2, first_name: Amara, last_name: Laurel, email: laurel@example.com, source: Host stand, state: completed }
  - { date_time: 2026-11-12T13:00, party_size: 4, first_name: Ben, last_name: Glade, email: glade@example.com, source: Booking page, state: cancelled }
  - { date_time: 2026-11-12T13:15, party_size: 2, first_name: Chiara, last_name: Elm, email: elm@example.com, source: Agent over MCP, state: completed }
  - { date_time: 2026-11-12T13:30, party_size: 5, first_name: Dev, last_name: Nettle, email: nettle@example.com, source: Host stand, state: completed }
  - { date_time: 2026-11-12T13:45, party_size: 2, first_name: Elif, last_name: Iris, email: iris@example.com, source: Agent over MCP, state: completed }
  - { date_time: 2026-11-12T17:00, party_size: 4, first_name: Jun, last_name: Elder, email: elder@example.com, source: Booking page, state: seated }
  - { date_time: 2026-11-12T17:00, party_size: 2, first_name: Kofi, last_name: Marsh, email: marsh@example.com, source: Agent over MCP, state: seated }
  - { date_time: 2026-11-12T17:15, party_size: 4, first_name: Lena, last_name: Fennel, email: fennel@example.com, source: Booking page, state: seated }
  - { date_time: 2026-11-12T17:15, party_size: 4, first_name: Mateo, last_name: Sable, email: sable@example.com, source: Booking page, state: seated }
  - { date_time: 2026-11-12T17:30, party_size: 2, first_name: Noor, last_name: Hickory, email: hickory@example.com, source: Booking page, state: seated }
  - { date_time: 2026-11-12T17:45, party_size: 3, first_name: Oscar, last_name: Flax, email: flax@example.com, source: Booking page, state: seated }
  - { date_time: 2026-11-12T17:45, party_size: 2, first_name: Priya, last_name: Basalt, email: basalt@example.com, source: Host stand, state: seated }
  - { date_time: 2026-11-12T18:00, party_size: 4, first_name: Quinn, last_name: Dahlia, email: dahlia@example.com, source: Agent over MCP, state: seated }
  - { date_time: 2026-11-12T18:00, party_size: 2, first_name: Toni, last_name: Tardy, email: tardy@example.com, source: Booking page }
  - { date_time: 2026-11-12T18:15, party_size: 4, first_name: Rosa, last_name: Ridge, email: ridge@example.com, source: Host stand, state: seated }
  - { date_time: 2026-11-12T18:15, party_size: 2, first_name: Lou, last_name: Latecomer, email: latecomer@example.com, source: Host stand }
  - { date_time: 2026-11-12T18:30, party_size: 2, first_name: Sven, last_name: Lotus, email: lotus@example.com, source: Booking page }
  - { date_time: 2026-11-12T18:30, party_size: 4, first_name: Tomas, last_name: Briar, email: briar@example.com, source: Host stand }
  - { date_time: 2026-11-12T18:45, party_size: 2, first_name: Uma, last_name: Garnet, email: garnet@example.com, source: Booking page }
  - { date_time: 2026-11-12T18:45, party_size: 3, first_name: Vera, last_name: Juniper, email: juniper@example.com, source: Booking page }
  - { date_time: 2026-11-12T19:00, party_size: 2, first_name: Wen, last_name: Larch, email: larch@example.com, source: Agent over MCP }
  - { date_time: 2026-11-12T19:00, party_size: 4, first_name: Yara, last_name: Mint, email: mint@example.com, source: Booking page }
  - { date_time: 2026-11-12T19:00, party_size: 2, first_name: Zeno, last_name: Gorse, email: gorse@example.com, source: Host stand }
  - { date_time: 2026-11-12T19:00, party_size: 2, first_name: Lena, last_name: Fjord, email: fjord@example.com, source: Booking page, state: cancelled }
  - { date_time: 2026-11-12T19:15, party_size: 2, first_name: Amara, last_name: Quince, email: quince@example.com, source: Booking page, state: booked }
  - { date_time: 2026-11-12T19:30, party_size: 4, first_name: Ben, last_name: Thistle, email: thistle@example.com, source: Agent over MCP }
  - { date_time: 2026-11-12T19:30, party_size: 2, first_name: Chiara, last_name: Topaz, email: topaz@example.com,
      source: Agent over MCP, allergies: [shellfish] }
  - { date_time: 2026-11-12T19:30, party_size: 6, first_name: Evan, last_name: Example, email: example@example.com, source: Host stand, state: booked }
  - { date_time: 2026-11-12T19:45, party_size: 2, first_name: Dev, last_name: Dune, email: dune@example.com, source: Booking page }
  - { date_time: 2026-11-12T20:00, party_size: 2, first_name: Elif, last_name: Heather, email: heather@example.com, source: Agent over MCP }
  - { date_time: 2026-11-12T20:00, party_size: 5, first_name: Farid, last_name: Tansy, email: tansy@example.com, source: Agent over MCP }
  - { date_time: 2026-11-12T20:00, party_size: 5, first_name: Mateo, last_name: Mallow, email: mallow@example.com, source: Booking page, state: cancelled }
  - { date_time: 2026-11-12T20:00, party_size: 4, first_name: Taylor, last_name: Test, email: test@example.com, source: Booking page,
      messages: [{ text: "Could you move our party of 4 to 19:00 tonight? Thank you, Taylor Test" }] }
  - { date_time: 2026-11-12T20:15, party_size: 2, first_name: Greta, last_name: Moss, email: moss@example.com, source: Host stand }
  - { date_time: 2026-11-12T20:30, party_size: 4, first_name: Hana, last_name: Beech, email: beech@example.com, source: Host stand }
  - { date_time: 2026-11-12T20:30, party_size: 2, first_name: Pat, last_name: Placeholder, email: placeholder@example.com, source: Host stand,
      messages: [{ text: "Please cancel our booking for tonight. Sorry about that. Pat Placeholder" }] }
  - { date_time: 2026-11-12T20:45, party_size: 2, first_name: Ivo, last_name: Cypress, email: cypress@example.com,
      source: Booking page, state: booked, allergies: [tree_nuts] }
  - { date_time: 2026-11-12T21:00, party_size: 2, first_name: Jun, last_name: Wold, email: wold@example.com, source: Booking page }
  - { date_time: 2026-11-12T21:15, party_size: 3, first_name: Kofi, last_name: Vale, email: vale@example.com, source: Booking page }
  - { date_time: 2026-11-13T11:45, party_size: 2, first_name: Noor, last_name: Spruce, email: spruce@example.com }
  - { date_time: 2026-11-13T11:45, party_size: 2, first_name: Ivo, last_name: Onyx, email: onyx@example.com, state: booked }
  - { date_time: 2026-11-13T12:30, party_size: 4, first_name: Sven, last_name: Maple, email: maple@example.com }
  - { date_time: 2026-11-13T13:15, party_size: 2, first_name: Dev, last_name: Orchid, email: orchid@example.com }
  - { date_time: 2026-11-13T13:15, party_size: 4, first_name: Ivo, last_name: Hazel, email: hazel@example.com, state: cancelled }
  - { date_time: 2026-11-13T17:00, party_size: 2, first_name: Farid, last_name: Pine, email: pine@example.com }
  - { date_time: 2026-11-13T17:15, party_size: 4, first_name: Farid, last_name: Rue, email: rue@example.com }
  - { date_time: 2026-11-13T17:30, party_size: 4, first_name: Priya, last_name: Coral, email: coral@example.com }
  - { date_time: 2026-11-13T17:45, party_size: 2, first_name: Amara, last_name: Violet, email: violet@example.com }
  - { date_time: 2026-11-13T17:45, party_size: 2, first_name: Rosa, last_name: Sage, email: sage@example.com }
  - { date_time: 2026-11-13T18:00, party_size: 2, first_name: Chiara, last_name: Grove, email: grove@example.com }
  - { date_time: 2026-11-13T18:15, party_size: 2, first_name: Chiara, last_name: Sumac, email: sumac@example.com }
  - { date_time: 2026-11-13T18:30, party_size: 2, first_name: Mateo, last_name: Yarrow, email: yarrow@example.com, state: booked }
  - { date_time: 2026-11-13T18:45, party_size: 3, first_name: Wen, last_name: Oak, email: oak@example.com, state: cancelled }
  - { date_time: 2026-11-13T18:45, party_size: 2, first_name: Oscar, last_name: Umber, email: umber@example.com, state: booked }
  - { date_time: 2026-11-13T19:00, party_size: 2, first_name: Oscar, last_name: Sycamore, email: sycamore@example.com }
  - { date_time: 2026-11-13T19:15, party_size: 5, first_name: Zeno, last_name: Alder, email: alder@example.com }
  - { date_time: 2026-11-13T19:30, party_size: 2, first_name: Jun, last_name: Marble, email: marble@example.com }
  - { date_time: 2026-11-13T19:45, party_size: 4, first_name: Tomas, last_name: Sedge, email: sedge@example.com }
  - { date_time: 2026-11-13T19:45, party_size: 2, first_name: Lena, last_name: Poplar, email: poplar@example.com, allergies: [gluten] }
  - { date_time: 2026-11-13T20:00, party_size: 4, first_name: Lena, last_name: Acacia, email: acacia@example.com }
  - { date_time: 2026-11-13T20:15, party_size: 2, first_name: Vera, last_name: Holly, email: holly@example.com }
  - { date_time: 2026-11-13T20:30, party_size: 3, first_name: Greta, last_name: Myrtle, email: myrtle@example.com }
  - { date_time: 2026-11-13T20:45, party_size: 3, first_name: Quinn, last_name: Quartz, email: quartz@example.com, state: booked }
  - { date_time: 2026-11-14T12:00, party_size: 2, first_name: Yara, last_name: Flint, email: flint@example.com, state: booked }
  - { date_time: 2026-11-14T12:00, party_size: 3, first_name: Dev, last_name: Kelp, email: kelp@example.com, allergies: [peanuts] }
  - { date_time: 2026-11-14T12:45, party_size: 2, first_name: Dev, last_name: Bramble, email: bramble@example.com }
  - { date_time: 2026-11-14T13:30, party_size: 2, first_name: Noor, last_name: Dell, email: dell@example.com }
  - { date_time: 2026-11-14T13:30, party_size: 4, first_name: Sven, last_name: Ivy, email: ivy@example.com }
  - { date_time: 2026-11-14T17:00, party_size: 2, first_name: Hana, last_name: Bay, email: bay@example.com }
  - { date_time: 2026-11-14T17:15, party_size: 4, first_name: Rosa, last_name: Olive, email: olive@example.com }
  - { date_time: 2026-11-14T17:15, party_size: 2, first_name: Jun, last_name: Lilac, email: lilac@example.com }
  - { date_time: 2026-11-14T17:30, party_size: 4, first_name: Jun, last_name: Thyme, email: thyme@example.com }
  - { date_time: 2026-11-14T17:45, party_size: 2, first_name: Tomas, last_name: Peony, email: peony@example.com, state: booked }
  - { date_time: 2026-11-14T18:00, party_size: 4, first_name: Elif, last_name: Slate, email: slate@example.com }
  - { date_time: 2026-11-14T18:15, party_size: 2, first_name: Oscar, last_name: Lupin, email: lupin@example.com }
  - { date_time: 2026-11-14T18:15, party_size: 4, first_name: Greta, last_name: Cove, email: cove@example.com }
  - { date_time: 2026-11-14T18:30, party_size: 4, first_name: Greta, last_name: Reed, email: reed@example.com, state: cancelled }
  - { date_time: 2026-11-14T18:45, party_size: 3, first_name: Quinn, last_name: Magnolia, email: magnolia@example.com }
  - { date_time: 2026-11-14T19:00, party_size: 5, first_name: Ben, last_name: Mica, email: mica@example.com }
  - { date_time: 2026-11-14T20:00, party_size: 4, first_name: Priya, last_name: Tulip, email: tulip@example.com }
  - { date_time: 2026-11-14T20:15, party_size: 5, first_name: Amara, last_name: Balsam, email: balsam@example.com, state: booked }
  - { date_time: 2026-11-14T20:30, party_size: 2, first_name: Amara, last_name: Fern, email: fern@example.com }
  - { date_time: 2026-11-14T20:45, party_size: 2, first_name: Kofi, last_name: Meadow, email: meadow@example.com }
  - { date_time: 2026-11-14T21:00, party_size: 4, first_name: Uma, last_name: Granite, email: granite@example.com }
  - { date_time: 2026-11-14T21:00, party_size: 4, first_name: Mateo, last_name: Ember, email: ember@example.com }
  - { date_time: 2026-11-14T21:15, party_size: 2, first_name: Mateo, last_name: Cedar, email: cedar@example.com }
  - { date_time: 2026-11-14T21:30, party_size: 4, first_name: Wen, last_name: Zinnia, email: zinnia@example.com, allergies: [milk] }
  - { date_time: 2026-11-15T12:15, party_size: 2, first_name: Ivo, last_name: Fir, email: fir@example.com }
  - { date_time: 2026-11-15T13:00, party_size: 2, first_name: Noor, last_name: Linden, email: linden@example.com }
  - { date_time: 2026-11-15T17:00, party_size: 4, first_name: Ben, last_name: Indigo, email: indigo@example.com, state: booked }
  - { date_time: 2026-11-15T17:30, party_size: 4, first_name: Vera, last_name: Shale, email: shale@example.com }
  - { date_time: 2026-11-15T18:30, party_size: 2, first_name: Kofi, last_name: Sorrel, email: sorrel@example.com }
  - { date_time: 2026-11-15T19:00, party_size: 4, first_name: Uma, last_name: Poppy, email: poppy@example.com }
  - { date_time: 2026-11-15T19:30, party_size: 2, first_name: Priya, last_name: Ebony, email: ebony@example.com }
  - { date_time: 2026-11-15T19:45, party_size: 5, first_name: Hana, last_name: Aspen, email: aspen@example.com }
  - { date_time: 2026-11-15T20:15, party_size: 2, first_name: Chiara, last_name: Rush, email: rush@example.com }
  - { date_time: 2026-11-15T20:30, party_size: 4, first_name: Elif, last_name: Clay, email: clay@example.com }
  - { date_time: 2026-11-15T21:00, party_size: 4, first_name: Oscar, last_name: Willow, email: willow@example.com, state: cancelled }
  - { date_time: 2026-11-15T21:15, party_size: 4, first_name: Quinn, last_name: Jasper, email: jasper@example.com }
  - { date_time: 2026-11-17T12:15, party_size: 4, first_name: Noor, last_name: Hawthorn, email: hawthorn@example.com }
  - { date_time: 2026-11-17T13:00, party_size: 2, first_name: Sven, last_name: Teak, email: teak@example.com }
  - { date_time: 2026-11-17T13:45, party_size: 3, first_name: Yara, last_name: Amber, email: amber@example.com }
  - { date_time: 2026-11-17T17:15, party_size: 2, first_name: Lena, last_name: Agate, email: agate@example.com }
  - { date_time: 2026-11-17T18:45, party_size: 2, first_name: Kofi, last_name: Birch, email: birch@example.com }
  - { date_time: 2026-11-17T19:15, party_size: 2, first_name: Farid, last_name: Saffron, email: saffron@example.com, state: booked, allergies: [sesame] }
  - { date_time: 2026-11-17T19:30, party_size: 2, first_name: Hana, last_name: Moor, email: moor@example.com, state: booked }
  - { date_time: 2026-11-17T20:00, party_size: 2, first_name: Rosa, last_name: Pebble, email: pebble@example.com }
  - { date_time: 2026-11-17T20:15, party_size: 4, first_name: Tomas, last_name: Chalk, email: chalk@example.com }
  - { date_time: 2026-11-17T20:45, party_size: 2, first_name: Elif, last_name: Beryl, email: beryl@example.com }
  - { date_time: 2026-11-17T21:15, party_size: 2, first_name: Zeno, last_name: Aster, email: aster@example.com }
  - { date_time: 2026-11-17T21:30, party_size: 4, first_name: Ben, last_name: Opal, email: opal@example.com }
