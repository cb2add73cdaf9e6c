import { request as send } from 'undici';

/** Calls the API as a script would, over a real socket, and keeps its cookie. */
export function createClient(origin: string, { cookie = '', ...headers } = {}) {
  const jar = new Map();
  const keep = (pair) => jar.set(pair.split('=')[0], pair);
  const cookies = () => [...jar.values()].filter((pair) => /=./.test(pair)).join('; ');
  keep(cookie);

  async function request(method, path, options = {}) {
    // `fetch` would cost much more CPU time, and some tests make tens of thousands of calls.
    const response = await send(origin + path, {
      method,
      body: options.body,
      headers: {
        cookie: cookies(),
        ...(options.body && { 'content-type': 'application/json' }),
        ...headers,
        ...options.headers,
      },
    });
    const received = new Headers();
    for (const [name, values] of Object.entries(response.headers))
      for (const value of [values].flat()) received.append(name, value);
    for (const line of received.getSetCookie()) keep(line.split(';')[0]);
    const text = await response.body.text();
    const isJson = received.get('content-type')?.startsWith('application/json');
    return { status: response.statusCode, headers: received, text, body: isJson ? JSON.parse(text) : undefined };
  }

  const withJson = (method) => (path, body) => request(method, path, { body: JSON.stringify(body) });

  /** For steps that only set the scene: gives the body, and fails at once on a refusal. */
  const succeeding = (method) => async (path, body) => {
    const reply = await withJson(method)(path, body);
    if (reply.status >= 400) throw new Error(`${method} ${path} gave ${reply.status}: ${reply.text}`);
    return reply.body;
  };

  const verbs = (make) => ({ get: make('GET'), post: make('POST'), put: make('PUT'), delete: make('DELETE') });
  return { ...verbs(withJson), must: verbs(succeeding), request, origin, cookie: cookies };
}
