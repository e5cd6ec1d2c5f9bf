// What every page has. A screen's own script imports this first.

import "./clock.js";
import "./commands.js";
import "./dialog.js";
import "./fields.js";
import "./keys.js";
import "./live.js";
import "./print.js";
import "./sound.js";
