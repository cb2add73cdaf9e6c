import { errors } from './errors.ts';
import { guests } from './guests.ts';
import { mail } from './mail.ts';
import { notifications } from './notifications.ts';
import { previews } from './previews.ts';

export const catalog = { ...errors, ...notifications, ...mail, ...guests, ...previews };
