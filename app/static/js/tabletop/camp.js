// A game's screens outside a battle. What the builder and the tables' editor make is sent as a command.

import "../page.js";
import { send } from "../commands.js";
import { offerBuilder } from "./builder.js";
import { offerTables } from "./tables.js";

offerBuilder({
  put: (team, card) => send({ type: "put_unit", team, card }),
  remove: (_team, unit) => send({ type: "remove_unit", unit }),
});
offerTables((table, rows) => send({ type: "set_tables", tables: { [table]: rows } }));
