import { pathOfGroupLink } from '#contract/redirect.ts';
import { lookOf } from '#core/plans/covers/suggest.ts';
import type { Context } from '#server/platform/context.ts';
import type { ConversationRow } from './rows.ts';

/** `home` is the address under which this viewer may fetch the photo. */
export function presentLook(
  { name, emoji, cover, photoId }: Pick<ConversationRow, 'name' | 'emoji' | 'cover' | 'photoId'>,
  home: string,
) {
  return {
    ...lookOf({ title: name ?? '', emoji, cover }),
    photoUrl: photoId && `${home}/photo?v=${photoId.slice(0, 8)}`,
  };
}

export const presentLink = ({ config }: Context, token: string) => ({
  url: config.publicUrl + pathOfGroupLink(token),
  token,
});
