import { once } from 'node:events';
import { request } from 'node:http';
import { Script } from 'node:vm';
import sharp from 'sharp';
import { parse as parsePlist } from 'plist';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { calls } from '#contract/calls.ts';
import { packagePath } from '#server/platform/paths.ts';
import { startSite } from '#tests/support/gateway/site.ts';

let site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.close());

async function siteWith(settings) {
  const other = await startSite({ database: site.database, settings });
  onTestFinished(() => other.close());
  return other;
}
const get = (path, headers = {}, from = site) => fetch(from.url + path, { headers });
const text = async (path, from = site) => (await get(path, {}, from)).text();
const post = async (body) =>
  (await fetch(`${site.url}/wps/session/login`, { method: 'POST', body, duplex: 'half' })).json();

describe('a request', () => {
  test('that is not JSON, or lacks a field, is refused with the cause and without its values', async () => {
    expect(await post('{"username":')).toMatchObject({
      errorCode: 'request.invalid',
      message: expect.stringMatching(/JSON/),
    });
    expect((await post('{"password":"x"}')).message).toMatch(/username/);
    expect((await post('{"username":"x","password":12345678}')).message).not.toContain('12345678');
  });

  test('over the size limit gets a 413 before its body has arrived', async () => {
    const outgoing = request(`${site.url}/wps/session/login`, { method: 'POST', headers: { 'Content-Length': 1e9 } });
    outgoing.write('{');
    const [{ statusCode }] = await once(outgoing, 'response');
    outgoing.destroy();
    expect(statusCode).toBe(413);
    expect((await post(new Blob(['x'.repeat(20_000)]).stream())).errorCode).toBe('request.too_large');
  });

  test("for an unknown call gets a JSON error, not the app's page", async () => {
    expect(await (await get('/wps/nothing')).json()).toMatchObject({ success: false, errorCode: 'request.not_found' });
  });

  test('for a shared call can be revalidated, and the status stays private', async () => {
    const { headers } = await get('/wps/game/list', { 'Accept-Encoding': 'gzip' });
    expect([headers.get('Cache-Control'), headers.get('Content-Encoding')]).toEqual(['public, no-cache', 'gzip']);
    expect((await get('/wps/game/list', { 'If-None-Match': headers.get('ETag') })).status).toBe(304);
    expect((await get('/wps/system/status')).headers.get('Cache-Control')).toBe('private, no-cache');
    expect((await get('/wps/game/list?gameName=a')).headers.get('Cache-Control')).toBe('no-store');
  });
});

describe('a closed site', () => {
  test.each([
    [{ maintenance: true }, 1, 'site.maintenance'],
    [{ maintenance: true, restrictedAddresses: ['127.0.0.1'] }, 1, 'site.maintenance'],
    [{ restrictedAddresses: ['127.0.0.0/8'] }, 2, 'site.region_restricted'],
  ])('%j has status %i, and refuses all but its few open calls', async (settings, status, errorCode) => {
    const { token } = await site.newMember();
    const closed = await siteWith({ site: settings });
    expect(await closed.call('systemStatus')).toMatchObject({
      status: 200,
      value: { status, location: { ip: '127.0.0.1' } },
    });
    for (const [name, call] of Object.entries(calls)) {
      if (!call.alwaysOpen && call.access !== 'vendor')
        expect((await closed.call(name, {}, { token })).errorCode, name).toBe(errorCode);
    }
    expect((await closed.call('logout', {}, { token })).success).toBe(true);
    expect((await get('/healthz', {}, closed)).status).toBe(200);
  });

  test('uses a forwarded address only from a trusted proxy', async () => {
    const headers = { 'X-Forwarded-For': '192.0.2.1, 198.51.100.7' };
    const addressAt = async (gateway) => (await gateway.call('systemStatus', {}, { headers })).value.location.ip;
    expect(await addressAt(site)).toBe('127.0.0.1');
    expect(await addressAt(await siteWith({ site: { trustedProxies: ['127.0.0.1'] } }))).toBe('198.51.100.7');
  });
});

describe('static files', () => {
  test('the first scripts are classic ones that the worker saves, so that Chromium keeps their compiled code', async () => {
    const urls = [...(await text('/m/home')).matchAll(/<script defer [^>]*src="\/([^"]+)">/g)].map(([, url]) => url);
    const [libraries, app] = await Promise.all(urls.map((url) => text(`/${url}`)));
    expect(libraries).toContain('react.transitional.element');
    expect(app).toContain('lantern:start-failed');
    for (const source of [libraries, app]) expect(() => new Script(source)).not.toThrow();
    for (const url of urls) expect(await text('/sw.js')).toContain(url);
  });

  test('a public page preloads the fonts of its language', async () => {
    const fontsIn = async (language) =>
      (await text(`/m/home?lang=${language}`)).match(/(?<=as="font"[^>]*anuphan-)\w+-\d+/g);
    expect((await fontsIn('en')).toSorted()).toEqual(['basic-400', 'basic-600']);
    expect((await fontsIn('th')).toSorted()).toEqual(['basic-400', 'basic-600', 'thai-400', 'thai-600']);
  });

  test('scripts are precompressed and immutable; the page and the worker are always revalidated', async () => {
    const script = /\/assets\/classic-libraries[^"]+/.exec(await text('/m/home'))[0];
    for (const encoding of ['br', 'gzip', 'identity']) {
      const { headers } = await get(script, { 'Accept-Encoding': encoding });
      expect(headers.get('Content-Encoding') ?? 'identity').toBe(encoding);
      expect(headers.get('Cache-Control')).toBe('public, max-age=31536000, immutable');
      expect(headers.get('Vary')).toBe('Accept-Encoding');
    }
    for (const [path, caching] of [
      ['/', 'private, no-cache'],
      ['/m/slot-games', 'private, no-cache'],
      ['/m/set', 'no-cache'],
      ['/sw.js', 'no-cache'],
      ['/manifest.webmanifest', 'no-cache'],
    ]) {
      const { headers } = await get(path, { 'Accept-Encoding': 'br' });
      expect([headers.get('Cache-Control'), headers.get('Content-Encoding')]).toEqual([caching, 'br']);
      expect((await get(path, { 'If-None-Match': headers.get('ETag') })).status).toBe(304);
    }
  });

  test.each([
    '/assets/gone.js',
    '/gone.js',
    '/app.apk',
    '/media/demo/none.webp',
    '/assets/%2e%2e%2f%2e%2e%2fshell/sw.js',
    '/media/demo/..%2fcontent.ts',
  ])('%s is a 404', async (path) => {
    const response = await get(path);
    expect(response.status).toBe(404);
    expect(response.headers.get('Cache-Control') ?? '').not.toContain('immutable');
  });

  test.each(['/m/home', '/m/set'])('%s has a strict content security policy', async (path) => {
    const { headers } = await get(path);
    const policy = headers.get('Content-Security-Policy');
    expect(policy).toMatch(/^default-src 'none'; script-src 'self' 'sha256-[^' ]+';.*frame-ancestors 'none'$/);
    // A rendered page allows its own `style` attributes, each by its hash.
    expect(policy.replace("style-src 'unsafe-hashes' 'sha256-", '')).not.toMatch(/'unsafe|\*/);
    expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
  });
});

describe('the brand', () => {
  test('has a manifest whose icons and screenshots match their declared sizes', async () => {
    const manifest = await (await get('/manifest.webmanifest')).json();
    expect(manifest).toMatchObject({ id: '/m/home', start_url: '/m/home', scope: '/', display: 'standalone' });
    expect(manifest.shortcuts[0].name_localized).toEqual({ th: 'เกมยอดนิยม', en: 'Hot games' });
    expect(manifest.icons.map(({ purpose }) => purpose)).toEqual(['any', 'any', 'maskable', 'maskable']);
    expect(new Set(manifest.screenshots.map((shot) => shot.form_factor))).toEqual(new Set(['narrow', 'wide']));
    for (const { src, sizes, purpose } of [...manifest.icons, ...manifest.screenshots]) {
      const picture = sharp(Buffer.from(await (await get(src)).arrayBuffer()));
      const { width, height } = await picture.metadata();
      expect(`${width}x${height}`).toBe(sizes);
      if (purpose === 'maskable') expect((await picture.stats()).isOpaque).toBe(true);
    }
  });

  test('changes the page, manifest, icons and worker without a build, and its name is escaped', async () => {
    const name = `<b>"$&" ดาว`;
    const other = await siteWith({
      brand: { name, logo: packagePath('src/ui/art/coin.webp'), languages: ['en'], theme: 'light' },
    });
    for (const [path, title] of [
      ['/', 'Home · '],
      ['/index.html', ''],
    ]) {
      const page = await text(path, other);
      expect(page).toContain('<html lang="en-GB" data-theme="light"');
      expect(page).toContain(`<title>${title}&lt;b&gt;&quot;$&amp;&quot; ดาว</title>`);
      expect(page).not.toMatch(/<b>(\\?"|&quot;)/);
    }
    const [ours, theirs] = [
      JSON.parse(await text('/manifest.webmanifest')),
      JSON.parse(await text('/manifest.webmanifest', other)),
    ];
    expect(theirs).toMatchObject({ name, theme_color: '#fbf8f2', screenshots: [] });
    expect(theirs.icons[0].src).not.toBe(ours.icons[0].src);
    expect(await text('/sw.js', other)).not.toBe(await text('/sw.js'));
    expect(await text('/sw.js', await siteWith({}))).toBe(await text('/sw.js'));
  });

  test('makes the iOS profile: a full-screen web clip with the icon, the marker and the affiliate code', async () => {
    const other = await siteWith({ brand: { name: 'R&D <ดาว>' }, site: { publicUrl: 'https://play.example' } });
    const response = await get('/download/webclip.mobileconfig?affiliateCode=DEMO', {}, other);
    expect(response.headers.get('Content-Type')).toBe('application/x-apple-aspen-config');
    const [clip] = parsePlist(await response.text()).PayloadContent;
    expect(clip).toMatchObject({
      PayloadType: 'com.apple.webClip.managed',
      Label: 'R&D <ดาว>',
      FullScreen: true,
      URL: 'https://play.example/m/home?source=webclip&affiliateCode=DEMO',
    });
    expect(await sharp(Buffer.from(clip.Icon)).metadata()).toMatchObject({ format: 'png', width: 180 });
    const withBadCode = parsePlist(await text('/download/webclip.mobileconfig?affiliateCode=%3Cx%3E'));
    expect(withBadCode.PayloadContent[0].URL).toBe(`${site.url}/m/home?source=webclip`);
  });
});
