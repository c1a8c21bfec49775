import "./live.js";
import "./timeline.js";
