import { accounts } from '#contract/accounts/accounts.ts';
import { credentials } from '#contract/accounts/credentials.ts';
import { images } from '#contract/images.ts';
import type { Context } from '#server/platform/context.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import type { Router } from '#server/platform/http/router.ts';
import { serveImage, storeImage } from '#server/platform/images/store.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { accessAccount } from './access.ts';
import { judgeUsername, setPicture, updateProfile, updateSettings } from './actions.ts';
import {
  askForReset,
  changeEmail,
  changePassword,
  confirmEmail,
  resendConfirmation,
  resetPassword,
} from './credential-actions.ts';
import { listIdentities } from './credential-queries.ts';
import { accessPicture } from './kept-profile-access.ts';
import { checkLink } from './link-actions.ts';
import { entryPageFor } from './login-page.ts';
import { mountPasskeys } from './passkeys/routes.ts';
import { presentDevice, presentSelf, presentSettings } from './present.ts';
import { finishSignIn, startSignIn, unlinkProvider } from './provider-actions.ts';
import { endSessions, signIn, signOut } from './session-actions.ts';
import { listSessions } from './session-queries.ts';
import { noteVisit } from './session-renewal-actions.ts';
import { register } from './sign-up-actions.ts';

export function mountAccounts(ctx: Context, route: Router): void {
  mountPasskeys(ctx, route);

  route(
    accounts.startLogin,
    async ({ query, reply }) => void reply.header('location', entryPageFor(query, reply.request.headers.accept)),
  );

  route(accounts.register, async ({ body, language, reply }) =>
    presentSelf(await signIn(ctx, reply, await register(ctx, { ...body, language }), body.stayConnected)),
  );

  route(accounts.login, async ({ body, reply }) =>
    presentSelf(await signIn(ctx, reply, await accessAccount(ctx, body), body.stayConnected)),
  );

  route(accounts.logout, ({ reply }) => signOut(ctx, reply));

  route(accounts.getUser, async ({ user, reply }) => {
    await noteVisit(ctx, user, reply);
    return presentSelf(user);
  });

  route(credentials.startProvider, async ({ params, query, reply }) => {
    reply.header('location', await startSignIn(ctx, reply, params.provider, query));
  });

  route(credentials.finishProvider, async ({ query, language, reply }, limited) => {
    reply.header('location', await finishSignIn(ctx, reply, query, language, limited));
  });

  route(accounts.updateProfile, async ({ user, body }) => presentSelf(await updateProfile(ctx, user, body)));

  route(accounts.checkUsername, async ({ user, params, language }) => {
    const verdict = await judgeUsername(ctx, user, params.username);
    return { available: verdict === 'username_available', message: translate(language, verdict) };
  });

  route(accounts.getSettings, async ({ user }) => presentSettings(user));

  route(accounts.updateSettings, async ({ user, body }) => presentSettings(await updateSettings(ctx, user, body)));

  route(images.upload, async ({ user, query, body }) => ({
    id: await storeImage(ctx, user.id, body, 'photo', query.clientId),
  }));

  route(images.getOwn, ({ user, params }) => serveImage(ctx, params.id, { userId: user.id, rendition: 'full' }));

  route(images.setPicture, async ({ user, body }) => presentSelf(await setPicture(ctx, user, body)));

  route(images.removePicture, async ({ user }) => presentSelf(await setPicture(ctx, user)));

  route(images.getPicture, async ({ user, params }) => serveImage(ctx, await accessPicture(ctx, user, params.id)));

  route(credentials.changePassword, ({ user, body }) => changePassword(ctx, user, body));

  route(credentials.changeEmail, ({ user, body }) => changeEmail(ctx, user, body));

  route(credentials.resendConfirmation, ({ user }) => resendConfirmation(ctx, user));

  route(credentials.confirmEmail, ({ body }) => confirmEmail(ctx, body.token));

  route(credentials.checkLink, async ({ body }) => ({ state: await checkLink(ctx, body.purpose, body.token) }));

  route(credentials.askForReset, ({ body }) => askForReset(ctx, body));

  route(credentials.resetPassword, async ({ body, reply }) =>
    presentSelf(await signIn(ctx, reply, await resetPassword(ctx, body), body.stayConnected)),
  );

  route(credentials.listDevices, async ({ user }) =>
    (await listSessions(ctx.db, user.id, ctx.clock.now())).map((session) => presentDevice(session, user)),
  );

  route(credentials.signOutDevice, async ({ user, params }) =>
    orNotFound((await endSessions(ctx, { userId: user.id, id: params.id })) || undefined),
  );

  route(credentials.listProviders, ({ user }) => listIdentities(ctx.db, { userId: user.id }));

  route(credentials.unlinkProvider, ({ user, params }) => unlinkProvider(ctx, user, params.provider));
}
