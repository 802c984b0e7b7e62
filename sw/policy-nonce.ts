const POLICY = 'Content-Security-Policy';
const POLICY_TAG = new RegExp(`<meta http-equiv="${POLICY}"[^>]*>`);

/**
 * Adds a fresh nonce to the page's policy. A saved game's frame inherits that policy, and the game may be of an earlier
 * release, whose hashes this page cannot know.
 */
export async function withPolicyNonce(page: Response): Promise<Response> {
  if (page.status !== 200) return page;
  const nonce = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(18))));
  const allow = (policy: string) => policy.replace(/(script|style)-src /g, `$&'nonce-${nonce}' `);
  const headers = new Headers(page.headers);
  const policy = headers.get(POLICY);
  if (policy) headers.set(POLICY, allow(policy));
  for (const outdated of ['Content-Encoding', 'Content-Length', 'ETag']) headers.delete(outdated);
  return new Response((await page.text()).replace(POLICY_TAG, allow), { headers });
}
