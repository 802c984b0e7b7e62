import type { ErrorCode } from '#contract/core/errors.ts';
import type { Texts } from './texts.ts';

/** A message that is put into words later, once its reader's language is known. */
export type Wording = (i18n: Texts) => string;

/** Why a record cannot be stored. A form shows its own text for a `code`. */
export type Problem = Wording | { code: ErrorCode; wording: Wording };
