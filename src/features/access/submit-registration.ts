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
import { refusedHere } from './refusals.ts';
import type { Values } from './use-form.ts';

/** Sends the fields that are on screen. What was typed on the other tab goes as empty, like all the rest. */
export async function submitRegistration(
  tab: RegisterTab,
  shown: RegisterField[],
  values: Values,
  proofs: InputOf<typeof register>,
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
    registerMethod: registerMethod(),
    registerUrl: domain,
    domain,
    type: 0 as const,
  };
  const grant = await sendSealed(tab === 'mobile' ? registerByMobile : register, payload).catch((error: unknown) => {
    // A dead link's code must not stand in the way of the next try.
    if (asFailure(error).code === 'register.affiliate_invalid') forgetAffiliateCode();
    throw error;
  });
  forgetAffiliateCode();
  await enter(grant);
}
