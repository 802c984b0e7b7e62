import { OperatorError } from '../operator-error.ts';

export const SECRET_NAMES = [
  'LANTERN_SECRET',
  'LANTERN_OLD_SECRET',
  'SMS_AUTH_TOKEN',
  'SMTP_URL',
  'LINE_CLIENT_SECRET',
  'GOOGLE_CLIENT_SECRET',
  'FACEBOOK_CLIENT_SECRET',
  'TELEGRAM_CLIENT_SECRET',
] as const;

type SecretName = (typeof SECRET_NAMES)[number];
export type Secrets = Partial<Record<SecretName, string>>;

const SHORTEST_SECRET = 32;

export function readSecrets(read: (name: string) => string | undefined): Secrets {
  const secrets: Secrets = Object.fromEntries(SECRET_NAMES.map((name) => [name, read(name)]));
  const { LANTERN_SECRET: secret, LANTERN_OLD_SECRET: oldSecret } = secrets;
  if (oldSecret && !secret) throw new OperatorError('LANTERN_OLD_SECRET needs LANTERN_SECRET, the new one');
  if (secret && secret.length < SHORTEST_SECRET) {
    throw new OperatorError(
      `LANTERN_SECRET must have at least ${SHORTEST_SECRET} characters. "openssl rand -base64 32" makes one.`,
    );
  }
  return secrets;
}

/** The secret that goes with a setting. A missing one stops the start, instead of silently turning the feature off. */
export function secretFor(setting: string, secrets: Secrets, name: SecretName): string {
  const secret = secrets[name];
  if (!secret) throw new OperatorError(`The config has "${setting}", so ${name} must be set in the environment`);
  return secret;
}
