export function median(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export const rounded = (value) => Number(value.toPrecision(value < 100 ? 3 : 4));

/** Each result is `{ name, value, target, samples }`, with a null target if it has none. */
export function tableOf(results) {
  const rows = results.map(({ name, value, target, samples }) => [
    ...[name, value, target ?? "", samples ?? ""].map(String),
    target !== null && value > target ? "missed" : "",
  ]);
  rows.unshift(["Work", "Median", "Target", "Samples", ""]);
  const width = (column) => Math.max(...rows.map((row) => row[column].length));
  const cell = (text, column) => (column === 0 ? text.padEnd(width(column)) : text.padStart(width(column)));
  return rows.map((row) => row.map(cell).join("  ").trimEnd()).join("\n");
}
