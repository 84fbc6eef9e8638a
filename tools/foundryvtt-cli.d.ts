// The package ships no types.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, destination: string): Promise<void>;
  export function extractPack(
    source: string,
    destination: string,
    options?: { transformEntry?(entry: { _key: string }): false | void },
  ): Promise<void>;
}
