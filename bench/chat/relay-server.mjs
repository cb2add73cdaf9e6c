// The floor that chat servers are compared with. It has no accounts, no checks and no HTTP: it stores the messages that
// arrived in one turn of the event loop, syncs the disk, and passes them on.
import Sqlite from 'better-sqlite3';
import { WebSocketServer } from 'ws';

const database = new Sqlite('relay.db');
database.exec('pragma journal_mode = WAL; pragma synchronous = FULL; create table messages (room text, content text)');
const insert = database.prepare('insert into messages values (@room, @content)');
const store = database.transaction((messages) => messages.map((message) => insert.run(message)));

const rooms = new Map();
const arrived = [];

function flush() {
  store(arrived);
  for (const { room, content } of arrived.splice(0)) for (const socket of rooms.get(room)) socket.send(content);
}

new WebSocketServer({ host: '127.0.0.1', port: Number(process.env.PORT) }).on('connection', (socket, { url: room }) => {
  rooms.set(room, [...(rooms.get(room) ?? []), socket]);
  socket.on('message', (content) => arrived.push({ room, content: `${content}` }) === 1 && setImmediate(flush));
});
