import type { OfficeContext, StaffHandlers } from '../calls/staff-handlers.ts';
import { logChoices, searchLog } from '../search-log.ts';
import { acceptInvitation, acceptWithPasskey, openInvitation, startInvitationPasskey } from './accept-invitation.ts';
import { describeStaff, listAccounts } from './find-account.ts';
import { logIn, logInWithPasskey, startPasskeyLogin } from './log-in.ts';
import { changeRole, inviteAccount, removeAccount, resetAccount } from './manage-accounts.ts';
import { changeOwnPassword, describeOwnAccount, renewRecoveryCodes } from './own-account.ts';
import {
  addOwnPasskey,
  confirmWithPasskey,
  removeOwnPasskey,
  renameOwnPasskey,
  startAddingPasskey,
  startConfirmation,
} from './own-passkeys.ts';
import { endStaffSession } from './sessions.ts';

const withLocalUrl = (context: OfficeContext) => ({ ...context, localUrl: context.visit.origin });

export const accountHandlers = {
  staffLogin: (input, context) => logIn(context, input),
  staffSession: (_, { staff }) => describeStaff(staff),
  async staffLogout(_, context) {
    await endStaffSession(context, context.cookie.token ?? '');
    context.cookie.clear();
    return null;
  },
  staffOpenInvitation: ({ token }, context) => openInvitation(context, token),
  staffAcceptInvitation: (input, context) => acceptInvitation(context, input),

  staffOwnAccount: (_, context) => describeOwnAccount(context),
  staffChangePassword: (input, context) => changeOwnPassword(context, input),
  staffRenewRecoveryCodes: ({ password }, context) => renewRecoveryCodes(context, password),

  staffPasskeyLoginOptions: (input, context) => startPasskeyLogin(context, input),
  staffPasskeyLogin: (input, context) => logInWithPasskey(context, input),
  staffInvitationPasskeyOptions: (input, context) => startInvitationPasskey(context, input),
  staffAcceptInvitationWithPasskey: (input, context) => acceptWithPasskey(context, input),
  staffAddPasskeyOptions: (input, context) => startAddingPasskey(context, input),
  staffAddPasskey: (input, context) => addOwnPasskey(context, input),
  staffRenamePasskey: (input, context) => renameOwnPasskey(context, input),
  staffRemovePasskey: (input, context) => removeOwnPasskey(context, input),
  staffConfirmWithPasskeyOptions: ({ origin }, context) => startConfirmation(context, origin),
  staffConfirmWithPasskey: (input, context) => confirmWithPasskey(context, input),

  staffAccountList: (_, context) => listAccounts(context),
  staffInviteAccount({ username, role }, context) {
    context.log.after = { role };
    return inviteAccount(withLocalUrl(context), username, role);
  },
  staffResetAccount: ({ username }, context) => resetAccount(withLocalUrl(context), username),
  async staffChangeRole({ username, role, from }, context) {
    context.log.before = { role: (await changeRole(context, username, role, from)).role };
    context.log.after = { role };
    return null;
  },
  async staffRemoveAccount({ username }, context) {
    context.log.before = { role: (await removeAccount(context, username)).role };
    return null;
  },

  staffAuditLog: (input, context) => searchLog(context, input),
  staffAuditChoices: (_, { db }) => logChoices(db),
} satisfies Partial<StaffHandlers>;
