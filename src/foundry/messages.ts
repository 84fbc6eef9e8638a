export type MessageMode = "public" | "gm" | "blind" | "self" | "ic";

/** The types make a stored message something other than a ChatMessage, and comparing the two overwhelms the compiler. */
export const allMessages = (): ChatMessage[] => game.messages.contents as unknown as ChatMessage[];

export const messageAt = (id: string): ChatMessage | undefined =>
  game.messages.get(id) as unknown as ChatMessage | undefined;
