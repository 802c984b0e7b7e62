import { useLingui } from '@lingui/react/macro';
import link from 'icon:link';
import { useState } from 'react';
import { withAffiliateCode } from '#src/domain/affiliate.ts';
import { Button } from '#src/ui/button.tsx';
import { Icon } from '#src/ui/icon.tsx';
import styles from './install.module.css';

/** The download page, for another browser or another device. */
export const downloadPageUrl = () => withAffiliateCode(`${location.origin}/m/download`);

export function CopyLink() {
  const { t } = useLingui();
  const [result, setResult] = useState<'copied' | 'refused'>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(downloadPageUrl());
      setResult('copied');
    } catch {
      // In-app browsers and plain HTTP have no clipboard.
      setResult('refused');
    }
  }
  return (
    <div>
      <Button wide onClick={() => void copy()}>
        <Icon svg={link} size={18} />
        {t`Copy link`}
      </Button>
      <output className={styles.aside}>
        {result === 'copied' && t`Link copied`}
        {result === 'refused' && (
          <>
            {t`Press and hold to copy:`} <b className={styles.address}>{downloadPageUrl()}</b>
          </>
        )}
      </output>
    </div>
  );
}
