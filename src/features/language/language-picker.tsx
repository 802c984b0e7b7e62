import check from 'icon:check-bold';
import { useLingui } from '@lingui/react/macro';
import { useAtomValue } from 'jotai';
import { languageAtom } from '#src/data/context.ts';
import { failureText } from '#src/domain/failure-text.ts';
import { chooseLanguage } from '#src/domain/preferences/language.ts';
import { closePopup } from '#src/domain/navigation/popups.ts';
import { settings } from '#src/platform/settings.ts';
import { Dialog } from '#src/ui/dialogs/dialog.tsx';
import { showToast } from '#src/ui/dialogs/toast.tsx';
import { Icon } from '#src/ui/icon.tsx';
import { ListRows, Row } from '#src/ui/list-rows.tsx';

const showFailure = () => showToast(failureText({ kind: 'offline' }), 'error');

const REGIONAL_INDICATOR_OFFSET = 0x1f1a5;

function flagOf(languageTag: string) {
  const region = new Intl.Locale(languageTag).maximize().region ?? '';
  // A region such as Latin America has a number, and no flag.
  if (!/^[A-Z]{2}$/.test(region)) return '🌐';
  return region.replace(/./g, (letter) => String.fromCodePoint(letter.charCodeAt(0) + REGIONAL_INDICATOR_OFFSET));
}

export default function LanguagePicker() {
  const { t } = useLingui();
  const current = useAtomValue(languageAtom);
  return (
    <Dialog variant="sheet" title={t`Language`} onClose={closePopup}>
      <ListRows>
        {settings.languages.map((language) => (
          <button
            key={language.code}
            type="button"
            lang={language.tag}
            aria-pressed={language === current}
            onClick={() => void chooseLanguage(language).catch(showFailure).then(closePopup)}
          >
            <span aria-hidden>{flagOf(language.tag)}</span>
            <Row label={language.name} mark={language === current && <Icon svg={check} size={18} />} />
          </button>
        ))}
      </ListRows>
    </Dialog>
  );
}
