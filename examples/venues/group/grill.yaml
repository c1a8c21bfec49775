# One of three made-up restaurants that share their guests. Each is paid into its own account.
key: alder-grill
group: alder
name: Alder Grill
cuisine: Steakhouse
timezone: America/Chicago
email: grill@alder.example
address: { street: 20 Example Avenue, city: Chicago, region: IL, country: US }
stripe_account: acct_1ExampleGrill

booking: { window_days: 21, release_time: "09:00" }

tables:
  - { id: "1", max: 2 }
  - { id: "2", min: 2, max: 4 }
  - { id: "3", min: 4, max: 8 }

shifts:
  - { name: Lunch, first_seating: "11:30", last_seating: "13:30" }
  - { name: Dinner, first_seating: "17:30", last_seating: "21:30" }

deposit: { per_person: 25, from_party_size: 4, refundable_until_hours: 24 }
