import { z } from 'zod';
import { MAX_MESSAGE_LENGTH, MAX_TITLE_LENGTH } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byId, clientId, counter, id, instant, isCorrection, line, paragraphs } from '../values.ts';

export const feedbackStatus = z.enum(['new', 'planned', 'done', 'closed']);
export const reportReason = z.enum(['spam', 'harassment', 'impersonation', 'other']);

export const feedbackEntry = z.object({
  id: z.string(),
  title: z.string(),
  message: z.string(),
  imageUrl: z.string().nullable(),
  status: feedbackStatus,
  reply: z.string().nullable(),
  createdAt: instant,
});

export type Feedback = z.input<typeof feedbackEntry>;
export type ReportReason = z.input<typeof reportReason>;

export const feedback = {
  send: defineRoute({
    method: 'POST',
    path: '/api/feedback',
    summary: 'Write to the team',
    access: 'user',
    body: z.object({
      title: line(MAX_TITLE_LENGTH).min(1),
      message: paragraphs(MAX_MESSAGE_LENGTH).trim().min(1),
      imageId: id.optional().describe('From POST /api/images'),
      clientId,
      isCorrection,
    }),
    reply: feedbackEntry,
    status: 201,
    rateLimits: ['feedback'],
  }),
  listMine: defineRoute({
    method: 'GET',
    path: '/api/feedback',
    summary: 'What I have sent, with any reply, newest first',
    access: 'user',
    reply: z.array(feedbackEntry),
    dependsOn: ['feedback'],
  }),
  image: defineRoute({
    method: 'GET',
    path: '/api/feedback/:id/image',
    summary: 'The image of a piece of feedback, for its author and admins',
    access: 'user',
    params: byId,
    gives: 'image/webp',
  }),
  report: defineRoute({
    method: 'POST',
    path: '/api/reports',
    summary: "Report a person, or a message of theirs. The admins then get that message's text, and no other",
    access: 'user',
    body: z.object({
      userId: id,
      message: z.object({ conversationId: id, seq: counter }).optional(),
      reason: reportReason,
      details: paragraphs(MAX_MESSAGE_LENGTH).default(''),
      clientId,
      isCorrection,
    }),
    rateLimits: ['feedback'],
  }),
};
