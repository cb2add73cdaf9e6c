import type { UserRow } from '#server/platform/db/user-row.ts';

interface IdeaTerms {
  /** The things to bring, and who has offered each. */
  offers: { name: string; userId?: string }[];
  places: number | null;
}

declare module '#server/platform/context.ts' {
  interface Ports {
    /** What a plan takes over from the idea that it is made from. It refuses an idea that the host can't see. */
    termsOfIdea(ctx: Context, host: UserRow, ideaId: string): Promise<IdeaTerms>;
  }
}
