import type { Handlers } from '#server/platform/http/handlers.ts';
import { issueCaptcha, issueChallenge } from './captcha/captchas.ts';
import { createTrialMember } from './members/create-member.ts';
import { changeDetail, describeDetails } from './members/details.ts';
import { agentByCode } from './members/find-member.ts';
import { describeAgent, describeMember, setHeadIcon } from './members/profile.ts';
import { sendSmsCode } from './mobile/send-sms-code.ts';
import {
  addPasskey,
  listPasskeys,
  removePasskey,
  renamePasskey,
  startAddingPasskey,
} from './passkeys/manage-passkeys.ts';
import {
  confirmWithPasskey,
  logInWithPasskey,
  startConfirmation,
  startPasskeyLogin,
} from './passkeys/check-passkey.ts';
import { changePassword } from './passwords/change-password.ts';
import { resetByEmail, resetByPhone } from './passwords/reset-password.ts';
import { isMobileFree, isUsernameFree } from './registration/availability.ts';
import { registerMember } from './registration/register-member.ts';
import { fieldRules, registerSettings } from './registration/rules.ts';
import { changeEmail, changeMobile, sendEmailCode } from './security/contacts.ts';
import { setPaymentPassword } from './security/payment-password.ts';
import { securityInfo } from './security/security-info.ts';
import { finishSocialLink, startSocialLink, unlinkSocial } from './security/social-links.ts';
import { logOutDevice } from './sessions/devices.ts';
import { logIn } from './sessions/log-in.ts';
import { renewSession, startSession } from './sessions/sessions.ts';
import { finishSocialLogin, startSocialLogin } from './social/social-login.ts';

export const handlers = {
  captchaImage: (_, context) => issueCaptcha(context),
  captchaChallenge: (_, context) => issueChallenge(context),
  sendSmsCode: (input, context) => sendSmsCode(context, input),

  register: (input, context) => registerMember(context, 'username', input),
  registerByMobile: (input, context) => registerMember(context, 'mobile', input),
  registerRules: (_, context) => fieldRules(context),
  registerSettings: (_, { config }) => ({ ...registerSettings(config), minimumAge: config.brand.minimumAge }),
  checkUsername: async ({ username }, context) => ({ available: await isUsernameFree(context, username) }),
  verifyField: async ({ field, value, countryDialingCode }, context) => ({
    available: await (field === 'username'
      ? isUsernameFree(context, value)
      : isMobileFree(context, value, countryDialingCode)),
  }),
  checkAffiliate: async ({ code }, { db }) => ({ success: Boolean(await agentByCode(db, code)) }),

  login: (input, context) => logIn(context, 'member', input),
  agentLogin: (input, context) => logIn(context, 'agent', input),
  startSocialLogin: (input, context) => startSocialLogin(context, input),
  finishSocialLogin: (input, context) => finishSocialLogin(context, input),
  startTrial: async ({ remember }, context) =>
    startSession(context, await createTrialMember(context), { remembered: remember }),
  renewSession: ({ device }, context) => renewSession(context, device),
  logout: (_, context) => logOutDevice(context, context.session.id),

  changePassword: (input, context) => changePassword(context, input),
  resetByEmail: (input, context) => resetByEmail(context, input),
  resetByPhone: (input, context) => resetByPhone(context, input),

  passkeyLoginOptions: ({ origin }, context) => startPasskeyLogin(context, origin),
  passkeyLogin: (input, context) => logInWithPasskey(context, input),
  passkeyList: (_, context) => listPasskeys(context),
  addPasskeyOptions: (input, context) => startAddingPasskey(context, input),
  addPasskey: (input, context) => addPasskey(context, input),
  renamePasskey: (input, context) => renamePasskey(context, input),
  removePasskey: (input, context) => removePasskey(context, input),
  confirmWithPasskeyOptions: ({ origin }, context) => startConfirmation(context, origin),
  confirmWithPasskey: (input, context) => confirmWithPasskey(context, input),

  memberInfo: (_, { member }) => describeMember(member),
  memberDetails: (_, context) => describeDetails(context, context.member),
  changeDetail: ({ field, value }, context) => changeDetail(context, context.member, field, value),
  agentInfo: (_, { db, member }) => describeAgent(db, member),
  getHeadIcon: (_, { member }) => ({ headIcon: member.headIcon }),
  setHeadIcon: ({ headIcon }, { db, member }) => setHeadIcon(db, member.id, headIcon),

  securityInfo: (_, context) => securityInfo(context),
  setPaymentPassword: (input, context) => setPaymentPassword(context, input),
  changeMobile: (input, context) => changeMobile(context, input),
  sendEmailCode: (input, context) => sendEmailCode(context, input),
  changeEmail: (input, context) => changeEmail(context, input),
  startSocialLink: (input, context) => startSocialLink(context, input),
  finishSocialLink: (input, context) => finishSocialLink(context, input),
  unlinkSocial: (input, context) => unlinkSocial(context, input),
  logOutDevice: ({ id }, context) => logOutDevice(context, id),
} satisfies Partial<Handlers>;
