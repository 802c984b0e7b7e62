export const USERNAME_LENGTH = { min: 4, max: 16 } as const;
export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;

const usernamePattern = new RegExp(`^\\w{${USERNAME_LENGTH.min},${USERNAME_LENGTH.max}}$`);

/** Phone keyboards capitalise the first letter and add a space after a suggestion. */
export const normalizeUsername = (typed: string) => typed.trim().toLowerCase();

export const isValidUsername = (typed: string) => usernamePattern.test(typed.trim());

export function isValidPasswordLength(password: string): boolean {
  const codePoints = Array.from(password).length;
  return codePoints >= PASSWORD_LENGTH.min && codePoints <= PASSWORD_LENGTH.max;
}
