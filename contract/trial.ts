import type { Call } from './call.ts';
import { NoInput } from './fields.ts';
import { SessionGrant } from './session.ts';

/** Makes a trial account and logs it in. */
export const startTrial = {
  method: 'POST',
  path: '/wps/session/trial',
  moduleId: 'COMM3',
  access: 'public',
  cache: 'live',
  retry: 'never',
  input: NoInput,
  output: SessionGrant,
} satisfies Call;
