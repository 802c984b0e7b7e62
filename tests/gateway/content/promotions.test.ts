import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import sharp from 'sharp';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { promotionList } from '#contract/rewards/promotions.ts';
import { applyForReward } from '#contract/rewards/reward-application.ts';
import { MAX_PICTURE_BYTES } from '#contract/rewards/reward-rules.ts';
import { decideApplication } from '#server/rewards/decide-application.ts';
import { promotionClaims, promotions } from '#server/rewards/tables.ts';
import { concurrentOutcomes, HOUR, outcomeOf, useSites } from '#tests/support/gateway/account-sites.ts';
import { sendApplication, blankImage, pictureFile } from '#tests/support/gateway/uploads.ts';

const sites = useSites();
const valueOf = async (...call) => (await sites.main.call(...call)).value;
const statesOf = async (member) => (await valueOf('promotionStates', {}, member)).states;
const idsOn = async (site) => (await site.call('promotionList')).value.promotions.map(({ id }) => id);
const jpeg = await blankImage().jpeg().toBuffer();
const png = await blankImage().png().toBuffer();

describe('the promotion list', () => {
  test('returns complete promotions and their categories in the default language when no parameters are given', async () => {
    const { value } = await (await fetch(`${sites.main.url}/wps/promotion/list`)).json();
    expect(v.parse(promotionList.output, value)).toEqual(value);
    expect(value.promotions[0]).toMatchObject({
      id: 'demo-welcome',
      linkedPromotionId: 'demo-welcome',
      title: 'โบนัสต้อนรับสมาชิกใหม่',
      content: expect.stringContaining('<strong>5,000 เหรียญ</strong>'),
      preview: expect.stringMatching(/^สมัครสมาชิกแล้วรับ 5,000 เหรียญ[^<]+$/),
      noExpiry: 1,
      endDate: null,
      announcementImages: [{ sequence: 1 }],
    });
    const used = new Set(value.promotions.flatMap((promotion) => promotion.promoAnnouncementCategoryIds));
    expect(new Set(value.categories.map(({ id }) => id))).toEqual(used);
    const forms = value.promotions.filter(({ participation }) => participation === 'apply');
    expect(forms.map((form) => form.remarkRequired + form.imageRequired)).toEqual(['YY', 'YN', 'NY', 'NN']);
  });

  test('includes a promotion, and allows joining it, only between its start and end dates', async () => {
    const site = await sites.replica();
    const period = { startsAt: new Date(Date.now() + HOUR), endsAt: new Date(Date.now() + 2 * HOUR) };
    await site.db.insert(promotions).values({ id: 'brief', title: {}, content: {}, participation: 'join', ...period });
    const seen = [];
    for (const hours of [0, 1.5, 1]) {
      site.advanceClock(hours * HOUR);
      const joining = site.call('joinPromotion', { promotionId: 'brief' }, await site.newMember());
      seen.push([(await idsOn(site)).includes('brief'), await outcomeOf(joining)]);
    }
    expect(seen).toEqual([
      [false, 'promotion.not_found'],
      [true, 'ok'],
      [false, 'promotion.not_found'],
    ]);
  });

  test('leaves out the categories that are turned off', async () => {
    const on = await valueOf('promoCategories');
    expect(on).toMatchObject({
      vipBenefits: true,
      categories: {
        MANUAL: { enabled: true, count: 4 },
        RAFFLE: { enabled: true, count: 1 },
        TICKET: { enabled: true },
      },
    });
    const site = await sites.replica({
      promotions: { categories: { MANUAL: false, REFERRAL: false }, vipBenefits: false },
    });
    expect((await site.call('promoCategories')).value).toMatchObject({
      vipBenefits: false,
      categories: { MANUAL: { enabled: false, count: 0 }, LOGIN: { enabled: true, count: 1 } },
    });
    expect(await idsOn(site)).not.toContain('demo-referral');
    expect((await site.call('promotionList')).value.categories.map(({ id }) => id)).not.toContain('demo-friends');
    expect(await outcomeOf(sendApplication(site, await site.newMember(), 'demo-thank-you'))).toBe(
      'promotion.not_found',
    );
  });
});

test('concurrent joins credit the reward once, and only that member sees the result', async () => {
  const member = await sites.main.newMember();
  const join = (promotionId) => sites.main.call('joinPromotion', { promotionId }, member);
  expect(await concurrentOutcomes(4, () => join('demo-sign-in'))).toEqual(['ok', 'ok', 'ok', 'ok']);
  expect(await member.balance()).toBe(520_000);
  expect(await outcomeOf(join('demo-photo'))).toBe('promotion.not_offered');
  expect(await outcomeOf(sendApplication(sites.main, member, 'demo-missions'))).toBe('promotion.not_offered');
  expect(await statesOf(member)).toMatchObject([{ promotionId: 'demo-sign-in', status: 'joined', amount: 20_000 }]);
  expect(await statesOf(await sites.main.newMember())).toEqual([]);
});

describe('an application', () => {
  test('is refused for each broken rule, and a valid one is accepted afterwards', async () => {
    const member = await sites.main.newMember();
    const padded = (size) => pictureFile(Buffer.concat([jpeg], size));
    const heic = Buffer.from('\0\0\0\u0018ftypheic\0\0\0\0mif1heic');
    const noisy = await sharp({
      create: { width: 300, height: 300, channels: 3, background: '#000', noise: { type: 'gaussian' } },
    })
      .jpeg()
      .toBuffer();
    // The JPEG header claims 8,000 × 8,000 pixels.
    const vast = Buffer.from(jpeg);
    vast.writeUInt32BE(0x1f40_1f40, vast.indexOf(Buffer.from([0xff, 0xc0])) + 5);

    for (const [form, code] of [
      [{ remarks: ' \u200b\n' }, 'reward.remarks_required'],
      [{ remarks: 'น้ำ'.repeat(141) }, 'reward.remarks_too_long'],
      [{ remarks: 'a\0' }, 'request.invalid'],
      [{ pictures: [] }, 'reward.picture_required'],
      [{ pictures: ['not a file'] }, 'request.invalid'],
      [{ pictures: Array.from({ length: 4 }, () => pictureFile(jpeg)) }, 'reward.too_many_pictures'],
      [{ pictures: Array.from({ length: 40 }, () => pictureFile(jpeg)) }, 'request.too_large'],
      [{ pictures: [padded(MAX_PICTURE_BYTES + 1)] }, 'reward.picture_too_large'],
      [{ pictures: [pictureFile(jpeg), pictureFile(heic)] }, 'reward.picture_type'],
      [{ pictures: [pictureFile(png)] }, 'reward.picture_type'],
      [
        { pictures: [pictureFile('<svg xmlns="http://www.w3.org/2000/svg"/>', 'a.png', 'image/png')] },
        'reward.picture_type',
      ],
      [{ pictures: [pictureFile('')] }, 'reward.picture_type'],
      [{ pictures: [pictureFile(noisy.subarray(0, noisy.length / 2))] }, 'reward.picture_damaged'],
      [{ pictures: [pictureFile(vast)] }, 'reward.picture_pixels'],
    ]) {
      const whole = Object.assign({ remarks: 'Hello', pictures: [pictureFile(jpeg)] }, form);
      expect(await outcomeOf(sendApplication(sites.main, member, 'demo-photo', whole)), code).toBe(code);
    }
    expect(await statesOf(member)).toEqual([]);
    const pictures = Array.from({ length: 3 }, () => padded(MAX_PICTURE_BYTES));
    expect(
      (await sendApplication(sites.main, member, 'demo-photo', { remarks: 'Hello', pictures })).value.pictureIds,
    ).toHaveLength(3);
  });

  test('accepts 140 visible characters, and stores only the fields that the promotion asks for', async () => {
    const member = await sites.main.newMember();
    const remarks = `${'ที่'.repeat(137)}\n👨‍👩‍👧น้ำ`;
    const form = { remarks, pictures: [pictureFile(png, 'a.png', 'image/png')] };
    for (const id of ['demo-feedback', 'demo-home-screen', 'demo-thank-you'])
      await sendApplication(sites.main, member, id, form);
    expect(await statesOf(member)).toMatchObject([
      { promotionId: 'demo-thank-you', status: 'pending', remarks: '', pictureIds: [] },
      { promotionId: 'demo-home-screen', remarks: '', pictureIds: [expect.any(String)] },
      { promotionId: 'demo-feedback', remarks, pictureIds: [] },
    ]);
  });

  test('stores a rotated photo upright and without its location, and shows it only to its owner', async () => {
    const member = await sites.main.newMember();
    const photo = await blankImage(3000, 1500)
      .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '13/1 45/1 0/1' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect(await sharp(photo).metadata()).toMatchObject({ orientation: 6, exif: expect.any(Buffer) });
    const sent = await sendApplication(sites.main, member, 'demo-home-screen', {
      pictures: [pictureFile(photo, '../IMG_1.JPG')],
    });
    const [id] = sent.value.pictureIds;

    const { value, headers } = await sites.main.call('applicationPicture', { id }, member);
    const kept = await sharp(Buffer.from(value.image.replace('data:image/jpeg;base64,', ''), 'base64')).metadata();
    expect([kept.width, kept.height, kept.exif, kept.icc, kept.xmp]).toEqual([
      1024,
      2048,
      undefined,
      undefined,
      undefined,
    ]);
    expect(headers.get('Cache-Control')).toBe('no-store');

    const ask = (query, caller) => outcomeOf(sites.main.call('applicationPicture', query, caller));
    expect(await ask({ id }, await sites.main.newMember())).toBe('reward.picture_not_found');
    expect(await ask({ id: '1' }, member)).toBe('reward.picture_not_found');
    expect(await ask({ id, token: member.token }, {})).toBe('session.required');
  });

  test('is stored once and paid once when requests and approvals run concurrently', async () => {
    const member = await sites.main.newMember();
    const send = () => sendApplication(sites.main, member, 'demo-home-screen', { pictures: [pictureFile(jpeg)] });
    expect(await concurrentOutcomes(3, send)).toEqual(['ok', 'reward.already_applied', 'reward.already_applied']);
    expect(await member.balance()).toBe(500_000);

    const id = Math.max(...(await sites.main.db.select().from(promotionClaims)).map((claim) => claim.id));
    const approve = () =>
      decideApplication({ db: sites.main.db, listeners: [], now: () => new Date() }, id, 'approved', '');
    const decisions = await Promise.allSettled([approve(), approve(), approve()]);
    expect(decisions.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    expect([await member.balance(), await valueOf('inboxUnread', {}, member)]).toEqual([580_000, 1]);
    expect(await outcomeOf(send())).toBe('reward.already_applied');
  });

  test('is refused before its body arrives when the caller is not allowed or the body is too large', async () => {
    async function withoutBody(token, length) {
      const headers = { 'Content-Type': 'multipart/form-data; boundary=x', 'Content-Length': length };
      const upload = request(sites.main.url + applyForReward.path, { method: 'POST', headers, agent: false });
      if (token) upload.setHeader('Authorization', `Bearer ${token}`);
      upload.flushHeaders();
      const answer = await outcomeOf(json((await once(upload, 'response'))[0]));
      upload.destroy();
      return answer;
    }
    const trial = await valueOf('startTrial');
    const { token } = await sites.main.newMember();
    expect(await withoutBody('', 1000)).toBe('session.required');
    expect(await withoutBody(trial.token, 1000)).toBe('access.trial_refused');
    expect(await withoutBody(token, applyForReward.multipart.maxBytes + 1)).toBe('request.too_large');
    expect(await outcomeOf(sites.main.call('joinPromotion', { promotionId: 'demo-sign-in' }, trial))).toBe(
      'access.trial_refused',
    );
  });

  test('must be a complete form within the size and hourly limits, and other calls keep their smaller size limit', async () => {
    const site = await sites.replica({ limits: { uploadsHourly: 3 } });
    const member = await site.newMember();
    async function post(body, type = 'multipart/form-data; boundary=x') {
      const headers = { Authorization: `Bearer ${member.token}`, 'Content-Type': type };
      return outcomeOf(
        (await fetch(site.url + applyForReward.path, { method: 'POST', headers, body, duplex: 'half' })).json(),
      );
    }
    expect(await post('{}', 'application/json')).toBe('request.invalid');
    expect(await post('--x\r\nContent-Disposition: form-data; name="promotionId"\r\n\r\ndemo')).toBe('request.invalid');
    expect(await post(new Blob([Buffer.alloc(applyForReward.multipart.maxBytes + 1)]).stream())).toBe(
      'request.too_large',
    );
    expect(await outcomeOf(sendApplication(site, member, 'demo-thank-you'))).toBe('request.rate_limited');
    expect(await outcomeOf(site.call('joinPromotion', { promotionId: 'x'.repeat(20_000) }, member))).toBe(
      'request.too_large',
    );
  });
});
