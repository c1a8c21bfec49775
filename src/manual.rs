//! The files that a server shows at `/docs`, in the order of its contents.

use maitre_web::Document;

macro_rules! documents {
    ($($path:literal)*) => { &[$(Document { path: $path, bytes: include_bytes!(concat!("../", $path)) }),*] };
}

pub(crate) const DOCUMENTS: &[Document] = documents![
    "README.md"
    "docs/guides/restaurant.md" "docs/guides/agent.md" "docs/guides/testing.md" "docs/guides/server.md"
    "docs/reference/glossary.md" "docs/reference/host-stand.md" "docs/reference/staff.md" "docs/reference/guest-pages.md"
    "docs/reference/venues.md" "docs/reference/book.md" "docs/reference/moving.md" "docs/reference/money.md"
    "docs/reference/agents.md" "docs/reference/api.md" "docs/reference/sdks.md" "docs/reference/diners.md"
    "docs/reference/concierge.md" "docs/reference/actions.md"
    "docs/reference/grading.md" "docs/reference/claims.md" "docs/reference/benches.md" "docs/reference/sandbox.md"
    "docs/reference/running.md" "docs/reference/deploying.md" "docs/reference/mail.md"
    "docs/reference/providers.md" "docs/reference/privacy.md"
    "docs/internals/architecture.md" "docs/internals/seating.md" "docs/internals/reader.md" "docs/internals/speed.md"
    "SECURITY.md" "CHANGELOG.md"
    "LICENSE" "server.json" "docs/images/booking-page.png" "docs/images/host-stand.png" "docs/images/timeline.png"
    "examples/venues/bistro.yaml" "examples/venues/counter.yaml" "examples/venues/brasserie.yaml"
    "examples/venues/group/grill.yaml" "examples/venues/group/trattoria.yaml" "examples/venues/group/canteen.yaml"
    "examples/venue.yaml" "examples/tasks.yaml" "examples/guests.csv" "examples/agents/agent.py" "examples/agents/diner.py" "examples/agents/agent.mjs"
    "deploy/maitre.service" "deploy/maitre-admin" "deploy/Containerfile" "deploy/Caddyfile"
];
