import type { InputOf } from '#contract/call.ts';
import { checkAffiliate } from '#contract/register-checks.ts';
import { REGISTER_FIELDS, type RegisterField, type RegisterTab } from '#contract/register-form.ts';
import { register, registerByMobile } from '#contract/register.ts';
import { send } from '#src/data/client.ts';
import { sendSealed } from '#src/data/send-sealed.ts';
import { affiliateCode, forgetAffiliateCode } from '#src/domain/affiliate.ts';
import { asFailure } from '#src/domain/failure-text.ts';
import { registerMethod } from '#src/platform/display-mode.ts';
import { enter } from './enter.ts';
import { forgetReferrer } from './referrer.ts';
import { refusedHere } from '#src/domain/forms/refusals.ts';
import type { Values } from '#src/domain/forms/use-form.ts';

/** Sends the fields that are on screen. What was typed on the other tab goes as empty, like all the rest. */
export async function submitRegistration(
  tab: RegisterTab,
  shown: RegisterField[],
  values: Values,
  proofs: InputOf<typeof register>,
  referrer: string,
) {
  const typed: Values = Object.fromEntries(
    REGISTER_FIELDS.map((name) => [name, (shown.includes(name) && values[name]) || '']),
  );
  const code = (shown.includes('affiliateCode') ? typed.affiliateCode : affiliateCode())?.trim() ?? '';
  const domain = location.host;
  if (code && code !== affiliateCode() && !(await send(checkAffiliate, { code, domain })).success) {
    throw refusedHere('register.affiliate_invalid');
  }
  const payload = {
    ...typed,
    ...proofs,
    affiliateCode: code,
    recommenderId: typed.recommenderId || referrer,
    registerMethod: registerMethod(),
    registerUrl: domain,
    domain,
    type: 0 as const,
  };
  const call = tab === 'mobile' ? registerByMobile : register;
  const grant = await sendSealed(call, payload).catch((error: unknown) => {
    // The friend who sent the link may have left since. The gateway has made no account, so this repeats nothing.
    if (asFailure(error).code === 'register.referrer_invalid' && !typed.recommenderId) {
      return sendSealed(call, { ...payload, recommenderId: '' });
    }
    // A dead link's code must not stand in the way of the next try.
    if (asFailure(error).code === 'register.affiliate_invalid') forgetAffiliateCode();
    throw error;
  });
  forgetAffiliateCode();
  forgetReferrer();
  await enter(grant);
}
