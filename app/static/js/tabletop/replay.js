import "../replay.js";
import "./watch.js";
