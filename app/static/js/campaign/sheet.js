// The battle sheet, the ledger and the reports.

import "../page.js";
import "../print.js";
import "./steppers.js";
import "./throws.js";
