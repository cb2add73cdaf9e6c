import { ERROR_STATUS, type ErrorCode, type ErrorReply, type Problem } from '#contract/errors.ts';
import type { Language } from '#contract/language.ts';
import { nameField } from '../locales/name-field.ts';
import { type MessageKey, type MessageValues, translate } from '../locales/translate.ts';

/** A refusal that the caller can act on. It is worded only when sent, in their language. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  /** `wording` names another text than the code's own, for a code that has several causes. */
  readonly details: MessageValues & { field?: string; wording?: MessageKey };

  constructor(code: ErrorCode, details: ApiError['details'] = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }

  get status(): number {
    return ERROR_STATUS[this.code];
  }

  toReply(language: Language): ErrorReply {
    const { field, wording = this.code } = this.details;
    const message = translate(language, wording, this.details);
    return { code: this.code, message, fields: field ? { [field]: message } : undefined };
  }
}

export interface FieldFault extends MessageValues {
  field: string;
  key: MessageKey;
}

export class InvalidInput extends ApiError {
  readonly faults: FieldFault[];

  constructor(faults: FieldFault[]) {
    super('invalid_input');
    this.faults = faults;
  }

  /** For a rule that needs more than the request to check. */
  static of(field: string, problem: Problem, limit?: number): InvalidInput {
    return new InvalidInput([{ field, key: problem, limit }]);
  }

  override toReply(language: Language): ErrorReply {
    const fields: Record<string, string> = {};
    for (const fault of this.faults) fields[fault.field] ??= translate(language, fault.key, fault);
    const [[field, fault] = []] = Object.entries(fields);
    const detail = nameField(language, field ?? '');
    const opening = translate(language, detail ? this.code : 'invalid_request', { detail });
    return { code: this.code, message: `${opening} ${fault}`, fields };
  }
}

/** Absent and forbidden look the same: the lookup that gives `value` is the permission check. */
export function orNotFound<T>(value: T | undefined): T {
  if (value === undefined) throw new ApiError('not_found');
  return value;
}
