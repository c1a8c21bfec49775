# One of three made-up restaurants that share their guests. Each is paid into its own account.
key: alder-trattoria
group: alder
name: Alder Trattoria
cuisine: Italian
timezone: America/Chicago
email: trattoria@alder.example
address: { street: 7 Example Court, city: Chicago, region: IL, country: US }
stripe_account: acct_1ExampleTrattoria

booking: { window_days: 21, release_time: "09:00" }

tables:
  - { id: "1", max: 2 }
  - { id: "2", min: 2, max: 4 }
  - { id: "3", min: 2, max: 6 }

shifts:
  - { name: Dinner, first_seating: "17:00", last_seating: "22:00" }

no_show: { card_from_party_size: 1, fee_per_person: 20 }
