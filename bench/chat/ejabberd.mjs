import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { startServer } from '../processes.mjs';
import { openSocket } from './client-socket.mjs';

const PASSWORD = 'only-a-benchmark';

/**
 * Configures rooms that archive each message in SQLite before delivering it, with no rate limits. It is written as
 * JSON, which is valid YAML.
 */
const configOf = (database, port) => ({
  hosts: ['localhost'],
  loglevel: 'warning',
  acme: { auto: false },
  s2s_access: 'none',
  listen: [
    { ip: '127.0.0.1', port, backlog: 128, module: 'ejabberd_http', request_handlers: { '/ws': 'ejabberd_http_ws' } },
  ],
  default_db: 'sql',
  sql_type: 'sqlite',
  sql_database: database,
  auth_method: 'sql',
  auth_password_format: 'scram',
  registration_timeout: 'infinity',
  modules: {
    mod_register: {},
    mod_roster: {},
    mod_mam: {},
    mod_muc: { default_room_options: { persistent: true, mam: true } },
  },
});

function findLibraries() {
  const folders = readdirSync('/usr/lib')
    .filter((name) => name.endsWith('-linux-gnu'))
    .map((name) => join('/usr/lib', name));
  if (!existsSync('/usr/sbin/ejabberdctl'))
    throw new Error('This benchmark needs: apt install ejabberd erlang-p1-sqlite3');
  return folders.join(':');
}

export async function startEjabberd() {
  const server = await startServer((folder, port) => {
    const [database, config] = [join(folder, 'chat.db'), join(folder, 'ejabberd.yml')];
    writeFileSync(config, JSON.stringify(configOf(database, port), null, 1));
    const file = new Sqlite(database);
    file.pragma('journal_mode = WAL');
    file.close();
    // Erlang gets no node name, so it opens no other port. Busy waiting is off, so all its CPU time is real work.
    const idleQuietly = ['+sbwt', '+sbwtdcpu', '+sbwtdio'].flatMap((flag) => [flag, 'none']);
    const env = {
      HOME: folder,
      ERL_LIBS: findLibraries(),
      EJABBERD_CONFIG_PATH: config,
      EJABBERD_LOG_PATH: join(folder, 'log'),
    };
    return ['erl', [...idleQuietly, '-noinput', '-s', 'ejabberd'], env];
  });

  async function joinRoom(name, room, onFrame) {
    const { ask, send } = await openSocket(`ws://${server.host}/ws`, onFrame, { protocol: 'xmpp' });
    const restart = () =>
      ask('<open xmlns="urn:ietf:params:xml:ns:xmpp-framing" version="1.0" to="localhost"/>', 'features');
    const request = (child) => ask(`<iq xmlns="jabber:client" id="asked" type="set">${child}</iq>`, 'asked');
    await restart();
    await request(
      `<query xmlns="jabber:iq:register"><username>${name}</username><password>${PASSWORD}</password></query>`,
    );
    await ask(
      `<auth mechanism="PLAIN" xmlns="urn:ietf:params:xml:ns:xmpp-sasl">${btoa(['', name, PASSWORD].join('\0'))}</auth>`,
      '<success',
    );
    await restart();
    await request('<bind xmlns="urn:ietf:params:xml:ns:xmpp-bind"/>');
    await ask(
      `<presence xmlns="jabber:client" to="${room}/${name}"><x xmlns="http://jabber.org/protocol/muc"/></presence>`,
      "code='110'",
    );
    return (text) =>
      send(`<message xmlns="jabber:client" to="${room}" type="groupchat"><body>${text}</body></message>`);
  }

  async function joinGroup(group, size, onFrame) {
    const senders = [];
    for (let member = 0; member < size; member++)
      senders.push(await joinRoom(`user${group}x${member}`, `group${group}@conference.localhost`, onFrame));
    return senders;
  }

  const countStored = () =>
    server.withDatabase('chat.db', (db) => db.prepare('select count(*) from archive').pluck().get());
  return { ...server, joinGroup, countStored };
}
