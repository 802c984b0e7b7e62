/** The refusals that only the back office gets, with their HTTP status. */
export const staffErrorStatus = {
  'staff.cross_site': 403,
  'staff.role_refused': 403,
  'staff.not_found': 404,
  /** Someone else has changed the thing since it was read. */
  'staff.edited_meanwhile': 409,
  /** Any other refusal of a staff action. Its message names the cause, in English. */
  'staff.refused': 409,

  // Staff accounts
  /** The password is right, and the login must be sent again with a code. */
  'staff.code_required': 401,
  'staff.code_wrong': 401,
  'staff.invitation_invalid': 404,
  'staff.name_taken': 409,
  'staff.last_admin': 409,
  'staff.own_account': 409,
  'staff.demo_account': 403,
  'staff.demo_limited': 403,

  // Members
  'staff.member_closed': 409,
  'staff.member_on_trial': 409,
  'staff.wrong_confirmation': 400,
  'staff.agent_already': 409,
  'staff.agent_needs_password': 409,
  'staff.agent_code_taken': 409,

  // Coins and agents
  'staff.no_wallet': 409,
  'staff.over_balance': 409,
  'staff.adjustment_key_reused': 409,
  'staff.adjustment_decided': 409,
  'staff.own_adjustment': 403,
  'staff.others_adjustment': 403,
  'staff.not_an_agent': 409,
  'staff.contract_closed': 409,

  // Support, applications and messages
  'staff.no_messages': 409,
  'staff.chat_taken': 409,
  'staff.chat_has_news': 409,
  'staff.too_many_replies': 409,
  'staff.note_required': 400,
  'staff.application_decided': 409,
  'staff.promotion_ended': 409,
  'staff.no_such_recipient': 404,
  'staff.send_time_passed': 400,
  'staff.message_sent_before': 409,
  'staff.too_late_to_cancel': 409,

  // Content
  'staff.id_taken': 409,
  /** An import would refuse the value of the field that the refusal names. */
  'staff.invalid_value': 400,
  'staff.bad_picture': 400,
  'staff.help_has_children': 409,
  'staff.raffle_has_entries': 409,
  'staff.promotion_has_claims': 409,
  'staff.raffle_closed': 409,

  // Games, tickets, raffles and missions
  'staff.game_id_taken': 409,
  'staff.vendor_has_games': 409,
  'staff.tickets_off': 409,
  'staff.ticket_no_member': 404,
  'staff.ticket_not_allowed': 409,

  // Imports
  'staff.too_many_imports': 409,
  'staff.import_too_large': 413,
  'staff.import_incomplete': 409,
  'staff.import_not_ready': 409,
  'staff.import_started': 409,
  'staff.import_done': 409,
  /** Only in the staff log, since a job finds it out. */
  'staff.import_outdated': 409,
  'staff.too_many_mappings': 409,

  // Reports
  'staff.report_period_invalid': 400,

  // Settings
  'staff.setting_invalid': 400,
  'staff.background_too_light': 400,
  'staff.closed_by_file': 409,
  'staff.demo_is_on': 409,
} as const;
