// The rules are a plain page: they need no socket and send no command.

import "./keep-place.js";
import "./print.js";
