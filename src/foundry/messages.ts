export type MessageMode = "public" | "gm" | "blind" | "self" | "ic";

/** A message of the log, which has an id. */
export type PostedMessage = ChatMessage & { id: string };

/** The types make a stored message something other than a ChatMessage, and comparing the two overwhelms the compiler. */
export const allMessages = (): PostedMessage[] => game.messages.contents as unknown as PostedMessage[];

export const messageAt = (id: string): PostedMessage | undefined =>
  game.messages.get(id) as unknown as PostedMessage | undefined;
