/** The connection to the server, which mends itself. */

/** @import {Message} from "./types.js" */
import { byId } from "./dom.js";

const RETRY_MS = 600;

/** @type {WebSocket} */
let socket;

/** @param {{opened(): void, heard(message: Message): void}} listener */
export function connect(listener) {
  const address = new URL("page/socket", location.href.replace(/^http/, "ws"));
  socket = new WebSocket(address);
  socket.onopen = listener.opened;
  socket.onmessage = (event) => {
    byId("offline").hidden = true;
    listener.heard(JSON.parse(event.data));
  };
  socket.onclose = () => {
    byId("offline").hidden = false;
    setTimeout(connect, RETRY_MS, listener);
  };
}

/** Gives up on a connection that has gone quiet, without waiting for it to close. */
export function reconnect() {
  const { onclose } = socket;
  socket.onclose = socket.onmessage = null;
  socket.close();
  onclose?.call(socket, new CloseEvent("close"));
}

/**
 * @param {object} request a message, or the bytes of a file
 * @returns {boolean} whether it was sent
 */
export function send(request) {
  if (socket.readyState !== WebSocket.OPEN) return false;
  socket.send(request instanceof ArrayBuffer ? request : JSON.stringify(request));
  return true;
}
