// A field that is only looked at.

import "../page.js";
import { one } from "../dom.js";
import { FieldPane } from "./pane.js";

if (one("#field")) new FieldPane(one("#field"));
