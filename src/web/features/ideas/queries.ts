import { read } from '#web/lib/api/client.ts';

export const ideasQuery = read('/api/ideas');
export const matchesQuery = read('/api/ideas/matches');
export const ideaQuery = (id: string) => read('/api/ideas/:id', { params: { id } });

export const pathOfIdea = (id: string) => `/ideas/${id}`;
