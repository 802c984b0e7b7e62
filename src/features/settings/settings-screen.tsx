import { useLingui } from '@lingui/react/macro';
import { useAtom, useAtomValue } from 'jotai';
import { Fragment } from 'react';
import { isRegistered } from '#contract/identity/roles.ts';
import { dataSaverAtom, savesDataAtom, themeAtom } from '#src/domain/preferences/preferences.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { Checkbox } from '#src/ui/controls/checkbox.tsx';
import { Segments } from '#src/ui/controls/segments.tsx';
import { ListRows } from '#src/ui/list-rows.tsx';
import { LanguageRow } from '#src/widgets/layout/language-button.tsx';
import { Screen } from '#src/widgets/layout/screen.tsx';
import { TitleBar } from '#src/widgets/layout/title-bar.tsx';
import { MemberCard } from '#src/widgets/member/member-card.tsx';
import { Notifications } from './notifications.tsx';
import { PersonalDetails } from './personal-details.tsx';
import { SavedData } from './saved-data.tsx';
import styles from './settings-screen.module.css';
import { VersionRow } from './version-row.tsx';

function DataSaver() {
  const { t } = useLingui();
  const [choice, setChoice] = useAtom(dataSaverAtom);
  const saving = useAtomValue(savesDataAtom);
  const byBrowser = saving && choice === 'off';
  return (
    <div className={styles.card}>
      <Checkbox
        name="dataSaver"
        checked={saving}
        disabled={byBrowser}
        onChange={(on) => setChoice(on ? 'on' : 'off')}
      >{t`Data saver`}</Checkbox>
      <p>
        {byBrowser
          ? t`Turned on by your browser’s own setting.`
          : t`Uses smaller pictures, and saves only the screens that you open.`}
      </p>
    </div>
  );
}

export function SettingsScreen() {
  const { t } = useLingui();
  const session = useAtomValue(sessionAtom);
  const [theme, setTheme] = useAtom(themeAtom);
  const themes = [
    { value: 'dark' as const, label: t`Dark` },
    { value: 'light' as const, label: t`Light` },
    { value: 'system' as const, label: t`Automatic` },
  ];
  return (
    <Screen title={t`Settings`}>
      <TitleBar title={t`Settings`} />
      <div className={styles.sections}>
        {session && isRegistered(session.type) && (
          // The key resets the part when another tab switches account, so that no typed text carries over.
          <Fragment key={session.loginId}>
            <h2>{t`Personal details`}</h2>
            <MemberCard userName={session.userName} />
            <PersonalDetails />
            <Notifications />
          </Fragment>
        )}
        <h2>{t`Theme`}</h2>
        <Segments label={t`Theme`} options={themes} value={theme} onChange={setTheme} />
        <h2>{t`App`}</h2>
        <ListRows>
          <LanguageRow />
          <VersionRow />
        </ListRows>
        <h2>{t`Data and storage`}</h2>
        <DataSaver />
        <SavedData />
      </div>
    </Screen>
  );
}
