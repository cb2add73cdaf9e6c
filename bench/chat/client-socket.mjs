import { once } from 'node:events';
import WebSocket from 'ws';

export async function openSocket(url, onFrame, { protocol, headers } = {}) {
  const socket = new WebSocket(url, protocol, { headers, perMessageDeflate: false });
  socket.on('message', (frame) => onFrame(`${frame}`));
  await once(socket, 'open');
  return {
    closed: new Promise((resolve) => socket.on('close', resolve)),
    close: () => socket.close(),
    send: (text) => socket.send(text),
    /** Sends, and waits for a frame that holds `expected`. */
    ask: (text, expected) =>
      new Promise((resolve) => {
        socket.on('message', function listen(frame) {
          if (frame.includes(expected)) resolve(socket.off('message', listen));
        });
        socket.send(text);
      }),
  };
}
