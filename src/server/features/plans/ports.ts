import type { UserRow } from '#server/platform/db/user-row.ts';

declare module '#server/platform/context.ts' {
  interface Ports {
    /** The things to bring to a plan made from this idea, and who has offered each. It refuses an idea that the host can't see. */
    itemsOfIdea(ctx: Context, host: UserRow, ideaId: string): Promise<{ name: string; userId?: string }[]>;
  }
}
