/** The socket to the server. Whatever is not a reply is passed on as an event named `server:<type>`. */
import { track } from "./activity.ts";
import { events, session } from "./globals.ts";

const waiting = new Map();
let socket;
let lastId = 0;
let held = [];

function dispatch(message) {
  if (message.type === "reply") waiting.get(message.id)(message);
  else if (held) held.push(message);
  else {
    track(Promise.resolve());
    events.emit(`server:${message.type}`, message);
  }
}

/** Resolves to the world as it stands. Later news is held back until `listen`. */
export function connect() {
  return new Promise((resolve, reject) => {
    socket = new WebSocket(`ws://${location.host}/?${session.query}`);
    socket.onclose = ({ reason }) => {
      reject(new Error(reason || "The server cannot be reached."));
      events.emit("disconnected");
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "welcome") resolve(message);
      else dispatch(message);
    };
  });
}

export function listen() {
  const messages = held ?? [];
  held = null;
  messages.forEach(dispatch);
}

/** `read` runs the moment the reply arrives, which keeps it in order with the other messages. */
export function send(request, read = (reply) => reply) {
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
