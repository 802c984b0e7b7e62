import { useLingui } from '@lingui/react/macro';
import chat from 'icon:chat-circle-dots';
import bubbles from 'icon:chats-circle';
import crown from 'icon:crown';
import envelope from 'icon:envelope-simple';
import facebook from 'icon:facebook-logo';
import phone from 'icon:phone';
import telegram from 'icon:telegram-logo';
import { isAllowedLink } from '#contract/links.ts';
import { domainRoute } from '#contract/site-lists.ts';
import type { ServiceContact } from '#contract/system.ts';
import { useResource } from '#src/data/use-resource.ts';
import { closePopup } from '#src/domain/popups.ts';
import { useSiteStatus } from '#src/domain/site-status.ts';
import { Dialog } from '#src/ui/dialog.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { ListRows, Row } from '#src/ui/list-rows.tsx';
import { Note } from '#src/ui/note.tsx';
import { ContentLink } from '#src/widgets/content-link.tsx';
import { decryptPath } from './decrypt-path.ts';

export default function ServicePanel() {
  const { t } = useLingui();
  const { customerService = [], serviceKey = '' } = useSiteStatus().value?.info ?? {};
  const addresses = useResource(domainRoute, { device: 0 }).value?.domainList ?? [];
  const channels: Record<ServiceContact['csType'], { icon: string; label: string }> = {
    LIVECHAT: { icon: chat, label: t`Live chat` },
    LINE: { icon: bubbles, label: 'LINE' },
    TELEGRAM: { icon: telegram, label: 'Telegram' },
    FACEBOOK: { icon: facebook, label: 'Facebook' },
    EMAIL: { icon: envelope, label: t`Email` },
    PHONE: { icon: phone, label: t`Phone` },
    VIP: { icon: crown, label: t`VIP service` },
  };
  const contacts = customerService
    .map((contact) => ({ ...contact, href: decryptPath(contact.path, serviceKey) }))
    .filter(({ href }) => isAllowedLink(href));

  return (
    <Dialog variant="sheet" title={t`Contact support`} onClose={closePopup}>
      {contacts.length === 0 && <EmptyState title={t`No contacts yet`} text={t`Please look again later.`} />}
      <ListRows>
        {contacts.map(({ csType, title, href }) => (
          <ContentLink key={csType + href} href={href}>
            <Row {...channels[csType]} value={title} />
          </ContentLink>
        ))}
      </ListRows>
      {addresses.length > 0 && (
        <Note>
          {t`Our official addresses:`} {addresses.join(', ')}
        </Note>
      )}
    </Dialog>
  );
}
