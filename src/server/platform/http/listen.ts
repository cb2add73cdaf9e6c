import type { FastifyInstance } from 'fastify';
import { causeOf, codeOf } from '../cause.ts';
import type { Config } from '../config.ts';

export async function listen(http: FastifyInstance, { host, port }: Config): Promise<string> {
  try {
    return await http.listen({ host, port });
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE')
      throw new Error(`port ${port} is already in use. Stop what is using it, or choose another with PORT`);
    throw new Error(`cannot listen on ${host}:${port} (${causeOf(error)}). Check HOST and PORT`);
  }
}
