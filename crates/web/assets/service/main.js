// Starts the service page's scripts, if this is that page.

import { startFloor } from "./floor.js";
import { startLive } from "./live.js";
import { startPanel } from "./panel.js";
import { startTaps } from "./taps.js";
import { startTimeline } from "./timeline.js";

const service = document.querySelector(".service");
if (service instanceof HTMLElement) {
  // A listener that claims a click must come before the one that follows links.
  for (const start of [startTaps, startTimeline, startFloor, startPanel, startLive]) start(service);
}
