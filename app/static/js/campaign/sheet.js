// The battle sheet, the ledger and the reports.

import "../page.js";
import "./steppers.js";
import { on } from "../dom.js";

on("click", "[data-print]", () => print());
