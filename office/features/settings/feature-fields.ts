import { msg } from '@lingui/core/macro';
import type { Field, FieldGroup } from './field.ts';

const switches = (fields: Omit<Field, 'kind'>[]) => fields.map((field): Field => ({ ...field, kind: 'switch' }));

const NEEDS_SMS = msg`This cannot work, because the config file names no SMS provider and no Firebase project.`;
const NEEDS_SOCIAL = msg`This cannot work, because the config file has no entry for it under “social”.`;

export const FEATURE_GROUPS: FieldGroup[] = [
  {
    title: msg`Registration`,
    fields: switches([
      { key: 'whitelabel.USERNAMEREG3', label: msg`Registration with a username` },
      {
        key: 'whitelabel.MOBILENUMREG3',
        label: msg`Registration with a mobile number`,
        needs: msg`This cannot work without an SMS provider or Firebase, unless it asks for a password.`,
      },
      { key: 'whitelabel.MOBILENUMPASSREG3', label: msg`A password when registering with a number` },
      { key: 'whitelabel.REGMOBVERF3', label: msg`Proof of a number at registration`, needs: NEEDS_SMS },
      { key: 'register.captcha', label: msg`A captcha at every registration` },
      { key: 'whitelabel.TRIALPLAY3', label: msg`Trial accounts` },
    ]),
  },
  {
    title: msg`Logins and passwords`,
    fields: switches([
      { key: 'whitelabel.MOBILEVERCODELOGIN3', label: msg`Login with an SMS code`, needs: NEEDS_SMS },
      { key: 'whitelabel.CHNGPASSVERIF3', label: msg`Password reset by phone`, needs: NEEDS_SMS },
      {
        key: 'whitelabel.CHNGPASSMAIL3',
        label: msg`Password reset by email`,
        needs: msg`This cannot work, because no mail server is set up.`,
      },
      { key: 'whitelabel.LINELOGIN3', label: msg`Login with LINE`, needs: NEEDS_SOCIAL },
      { key: 'whitelabel.GOOGLELOGIN3', label: msg`Login with Google`, needs: NEEDS_SOCIAL },
      { key: 'whitelabel.FACEBOOKLOGIN3', label: msg`Login with Facebook`, needs: NEEDS_SOCIAL },
      { key: 'whitelabel.TELEGRAMLOGIN3', label: msg`Login with Telegram`, needs: NEEDS_SOCIAL },
    ]),
  },
  {
    title: msg`Pages of the app`,
    fields: switches([
      { key: 'whitelabel.MAILCEN', label: msg`The inbox` },
      { key: 'whitelabel.CBS3', label: msg`The support chat` },
      { key: 'whitelabel.REWCEN3', label: msg`The reward centre` },
      { key: 'whitelabel.TRANSREC3', label: msg`The list of transactions` },
      { key: 'whitelabel.TRANSBETREPMEM3', label: msg`The play history` },
      { key: 'whitelabel.SECPRIV', label: msg`The security centre` },
      { key: 'whitelabel.MANPLAYREB3', label: msg`The rebate` },
      { key: 'promotions.vipBenefits', label: msg`The VIP page` },
      { key: 'games.featureBuy', label: msg`Feature buy: its category, and its sale in the slots` },
    ]),
  },
  {
    title: msg`Kinds of promotion`,
    fields: switches([
      { key: 'promotions.categories.LOGIN', label: msg`Daily sign-in` },
      { key: 'promotions.categories.MANUAL', label: msg`Rewards by application` },
      { key: 'promotions.categories.UPGRADE_BONUS', label: msg`Level bonuses` },
      { key: 'promotions.categories.MISSION_MANUAL', label: msg`Missions` },
      { key: 'promotions.categories.TICKET', label: msg`Tickets` },
      { key: 'promotions.categories.RAFFLE', label: msg`Raffles` },
      { key: 'promotions.categories.REFERRAL', label: msg`Inviting friends` },
    ]),
  },
];
