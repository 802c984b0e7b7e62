declare module 'web-push' {
  export function encrypt(p256dh: string, auth: string, payload: string, encoding: 'aes128gcm'): { cipherText: Buffer };

  /** The keys are in Base64url. The signature is valid for 12 hours. */
  export function getVapidHeaders(
    audience: string,
    subject: string,
    publicKey: string,
    privateKey: string,
    encoding: 'aes128gcm',
  ): { Authorization: string };
}
