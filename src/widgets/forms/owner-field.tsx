import check from 'icon:check-circle-fill';
import fingerprint from 'icon:fingerprint';
import { useLingui } from '@lingui/react/macro';
import { isPasskeyConfirmation } from '#contract/identity/passkey-confirmation.ts';
import { asFailure } from '#src/domain/failure-text.ts';
import type { Form } from '#src/domain/forms/use-form.ts';
import { loadCeremonies, useOffersPasskeys, usePasskeys } from '#src/domain/passkeys/passkeys.ts';
import { useOneAtATime } from '#src/lib/use-one-at-a-time.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { PasswordField } from '#src/ui/controls/field.tsx';
import { Icon } from '#src/ui/icon.tsx';

const confirm = async () => (await loadCeremonies()).confirm();

export function useOwnerCheck(takesPasskey = true) {
  const isOffered = useOffersPasskeys();
  const { hasPasskey } = usePasskeys(isOffered && takesPasskey);
  return {
    hasPasskey,
    /** A member with no password is asked for their passkey, where they would otherwise have to log in again. */
    sendAsOwner: <Value,>(password: string, send: (password: string) => Promise<Value>) =>
      send(password).catch(async (error: unknown) => {
        if (!hasPasskey || asFailure(error).code !== 'modify.login_again') throw error;
        return send(await confirm().catch(() => Promise.reject(error)));
      }),
  };
}

interface OwnerFieldProps {
  form: Pick<Form, 'fail' | 'failureCode'>;
  field: ReturnType<Form<'password'>['field']>;
  label: string;
  asksForPassword: boolean;
  hasPasskey: boolean;
}

/** Asks for the present password, or for a passkey, whose confirmation then is the field's value. */
export function OwnerField({ form, field, label, asksForPassword, hasPasskey }: OwnerFieldProps) {
  const { t } = useLingui();
  const { busy, run } = useOneAtATime();
  const holdsConfirmation = isPasskeyConfirmation(field.value);
  const isConfirmed = holdsConfirmation && form.failureCode !== 'passkey.expired';
  return (
    <>
      {asksForPassword && !isConfirmed && (
        <PasswordField
          {...field}
          value={holdsConfirmation ? '' : field.value}
          label={label}
          autoComplete="current-password"
          required
        />
      )}
      {hasPasskey && (
        <Button aria-live="polite" busy={busy} onClick={() => run(() => confirm().then(field.onChange, form.fail))}>
          <Icon svg={isConfirmed ? check : fingerprint} size={20} />
          <span>{isConfirmed ? t`Passkey accepted` : t`Use a passkey`}</span>
        </Button>
      )}
    </>
  );
}
