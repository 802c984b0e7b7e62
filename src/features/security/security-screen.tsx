import phone from 'icon:device-mobile';
import download from 'icon:download-simple';
import envelope from 'icon:envelope-simple';
import key from 'icon:key';
import lock from 'icon:lock-simple';
import trash from 'icon:trash';
import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { securityInfo } from '#contract/identity/security.ts';
import { reload, useFreshResource } from '#src/domain/member/fresh-data.ts';
import { useVisible } from '#src/domain/site/use-visible.ts';
import { ListRows, Row } from '#src/ui/list-rows.tsx';
import { PaymentPasswordSheet } from '#src/widgets/forms/payment-password-sheet.tsx';
import { WhenLoaded } from '#src/widgets/layout/cards.tsx';
import { MemberPage } from '#src/widgets/member/member-page.tsx';
import { EmailSheet, MobileSheet } from './contact-sheets.tsx';
import { CloseSheet, ExportSheet } from './data-sheets.tsx';
import { Devices } from './devices.tsx';
import { Passkeys } from './passkeys.tsx';
import { SocialAccounts } from './social-accounts.tsx';

type Sheet = 'payment' | 'mobile' | 'email' | 'export' | 'close';

function Security() {
  const { t } = useLingui();
  const [sheet, setSheet] = useState<Sheet>();
  const close = () => setSheet(undefined);
  const row = (opens: Sheet, icon: string, label: string, value?: string) => (
    <button type="button" aria-haspopup="dialog" onClick={() => setSheet(opens)}>
      <Row icon={icon} label={label} value={value} />
    </button>
  );
  return (
    <WhenLoaded state={useFreshResource(securityInfo, {})}>
      {(info) => (
        <>
          <ListRows>
            <Link to="/m/changePsw">
              <Row icon={key} label={t`Change password`} value={!info.hasPassword && t`Not set`} />
            </Link>
            {row('payment', lock, t`Payment password`, info.hasPaymentPassword ? t`Set` : t`Not set`)}
            {row('mobile', phone, t`Mobile number`, info.mobile || t`Not set`)}
            {row('email', envelope, t`Email`, info.email || t`Not set`)}
          </ListRows>
          <Passkeys />
          {info.socialAccounts.length > 0 && <SocialAccounts accounts={info.socialAccounts} />}
          <Devices devices={info.devices} />
          <ListRows>
            {row('export', download, t`Download my data`)}
            {row('close', trash, t`Close my account`)}
          </ListRows>
          {sheet === 'payment' && <PaymentPasswordSheet onSaved={() => reload(securityInfo)} onClose={close} />}
          {sheet === 'mobile' && <MobileSheet requiresCode={info.provesMobile} onClose={close} />}
          {sheet === 'email' && <EmailSheet requiresCode={info.provesEmail} onClose={close} />}
          {sheet === 'export' && <ExportSheet onClose={close} />}
          {sheet === 'close' && <CloseSheet onClose={close} />}
        </>
      )}
    </WhenLoaded>
  );
}

export function SecurityScreen() {
  const { t } = useLingui();
  return (
    <MemberPage title={t`Security centre`} offered={useVisible().security}>
      <Security />
    </MemberPage>
  );
}
