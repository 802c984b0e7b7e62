/** Whether this is what a passkey's confirmation gave, which a call takes in place of the present password. */
export const isPasskeyConfirmation = (text: string) => /^passkey\.\d+\.[\w-]{22}\.[\w-]{22}$/.test(text);
