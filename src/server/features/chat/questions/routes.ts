import { questions } from '#contract/chat/questions.ts';
import { accessConversation } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { Router } from '#server/platform/http/router.ts';
import { presentMessage } from '../present.ts';
import { closeQuestion, removeChoice, vote } from './actions.ts';
import { listOpenQuestions } from './queries.ts';

export function mountQuestions(ctx: Context, route: Router): void {
  route(questions.listOpen, async ({ user, params }) => {
    const rows = await listOpenQuestions(ctx.db, await accessConversation(ctx, user, params.id));
    return rows.flatMap(({ seq, question, myPicks }) =>
      question
        ? { seq, text: fromJson(question).text, hasVoted: myPicks !== null && fromJson(myPicks).length > 0 }
        : [],
    );
  });

  route(questions.vote, async ({ user, params, body }) =>
    presentMessage(await vote(ctx, await accessConversation(ctx, user, params.id), params.seq, body)),
  );

  route(questions.close, async ({ user, params, body }) =>
    presentMessage(await closeQuestion(ctx, await accessConversation(ctx, user, params.id), params.seq, body.isClosed)),
  );

  route(questions.removeChoice, async ({ user, params, body }) =>
    presentMessage(await removeChoice(ctx, await accessConversation(ctx, user, params.id), params.seq, body.choice)),
  );
}
