import { agentAnnouncements } from './agent-announcements.ts';
import { agentInfo } from './agent.ts';
import { markAnnouncementRead } from './announcement-read.ts';
import { captchaChallenge, captchaImage } from './captcha.ts';
import { favouriteIds } from './favourite-ids.ts';
import { addFavourite, addRecent, favouriteList, recentList, removeFavourite } from './favourites.ts';
import { chatThread, launchChat, markChatRead, sendChatMessage } from './chat.ts';
import { contractRequests } from './contract-requests.ts';
import { getHeadIcon, setHeadIcon } from './head-icon.ts';
import { launchGame } from './launch.ts';
import { agentLogin, login } from './login.ts';
import { lotteryDraws } from './lottery.ts';
import { memberCalls } from './member-calls.ts';
import { memberInfo } from './member.ts';
import { changePassword, resetByEmail, resetByPhone } from './passwords.ts';
import { joinPromotion, promotionStates } from './promotion-states.ts';
import { rankProgress } from './rank.ts';
import { checkAffiliate, checkUsername, verifyField } from './register-checks.ts';
import { register, registerByMobile } from './register.ts';
import { renewSession } from './renew.ts';
import { applicationPicture, applyForReward } from './reward-application.ts';
import { logout } from './session.ts';
import { sharedCalls } from './shared-calls.ts';
import { sendSmsCode } from './sms.ts';
import { finishSocialLogin, startSocialLogin } from './social.ts';
import { startTrial } from './trial.ts';
import { announcementUnread, chatUnread, inboxUnread } from './unread.ts';
import { vendorBalance, vendorBet, vendorRollback, vendorUserInfo, vendorWin } from './wallet-protocol.ts';
import { walletBalance } from './wallet.ts';

/** The whole table, for the gateway. The app imports single subjects, so that it loads only what a screen uses. */
export const calls = {
  ...sharedCalls,
  ...memberCalls,
  login,
  agentLogin,
  startTrial,
  renewSession,
  logout,
  startSocialLogin,
  finishSocialLogin,
  captchaImage,
  captchaChallenge,
  sendSmsCode,
  register,
  registerByMobile,
  checkUsername,
  verifyField,
  checkAffiliate,
  changePassword,
  resetByEmail,
  resetByPhone,
  memberInfo,
  getHeadIcon,
  setHeadIcon,
  rankProgress,
  inboxUnread,
  chatUnread,
  announcementUnread,
  markAnnouncementRead,
  promotionStates,
  joinPromotion,
  applyForReward,
  applicationPicture,
  launchChat,
  chatThread,
  sendChatMessage,
  markChatRead,
  agentInfo,
  agentAnnouncements,
  contractRequests,
  walletBalance,
  launchGame,
  lotteryDraws,
  favouriteIds,
  favouriteList,
  addFavourite,
  removeFavourite,
  recentList,
  addRecent,
  vendorUserInfo,
  vendorBalance,
  vendorBet,
  vendorWin,
  vendorRollback,
};
