import * as v from 'valibot';

const WithMessage = v.pipe(v.string(), v.parseJson(), v.object({ message: v.string() }));
const MAX_LENGTH = 300;

/** The words of a refusal, which are all that a player can be shown for a code that the page does not know. */
export function refusalMessage(body: string): string {
  const parsed = v.safeParse(WithMessage, body);
  return parsed.success ? parsed.output.message.slice(0, MAX_LENGTH) : '';
}
