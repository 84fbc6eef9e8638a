/** The socket to the server. Whatever is not a reply is passed on as an event named `server:<type>`. */
import type { News, Reply, Request, Welcome } from "../shared/protocol.ts";
import { track } from "./activity.ts";
import { events, session } from "./globals.ts";

const waiting = new Map<number | undefined, (reply: Reply) => void>();
let socket: WebSocket;
let lastId = 0;
let held: News[] | null = [];

function dispatch(message: Reply | News): void {
  if (message.type === "reply") waiting.get(message.id)?.(message);
  else if (held) held.push(message);
  else {
    void track(Promise.resolve());
    events.emit(`server:${message.type}`, message as never);
  }
}

/** Resolves to the world as it stands. Later news is held back until `listen`. */
export function connect(): Promise<Welcome> {
  return new Promise((resolve, reject) => {
    socket = new WebSocket(`ws://${location.host}/?${session.query}`);
    socket.onclose = ({ reason }) => {
      reject(new Error(reason || "The server cannot be reached."));
      events.emit("disconnected");
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as Welcome | Reply | News;
      if (message.type === "welcome") resolve(message);
      else dispatch(message);
    };
  });
}

export function listen(): void {
  const messages = held ?? [];
  held = null;
  messages.forEach(dispatch);
}

/** `read` runs the moment the reply arrives, which keeps it in order with the other messages. */
export function send(request: Request): Promise<Reply>;
export function send<Result>(request: Request, read: (reply: Reply) => Result): Promise<Result>;
export function send(request: Request, read = (reply: Reply): unknown => reply): Promise<unknown> {
  const id = ++lastId;
  const answer = new Promise((resolve, reject) => {
    waiting.set(id, (reply) => {
      waiting.delete(id);
      try {
        const result = read(reply);
        if (reply.error) throw new Error(reply.error);
        resolve(result);
      } catch (error) {
        reject(error);
      }
    });
    socket.send(JSON.stringify({ ...request, id }));
  });
  return request.type === "ping" ? answer : track(answer);
}
