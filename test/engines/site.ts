import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { startServerProcess } from '#test/harness/server-process.ts';

/** Every page runs this script before any other. */
const FIRST_SCRIPT = '/theme.js';

/** Runs in the page. The faults are kept in the tab's storage, so that a reload loses none. */
function recordFaults() {
  sessionStorage.faults ??= '[]';
  function record(fault) {
    sessionStorage.faults = JSON.stringify([...JSON.parse(sessionStorage.faults), `${fault}`]);
  }
  // The chat's list measures its rows over several frames. Browsers report that here, although nothing was thrown.
  addEventListener('error', ({ message }) => message.startsWith('ResizeObserver loop') || record(message));
  addEventListener('unhandledrejection', ({ reason }) => record(reason));
  addEventListener('securitypolicyviolation', ({ effectiveDirective }) => record(`Blocked by ${effectiveDirective}`));
  const log = console.error;
  console.error = (...parts) => (`${parts[0]}`.startsWith('Missing text') ? record(parts[0]) : log(...parts));
}

/** Runs in the page, and fails if nothing there was recording. */
export function takeFaults(): string[] {
  const faults = JSON.parse(sessionStorage.faults);
  sessionStorage.faults = '[]';
  return faults;
}

/**
 * The built server, behind a proxy that puts `recordFaults` at the start of every page. WebKit's driver can neither
 * report a page's errors nor run a script ahead of the page's own.
 */
export async function startSite() {
  let server = await startServerProcess();
  const address = { host: '127.0.0.1', port: Number(new URL(server.url).port) };
  const firstScript = `(${recordFaults})();\n${await (await fetch(server.url + FIRST_SCRIPT)).text()}`;

  let beforePassing = async (_path: string) => {};
  const proxy = createServer(async (asked, answer) => {
    const { method, url, headers } = asked;
    if (url.startsWith(FIRST_SCRIPT)) return answer.setHeader('content-type', 'text/javascript').end(firstScript);
    await beforePassing(url);
    const passedOn = request({ ...address, method, path: url, headers, agent: false }, (reply) =>
      pipeline(reply, answer.writeHead(reply.statusCode, reply.headers), () => {}),
    );
    asked.pipe(passedOn.on('error', () => answer.destroy()));
  });
  proxy.on('upgrade', ({ url, headers }, browserSide) => {
    const serverSide = connect(address);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    serverSide.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(browserSide, serverSide, browserSide, () => {});
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://localhost:${proxy.address().port}`,
    /** Keeps the requests whose path matches from the server, until `release` is called. */
    holdBack(pattern: RegExp) {
      const paths: string[] = [];
      let release: () => void;
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      beforePassing = async (path) => {
        if (!pattern.test(path)) return;
        paths.push(path);
        await released;
      };
      return { paths, release };
    },
    async withServerAway(meanwhile: () => Promise<void>) {
      await server.crash();
      try {
        await meanwhile();
      } finally {
        server = await server.crashAndRestart();
      }
    },
    async stop() {
      proxy.close().closeAllConnections();
      await server.stop();
    },
  };
}
