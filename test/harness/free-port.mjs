import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * Systems hand out higher ports by themselves, so another socket could get one of those before our server has started.
 * Browsers refuse some lower ones.
 */
const [LOWEST, HIGHEST] = [11_000, 32_000];

export async function freePort() {
  const port = randomInt(LOWEST, HIGHEST);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (error.code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}
