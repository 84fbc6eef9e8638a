export interface Result {
  name: string;
  value: number;
  target: number | null;
  samples: number;
}

export const sum = (numbers: Iterable<number>) => [...numbers].reduce((total, number) => total + number, 0);

export function median(samples: number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1);
  return sum(middle) / middle.length;
}

export const rounded = (value: number) => Number(value.toPrecision(value < 100 ? 3 : 4));

export function tableOf(results: Result[]): string {
  const rows = results.map(({ name, value, target, samples }) => [
    ...[name, value, target ?? "", samples].map(String),
    target !== null && value > target ? "missed" : "",
  ]);
  rows.unshift(["Work", "Median", "Target", "Samples", ""]);
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const cell = (text: string, column: number) =>
    column === 0 ? text.padEnd(width(column)) : text.padStart(width(column));
  return rows.map((row) => row.map(cell).join("  ").trimEnd()).join("\n");
}
