import type { FastifyReply } from 'fastify';
import { passkeys } from '#contract/accounts/passkeys.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { confirmByPasskey, confirmByPassword, startConfirming } from '../confirmation-actions.ts';
import { presentSelf } from '../present.ts';
import { signIn } from '../session-actions.ts';
import { addPasskey, removePasskey, renamePasskey, startAdding } from './actions.ts';
import { redeemSignature } from './key-actions.ts';
import { presentPasskey } from './present.ts';
import { listPasskeys } from './queries.ts';
import { signUp, startSignUp } from './sign-up-actions.ts';
import { requestOptions } from './webauthn.ts';

const userAgentOf = ({ request }: FastifyReply) => request.headers['user-agent'];

export function mountPasskeys(ctx: Context, route: Router): void {
  route(passkeys.startSignUp, ({ body }) => startSignUp(ctx, body));

  route(passkeys.signUp, async ({ body, language, reply }) => {
    const user = await signUp(ctx, { ...body, language }, userAgentOf(reply));
    return presentSelf(await signIn(ctx, reply, user, body.stayConnected));
  });

  route(passkeys.startSignIn, async () => requestOptions(ctx, 'sign in', []));

  route(passkeys.signIn, async ({ body, reply }) =>
    presentSelf(await signIn(ctx, reply, await redeemSignature(ctx, 'sign in', body.credential), body.stayConnected)),
  );

  route(passkeys.startConfirming, ({ user }) => startConfirming(ctx, user));

  // A password can be guessed, so it shares its limit with the other routes that check one.
  route(passkeys.confirm, ({ user, body }, limited) =>
    body.credential
      ? confirmByPasskey(ctx, user, body.credential)
      : limited(['credentialChange'], () => confirmByPassword(ctx, user, body.currentPassword)),
  );

  route(passkeys.list, async ({ user }) =>
    (await listPasskeys(ctx.db, user.id)).map((passkey) => presentPasskey(ctx.config, passkey)),
  );

  route(passkeys.startAdding, ({ user }) => startAdding(ctx, user));

  route(passkeys.add, async ({ user, body, reply }) =>
    presentPasskey(ctx.config, await addPasskey(ctx, user, body.credential, userAgentOf(reply))),
  );

  route(passkeys.rename, async ({ user, params, body }) =>
    presentPasskey(ctx.config, await renamePasskey(ctx, user, params.id, body)),
  );

  route(passkeys.remove, ({ user, params }) => removePasskey(ctx, user, params.id));
}
