import { msg } from '@lingui/core/macro';
import chartLine from 'icon:chart-line';
import chats from 'icon:chats';
import clipboardText from 'icon:clipboard-text';
import deviceMobile from 'icon:device-mobile';
import envelopeSimple from 'icon:envelope-simple';
import gameController from 'icon:game-controller';
import gauge from 'icon:gauge';
import gear from 'icon:gear';
import gift from 'icon:gift';
import identificationBadge from 'icon:identification-badge';
import images from 'icon:images';
import listChecks from 'icon:list-checks';
import megaphone from 'icon:megaphone';
import question from 'icon:question';
import scroll from 'icon:scroll';
import treeStructure from 'icon:tree-structure';
import uploadSimple from 'icon:upload-simple';
import users from 'icon:users';
import { STAFF_ROLES } from '#contract/staff/staff-call.ts';

const EDITORS = ['admin', 'marketing'] as const;

/** The menu. A role sees only the sections whose calls it may make. */
export const SECTIONS = [
  { to: '/', title: msg`Overview`, icon: gauge, roles: STAFF_ROLES },
  { to: '/members', title: msg`Members`, icon: users, roles: ['admin', 'support'] },
  { to: '/support', title: msg`Support`, icon: chats, roles: ['admin', 'support'] },
  { to: '/applications', title: msg`Applications`, icon: clipboardText, roles: ['admin', 'support', 'marketing'] },
  { to: '/promotions', title: msg`Promotions`, icon: gift, roles: EDITORS },
  { to: '/announcements', title: msg`Announcements`, icon: megaphone, roles: EDITORS },
  { to: '/banners', title: msg`Banners`, icon: images, roles: EDITORS },
  { to: '/help', title: msg`Help`, icon: question, roles: EDITORS },
  { to: '/games', title: msg`Games`, icon: gameController, roles: EDITORS },
  { to: '/imports', title: msg`Imports`, icon: uploadSimple, roles: EDITORS },
  { to: '/messages', title: msg`Messages`, icon: envelopeSimple, roles: ['admin', 'support', 'marketing'] },
  { to: '/agents', title: msg`Agents`, icon: treeStructure, roles: ['admin'] },
  { to: '/reports', title: msg`Reports`, icon: chartLine, roles: ['admin', 'marketing', 'analyst'] },
  { to: '/app-health', title: msg`App health`, icon: deviceMobile, roles: ['admin', 'analyst'] },
  { to: '/settings', title: msg`Settings`, icon: gear, roles: ['admin'] },
  { to: '/setup', title: msg`Setup`, icon: listChecks, roles: ['admin'] },
  { to: '/staff', title: msg`Staff`, icon: identificationBadge, roles: ['admin'] },
  { to: '/audit', title: msg`Audit log`, icon: scroll, roles: ['admin'] },
] as const;
