import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { announcementDate } from '#src/domain/content-dates.ts';
import { Accordion, AccordionItem } from '#src/ui/accordion.tsx';
import { buttonClass } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { DateLine } from '#src/widgets/article.tsx';
import { Awaited } from '#src/widgets/awaited.tsx';
import { Screen } from '#src/widgets/screen.tsx';
import { TitleBar } from '#src/widgets/title-bar.tsx';
import styles from './announcements.module.css';
import { useReadMarks } from './read-marks.ts';
import { useAnnouncements } from './use-announcements.ts';

interface AnnouncementsScreenProps {
  /** The place of the open one, from 0. */
  index: string | undefined;
  onOpen: (index: string | undefined) => void;
}

export function AnnouncementsScreen({ index, onOpen }: AnnouncementsScreenProps) {
  const { t } = useLingui();
  const { list, announcements } = useAnnouncements();
  const open = announcements[Number(index || NaN)];
  const isUnread = useReadMarks(open?.forAgents ? undefined : open?.id);
  return (
    <Screen title={t`Announcements`}>
      <TitleBar title={t`Announcements`} />
      <Awaited state={list} height={66} count={4} />
      {list.value && announcements.length === 0 && (
        <EmptyState title={t`No announcements`} text={t`Please look again later.`}>
          <Link to="/m/home" className={buttonClass()}>{t`Home`}</Link>
        </EmptyState>
      )}
      <Accordion>
        {announcements.map(({ id, title, startDate, preview, forAgents }, place) => (
          <AccordionItem
            key={id}
            open={id === open?.id}
            onToggle={() => onOpen(id === open?.id ? undefined : String(place))}
            heading={
              <span className={styles.heading}>
                <span className={styles.number}>{place + 1}</span>
                <span>
                  {title}
                  <DateLine>
                    {announcementDate(startDate)}
                    {(forAgents || isUnread(id)) && (
                      <span className={styles.mark}>{forAgents ? t`For agents` : t`Unread`}</span>
                    )}
                  </DateLine>
                </span>
              </span>
            }
          >
            <p className={styles.preview}>{preview}</p>
            <Link to="/m/noticeDetail" search={{ id }} className={buttonClass()}>{t`Read in full`}</Link>
          </AccordionItem>
        ))}
      </Accordion>
    </Screen>
  );
}
