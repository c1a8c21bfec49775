# One of three made-up restaurants that share their guests. Each is paid into its own account.
key: alder-canteen
group: alder
name: Alder Canteen
cuisine: American
timezone: America/Chicago
email: canteen@alder.example
address: { street: 55 Example Road, city: Chicago, region: IL, country: US }
stripe_account: acct_1ExampleCanteen

booking: { window_days: 21, release_time: "09:00" }

counters:
  - { id: Long, seats: 16, max: 8, area: shared table }

shifts:
  - { name: Lunch, first_seating: "11:00", last_seating: "14:00" }
