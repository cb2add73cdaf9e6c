import { read } from '#web/lib/api/client.ts';

/** Not every change to the admin pages' data is announced, so each visit reads it again. */
export const ALWAYS_ASK = { staleTime: 0 };

export const usageQuery = { ...read('/api/admin/usage'), ...ALWAYS_ASK };
export const healthQuery = { ...read('/api/admin/health'), ...ALWAYS_ASK };
export const signUpQuery = { ...read('/api/admin/settings'), ...ALWAYS_ASK };
