/** @import { Table } from "../table.js" */

/** @param {Table} table */
export function install(table) {
  void table;
}
