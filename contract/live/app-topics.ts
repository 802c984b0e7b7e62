/** For each topic of the app's stream, how the paths of the calls that it outdates begin, after `/wps/`. */
export const APP_TOPICS: Record<string, string[]> = {
  status: ['system/status'],
  announcements: ['announcement/', 'agent/announcements'],
  banners: ['banner/'],
  help: ['help/'],
  promotions: ['promotion/list', 'promotion/categories', 'announcement/list', 'raffle/list'],
  raffles: ['raffle/'],
  games: ['game/list', 'game/hot', 'game/vendors'],
  balance: ['wallet/', 'record/transactions', 'member/rankProgress', 'rebate/info'],
  inbox: ['inbox/'],
  chat: ['chat/messages', 'chat/unreadCount'],
  tickets: ['ticket/list'],
  rewards: ['promotion/states', 'reward/centre', 'raffle/entries'],
};
