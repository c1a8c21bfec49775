//! The files that a server shows at `/docs`, in the order of its contents.

use maitre_web::Document;

macro_rules! documents {
    ($($path:literal)*) => { &[$(Document { path: $path, bytes: include_bytes!(concat!("../", $path)) }),*] };
}

pub(crate) const DOCUMENTS: &[Document] = documents![
    "README.md"
    "docs/guides/restaurant.md" "docs/guides/agent.md" "docs/guides/testing.md" "docs/guides/server.md"
    "docs/host-stand.md" "docs/staff.md"
    "docs/guest-pages.md" "docs/venues.md" "docs/book.md" "docs/moving.md" "docs/money.md"
    "docs/agents.md" "docs/api.md" "docs/sdks.md" "docs/diners.md" "docs/concierge.md" "docs/reference.md"
    "docs/grading.md" "docs/claims.md" "docs/benches.md" "docs/sandbox.md"
    "docs/running.md" "docs/deploying.md" "docs/mail.md" "docs/providers.md" "docs/privacy.md"
    "docs/architecture.md" "docs/seating.md" "docs/reader.md" "docs/speed.md"
    "SECURITY.md" "CHANGELOG.md"
    "LICENSE" "server.json" "docs/images/booking-page.png" "docs/images/host-stand.png" "docs/images/timeline.png"
    "examples/venues/bistro.yaml" "examples/venues/counter.yaml" "examples/venues/brasserie.yaml"
    "examples/venues/group/grill.yaml" "examples/venues/group/trattoria.yaml" "examples/venues/group/canteen.yaml"
    "examples/venue.yaml" "examples/tasks.yaml" "examples/guests.csv" "examples/agents/agent.py" "examples/agents/diner.py" "examples/agents/agent.mjs"
    "deploy/maitre.service" "deploy/Containerfile" "deploy/Caddyfile"
];
