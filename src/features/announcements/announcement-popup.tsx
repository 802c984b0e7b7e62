import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { useAtomValue } from 'jotai';
import { announcementList } from '#contract/announcements.ts';
import { useResource } from '#src/data/use-resource.ts';
import { announcementDate } from '#src/domain/content-dates.ts';
import { closePopup } from '#src/domain/popups.ts';
import { buttonClass } from '#src/ui/button.tsx';
import { ClosesOnLink } from '#src/ui/closes-on-link.tsx';
import { Dialog, DialogActions } from '#src/ui/dialog.tsx';
import { DateLine } from '#src/widgets/article.tsx';
import { RichText } from '#src/widgets/rich-text.tsx';
import styles from './announcements.module.css';
import { useReadMarks } from './read-marks.ts';
import { tickerTurnAtom } from './ticker.tsx';

/** The announcement that the ticker was showing. */
export default function AnnouncementPopup() {
  const { t } = useLingui();
  const announcements = useResource(announcementList, {}).value?.player ?? [];
  const index = useAtomValue(tickerTurnAtom) % announcements.length || 0;
  const announcement = announcements[index];
  useReadMarks(announcement?.id);
  return (
    <Dialog title={announcement?.title ?? t`No announcements`} onClose={closePopup}>
      <ClosesOnLink onClose={closePopup}>
        {announcement && (
          <div className={styles.popup}>
            <DateLine>{announcementDate(announcement.startDate)}</DateLine>
            <RichText of={announcement} />
          </div>
        )}
        <DialogActions>
          <Link to="/m/notice" search={{ index: String(index) }} className={buttonClass()}>{t`All announcements`}</Link>
        </DialogActions>
      </ClosesOnLink>
    </Dialog>
  );
}
