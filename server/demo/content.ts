import type { banners } from '../banners/tables.ts';
import type { Contact } from '../config/schema.ts';
import { packagePath } from '../paths.ts';

export const DEMO_MEDIA_DIR = packagePath('server/demo/media');
export const DEMO_PASSWORD = 'lantern-demo';

/** The `.example` domain is reserved, so these reach nobody. */
export const DEMO_CONTACTS: Contact[] = [
  { type: 'LIVECHAT', title: 'chat.lantern.example', url: 'https://chat.lantern.example/' },
  { type: 'EMAIL', title: 'support@lantern.example', url: 'mailto:support@lantern.example' },
];

type DemoBanner = Omit<typeof banners.$inferInsert, 'groupName' | 'position'>;

export const demoBanners = (media: (path: string) => string): DemoBanner[] => [
  {
    id: 'demo-welcome',
    audience: 'visitors',
    imageUrl: '/brand/hero.webp',
    linkage: '/m/register',
    kicker: { th: 'เทศกาลโคมลอย', en: 'Lantern festival' },
    title: { th: 'สมาชิกใหม่รับฟรี\n5,000 เหรียญ', en: 'Join and get\n5,000 play coins' },
    action: { th: 'รับเหรียญ', en: 'Get coins' },
  },
  {
    id: 'demo-festival',
    audience: 'members',
    imageUrl: '/brand/hero.webp',
    linkage: '/m/hot-games',
    kicker: { th: 'เทศกาลโคมลอย', en: 'Lantern festival' },
    title: { th: 'คืนนี้\nเล่นอะไรดี', en: 'What will you\nplay tonight?' },
    action: { th: 'ดูเกมยอดนิยม', en: 'See hot games' },
  },
  {
    id: 'demo-reels',
    audience: 'all',
    imageUrl: media('banners/reels.webp'),
    linkage: '/m/slot-games?dataType=NEW',
    kicker: { th: 'มาใหม่', en: 'Just arrived' },
    title: { th: 'สล็อตใหม่\nพร้อมให้ลอง', en: 'New slots,\nready to spin' },
    action: { th: 'ดูเกมใหม่', en: 'See what is new' },
  },
  {
    id: 'demo-reef',
    audience: 'all',
    imageUrl: media('banners/reef.webp'),
    linkage: '/m/fish-games',
    kicker: { th: 'โลกใต้ทะเล', en: 'Under the sea' },
    title: { th: 'ดำดิ่งสู่\nแนวปะการัง', en: 'Dive into\nthe reef' },
    action: { th: 'ดูเกมปลา', en: 'See fish games' },
  },
];
