import { read } from '#web/lib/api/client.ts';

export const instanceQuery = read('/api/instance');
