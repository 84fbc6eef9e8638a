/** Raw data, in which any field may be missing or wrong. */
export type RawData = Record<string, unknown>;

export const isRecord = (value: unknown): value is RawData =>
  typeof value === "object" && value !== null && !Array.isArray(value);
