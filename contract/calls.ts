import { launchGame } from './launch.ts';
import { memberInfo, register } from './member.ts';
import { login, logout } from './session.ts';
import { sharedCalls } from './shared-calls.ts';
import { vendorBalance, vendorBet, vendorRollback, vendorUserInfo, vendorWin } from './wallet-protocol.ts';
import { walletBalance } from './wallet.ts';

/** The whole table, for the gateway. The app imports single subjects, so that it loads only what a screen uses. */
export const calls = {
  ...sharedCalls,
  login,
  logout,
  register,
  memberInfo,
  walletBalance,
  launchGame,
  vendorUserInfo,
  vendorBalance,
  vendorBet,
  vendorWin,
  vendorRollback,
};
