import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { FEATURE_GROUPS } from './feature-fields.ts';
import type { FieldGroup } from './field.ts';
import { LIMIT_GROUPS } from './limit-fields.ts';
import { REWARD_GROUPS } from './reward-fields.ts';
import type { TabName } from './tab-names.ts';

const BRAND_GROUPS: FieldGroup[] = [
  {
    title: msg`Name and logo`,
    fields: [
      { key: 'brand.name', kind: 'text', label: msg`Site name` },
      {
        key: 'brand.theme',
        kind: 'theme',
        label: msg`First theme`,
        hint: msg`It applies until a member chooses another.`,
      },
      {
        key: 'brand.logo',
        kind: 'picture',
        label: msg`Logo`,
        hint: msg`A clear background works best. A wide wordmark takes the place of the name, and needs a square icon too.`,
      },
      {
        key: 'brand.icon',
        kind: 'picture',
        label: msg`Home-screen icon`,
        hint: msg`Without one, the icon is drawn from the logo.`,
      },
      {
        key: 'brand.firstYear',
        kind: 'year',
        label: msg`First year`,
        hint: msg`The footer's copyright runs from this year. Without it, it names only the present one.`,
      },
    ],
  },
  {
    title: msg`Colours`,
    fields: [
      {
        key: 'brand.colors.accent',
        kind: 'colour',
        label: msg`Accent colour`,
        hint: msg`Buttons use it exactly. Text uses its hue, at a lightness that stays readable.`,
      },
      {
        key: 'brand.colors.background',
        kind: 'colour',
        label: msg`Background colour`,
        hint: msg`It is the page of the dark theme, so it must be dark.`,
      },
    ],
  },
];

const CONTACT_GROUPS: FieldGroup[] = [
  {
    title: msg`Ways to reach you`,
    hint: msg`Members see these on the support page, also during maintenance. The link /m/chat is the app's own chat.`,
    fields: [{ key: 'contacts', kind: 'contacts', label: msg`Contacts` }],
  },
];

export const TABS: Record<TabName, { title: MessageDescriptor; groups: FieldGroup[] }> = {
  brand: { title: msg`Brand`, groups: BRAND_GROUPS },
  features: { title: msg`Features`, groups: FEATURE_GROUPS },
  contacts: { title: msg`Contacts`, groups: CONTACT_GROUPS },
  rewards: { title: msg`Rewards`, groups: REWARD_GROUPS },
  limits: { title: msg`Site limits`, groups: LIMIT_GROUPS },
};
