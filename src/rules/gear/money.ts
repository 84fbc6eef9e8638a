/** Money is kept as shards, and shown as souls and the shards left over. */
export const COINS = ["souls", "shards"] as const;
export type Coin = (typeof COINS)[number];

const SHARDS_PER_SOUL = 100;

export const coinsOf = (shards: number, coin: Coin): number =>
  coin === "souls" ? Math.floor(shards / SHARDS_PER_SOUL) : shards % SHARDS_PER_SOUL;

/** The whole sum once there are `count` of one coin. A count of shards below 0 breaks a soul. */
export const withCoins = (shards: number, coin: Coin, count: number): number =>
  shards + (count - coinsOf(shards, coin)) * (coin === "souls" ? SHARDS_PER_SOUL : 1);
