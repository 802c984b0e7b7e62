// Written by `npm run contract` from the calls in contract/. Do not edit.
import { agentAnnouncements } from '../agents/agent-announcements.ts';
import { agentContractList, answerContract } from '../agents/agent-contracts.ts';
import { agentDownline, agentReport } from '../agents/agent-report.ts';
import { agentInfo } from '../agents/agent.ts';
import { contractRequests } from '../agents/contract-requests.ts';
import { cashierInfo, topUp, withdraw } from '../cashier/cashier.ts';
import { acknowledgeRealityCheck, realityCheck, saferPlay, setLimit, setReminder, takeBreak } from '../cashier/safer-play.ts';
import { settleWrite } from '../cashier/settle-write.ts';
import { gameCatalogue } from '../catalogue/catalogue.ts';
import { favouriteIds } from '../catalogue/favourite-ids.ts';
import { addFavourite, addRecent, favouriteList, recentList, removeFavourite } from '../catalogue/favourites.ts';
import { gameList, gameVendors, hotGames } from '../catalogue/games.ts';
import { lotteryDraws } from '../catalogue/lottery.ts';
import { markAnnouncementRead } from '../content/announcement-read.ts';
import { announcementList } from '../content/announcements.ts';
import { bannerList } from '../content/banners.ts';
import { helpLinks } from '../content/help-links.ts';
import { helpList } from '../content/help.ts';
import { captchaChallenge, captchaImage } from '../identity/captcha.ts';
import { changeDetail, memberDetails } from '../identity/details.ts';
import { getHeadIcon, setHeadIcon } from '../identity/head-icon.ts';
import { agentLogin, login } from '../identity/login.ts';
import { memberInfo } from '../identity/member.ts';
import { passkeyList } from '../identity/passkey-list.ts';
import { addPasskey, addPasskeyOptions, confirmWithPasskey, confirmWithPasskeyOptions, passkeyLogin, passkeyLoginOptions, removePasskey, renamePasskey } from '../identity/passkeys.ts';
import { changePassword, resetByEmail, resetByPhone } from '../identity/passwords.ts';
import { checkAffiliate, checkUsername, verifyField } from '../identity/register-checks.ts';
import { register, registerByMobile } from '../identity/register.ts';
import { renewSession } from '../identity/renew.ts';
import { changeEmail, changeMobile, closeAccount, exportAccount, exportList, finishSocialLink, logOutDevice, securityInfo, sendEmailCode, setPaymentPassword, startSocialLink, unlinkSocial } from '../identity/security.ts';
import { logout } from '../identity/session.ts';
import { sendSmsCode } from '../identity/sms.ts';
import { finishSocialLogin, startSocialLogin } from '../identity/social.ts';
import { startTrial } from '../identity/trial.ts';
import { chatHosts, chatThread, launchChat, markChatRead, sendChatMessage } from '../messages/chat.ts';
import { deleteInboxMessage, inboxList, markInboxRead } from '../messages/inbox.ts';
import { announcementUnread, chatUnread, inboxUnread } from '../messages/unread.ts';
import { appReport } from '../monitoring/app-report.ts';
import { jackpotPool, winnerBoard } from '../play/jackpot.ts';
import { launchGame } from '../play/launch.ts';
import { gameRecord, revealSeed, roundReceipt, transactionRecord } from '../play/records.ts';
import { vendorBalance, vendorBet, vendorRollback, vendorUserInfo, vendorWin } from '../play/wallet-protocol.ts';
import { choosePushTopic, deletePushSubscription, pushSettings, renewPushSubscription, savePushSubscription } from '../push/push.ts';
import { promoCategories } from '../rewards/promo-categories.ts';
import { joinPromotion, promotionStates } from '../rewards/promotion-states.ts';
import { promotionList } from '../rewards/promotions.ts';
import { raffleEntries, raffleList } from '../rewards/raffles.ts';
import { rankProgress } from '../rewards/rank.ts';
import { applicationPicture, applyForReward } from '../rewards/reward-application.ts';
import { claimReward, collectRebate, rebateInfo, referralInfo, rewardCentre } from '../rewards/rewards.ts';
import { redeemCode, spendTicket, ticketList, ticketPage } from '../rewards/tickets.ts';
import { vipLevels } from '../rewards/vip-levels.ts';
import { serviceLinks } from '../site/service-links.ts';
import { countryList, domainRoute, registerRules, registerSettings } from '../site/site-lists.ts';
import { systemStatus } from '../site/system.ts';
import { walletBalance } from '../wallet/balance.ts';

export const calls = {
  agentAnnouncements,
  agentContractList,
  answerContract,
  agentDownline,
  agentReport,
  agentInfo,
  contractRequests,
  cashierInfo,
  topUp,
  withdraw,
  acknowledgeRealityCheck,
  realityCheck,
  saferPlay,
  setLimit,
  setReminder,
  takeBreak,
  settleWrite,
  gameCatalogue,
  favouriteIds,
  addFavourite,
  addRecent,
  favouriteList,
  recentList,
  removeFavourite,
  gameList,
  gameVendors,
  hotGames,
  lotteryDraws,
  markAnnouncementRead,
  announcementList,
  bannerList,
  helpLinks,
  helpList,
  captchaChallenge,
  captchaImage,
  changeDetail,
  memberDetails,
  getHeadIcon,
  setHeadIcon,
  agentLogin,
  login,
  memberInfo,
  passkeyList,
  addPasskey,
  addPasskeyOptions,
  confirmWithPasskey,
  confirmWithPasskeyOptions,
  passkeyLogin,
  passkeyLoginOptions,
  removePasskey,
  renamePasskey,
  changePassword,
  resetByEmail,
  resetByPhone,
  checkAffiliate,
  checkUsername,
  verifyField,
  register,
  registerByMobile,
  renewSession,
  changeEmail,
  changeMobile,
  closeAccount,
  exportAccount,
  exportList,
  finishSocialLink,
  logOutDevice,
  securityInfo,
  sendEmailCode,
  setPaymentPassword,
  startSocialLink,
  unlinkSocial,
  logout,
  sendSmsCode,
  finishSocialLogin,
  startSocialLogin,
  startTrial,
  chatHosts,
  chatThread,
  launchChat,
  markChatRead,
  sendChatMessage,
  deleteInboxMessage,
  inboxList,
  markInboxRead,
  announcementUnread,
  chatUnread,
  inboxUnread,
  appReport,
  jackpotPool,
  winnerBoard,
  launchGame,
  gameRecord,
  revealSeed,
  roundReceipt,
  transactionRecord,
  vendorBalance,
  vendorBet,
  vendorRollback,
  vendorUserInfo,
  vendorWin,
  choosePushTopic,
  deletePushSubscription,
  pushSettings,
  renewPushSubscription,
  savePushSubscription,
  promoCategories,
  joinPromotion,
  promotionStates,
  promotionList,
  raffleEntries,
  raffleList,
  rankProgress,
  applicationPicture,
  applyForReward,
  claimReward,
  collectRebate,
  rebateInfo,
  referralInfo,
  rewardCentre,
  redeemCode,
  spendTicket,
  ticketList,
  ticketPage,
  vipLevels,
  serviceLinks,
  countryList,
  domainRoute,
  registerRules,
  registerSettings,
  systemStatus,
  walletBalance,
};
