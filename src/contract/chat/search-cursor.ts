import { z } from 'zod';
import { MAX_ID_LENGTH } from '../limits.ts';

/** Where a hit stands among the others. Its time alone would not do, because many messages can share one. */
export const searchCursor = z.codec(
  z.string().regex(new RegExp(`^\\d{1,15}\\.\\d{1,9}\\.[\\w-]{1,${MAX_ID_LENGTH}}$`)),
  z.object({ createdAt: z.number(), seq: z.number(), conversationId: z.string() }),
  {
    decode(text) {
      const [createdAt, seq, conversationId = ''] = text.split('.');
      return { createdAt: Number(createdAt), seq: Number(seq), conversationId };
    },
    encode: ({ createdAt, seq, conversationId }) => `${createdAt}.${seq}.${conversationId}`,
  },
);

export type SearchCursor = z.output<typeof searchCursor>;
