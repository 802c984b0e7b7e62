import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { ErrorCode } from '#contract/core/errors.ts';
import { CallFailure } from './client.ts';

type StaffCode = Exclude<Extract<ErrorCode, `staff.${string}`>, 'staff.refused'>;

const REFUSALS: Record<StaffCode, MessageDescriptor> & Partial<Record<ErrorCode, MessageDescriptor>> = {
  'request.too_large': msg`That is too large to send.`,
  'request.rate_limited': msg`There have been too many tries. Wait a while, and try again.`,
  'server.error': msg`The server failed. Its log has the cause.`,
  'server.busy': msg`The server is busy. Try again in a moment.`,
  // The login covers the page meanwhile, so these are read only after it.
  'session.required': msg`Your session had ended, so this was not done. Try again.`,
  'session.expired': msg`Your session had ended, so this was not done. Try again.`,
  'login.wrong_credentials': msg`The username or the password is wrong.`,
  'staff.cross_site': msg`The request came from another site, and was refused.`,
  'staff.role_refused': msg`Your role does not allow this.`,
  'staff.not_found': msg`That does not exist, or has been deleted.`,
  'staff.edited_meanwhile': msg`Someone else changed this while you were editing it.`,

  // Staff accounts
  'staff.code_required': msg`Enter the code from your authenticator app.`,
  'staff.code_wrong': msg`That code is wrong, or has been used. Try the next one.`,
  'staff.invitation_invalid': msg`This invitation has expired or has been used. Ask an admin for a new link.`,
  'staff.name_taken': msg`A staff account already has that username.`,
  'staff.last_admin': msg`This is the last admin. Make someone else an admin first.`,
  'staff.own_account': msg`Ask another admin to reset your account.`,
  'staff.demo_account': msg`The logins of the demo's two accounts cannot be changed.`,
  'staff.demo_limited': msg`A demo account cannot change a real staff account.`,
  'register.password_length': msg`That password is too short or too long.`,
  'register.password_common': msg`That password is too common. Choose another.`,
  'modify.old.wrong': msg`That is not your present password.`,
  'modify.new.old.same': msg`The new password is the same as the old one.`,
  'passkey.refused': msg`The passkey was cancelled, or did not work.`,
  'passkey.expired': msg`That took too long. Use your passkey again.`,
  'passkey.unknown': msg`That passkey is not on the account, or was made at another address.`,
  'passkey.exists': msg`This device already has your passkey.`,
  'passkey.too_many': msg`There is no room for another passkey. Remove one first.`,
  'passkey.wrong_address': msg`Passkeys work only at the office's own address, as its invitations give it.`,
  'security.last_way_in': msg`Your account has no authenticator app, so add another passkey first.`,

  // Members
  'staff.member_closed': msg`This account has been closed, which is final.`,
  'staff.member_on_trial': msg`A trial account has no password.`,
  'staff.wrong_confirmation': msg`That is not this member's username.`,
  'staff.agent_already': msg`This member is an agent already.`,
  'staff.agent_needs_password': msg`Agents log in with a password, and this member has none.`,
  'staff.agent_code_taken': msg`Another agent has that code.`,
  'security.demo_account': msg`A demo account cannot be erased.`,

  // Coins and agents
  'staff.no_wallet': msg`The coins of a trial or a closed account cannot be adjusted.`,
  'staff.over_balance': msg`That is more than the member's balance.`,
  'staff.adjustment_key_reused': msg`An earlier try went through with other details, so this one was not made.`,
  'staff.adjustment_decided': msg`Someone has already decided or withdrawn this adjustment.`,
  'staff.own_adjustment': msg`Another admin must decide your own request.`,
  'staff.others_adjustment': msg`Only the person who asked for an adjustment can withdraw it.`,
  'staff.not_an_agent': msg`This account is closed, or is not an agent's.`,
  'staff.contract_closed': msg`That offer or contract has been answered, replaced or ended meanwhile.`,
  'record.period_invalid': msg`The first day must not be after the last.`,
  'record.seed_in_use': msg`A round is still using the seed. Try again when it has ended.`,

  // Support, applications and messages
  'chat.message_empty': msg`The message is empty.`,
  'chat.message_too_long': msg`The message is too long.`,
  'staff.no_messages': msg`A trial or a closed account cannot get messages.`,
  'staff.chat_taken': msg`A colleague is answering this chat. Take it over first.`,
  'staff.chat_has_news': msg`A new message has arrived. Read it, and then try again.`,
  'staff.too_many_replies': msg`There is no room for another saved reply. Delete one first.`,
  'staff.note_required': msg`Write a note that tells the member why.`,
  'staff.application_decided': msg`This application has been decided already. Nothing has changed.`,
  'staff.promotion_ended': msg`The promotion takes no more applications, so the member could not try again.`,
  'staff.no_such_recipient': msg`No member has this username.`,
  'staff.send_time_passed': msg`Choose a time in the future.`,
  'staff.message_sent_before': msg`An earlier version of this message did go out. Check the list of messages before you send this one too.`,
  'staff.too_late_to_cancel': msg`It is too late to cancel: the message has gone out.`,

  // Content
  'staff.id_taken': msg`This id is already in use. Choose another.`,
  'staff.invalid_value': msg`A value cannot be saved. Check the marked field.`,
  'staff.bad_picture': msg`That file is not a picture that can be used. Try a JPEG, PNG or WebP.`,
  'staff.help_has_children': msg`Other articles are under this one. Move or delete them first.`,
  'staff.raffle_has_entries': msg`This raffle has entries, so its draw, prizes and entries cannot change.`,
  'staff.promotion_has_claims': msg`Members have taken part in a promotion with this id, so it cannot become a raffle. Make a new one.`,
  'staff.raffle_closed': msg`The time of the draw has passed, so the raffle cannot be cancelled.`,

  // Games, tickets, raffles and missions
  'staff.game_id_taken': msg`Another game of this vendor has that id.`,
  'staff.vendor_has_games': msg`The vendor still has games, so it cannot be deleted. You can close it instead.`,
  'staff.tickets_off': msg`Tickets are turned off in the settings.`,
  'staff.ticket_no_member': msg`No member has that username.`,
  'staff.ticket_not_allowed': msg`This account cannot get a ticket. Trial accounts, closed accounts and members on a break get none.`,

  // Imports
  'staff.too_many_imports': msg`You have too many unfinished imports. Apply or discard one first.`,
  'staff.import_too_large': msg`The import has no room for more pictures. Split the file, and import each part with its own pictures.`,
  'staff.import_incomplete': msg`The file did not arrive whole. Choose it again.`,
  'staff.import_not_ready': msg`The file must pass its check before it is imported.`,
  'staff.import_started': msg`This import has been started, so it can no longer be changed.`,
  'staff.import_done': msg`It is too late to stop: the import has finished.`,
  'staff.import_outdated': msg`Nothing was imported, because the site's content changed after the file was checked.`,
  'staff.too_many_mappings': msg`There is no room for another mapping. Delete one first.`,

  // Reports
  'staff.report_period_invalid': msg`Choose a period that starts by today, and lasts 366 days at most.`,

  // Settings
  'staff.setting_invalid': msg`That value is not allowed.`,
  'staff.background_too_light': msg`That background is too light for the dark theme's text. For light pages, choose the light theme.`,
  'staff.demo_is_on': msg`The demo is on. Start the gateway with LANTERN_DEMO=0 to set up a site of your own.`,
  'staff.closed_by_file': msg`The config file keeps the site closed. Remove site.maintenance from it, and restart.`,
};

export function refusalText(code: string | null | undefined) {
  const text = REFUSALS[code as ErrorCode];
  return text && i18n._(text);
}

/** Says why a call failed, in the reader's language. */
export function failureText(error: unknown) {
  if (!(error instanceof CallFailure)) return t`Something went wrong on this page.`;
  const { failure, message } = error;
  if (failure.kind === 'offline') return t`The server cannot be reached. Check your connection.`;
  if (failure.kind === 'timeout') return t`The server did not answer in time.`;
  if (failure.kind === 'malformed') return t`The server's answer could not be read.`;
  return refusalText(failure.code) ?? t`The server refused: ${message}`;
}
