import fingerprint from 'icon:fingerprint';
import pencil from 'icon:pencil-simple';
import trash from 'icon:trash';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useState } from 'react';
import { passkeyList, type ListedPasskey } from '#contract/identity/passkey-list.ts';
import { removePasskey, renamePasskey } from '#contract/identity/passkeys.ts';
import { PASSKEY_NAME_LENGTH } from '#contract/identity/webauthn.ts';
import { send } from '#src/data/client.ts';
import { sendEncrypted } from '#src/data/send-encrypted.ts';
import { useForm } from '#src/domain/forms/use-form.ts';
import { formatMoment, reload } from '#src/domain/member/fresh-data.ts';
import { loadCeremonies, useOffersPasskeys, usePasskeys, worksHere } from '#src/domain/passkeys/passkeys.ts';
import { Button, IconButton } from '#src/ui/controls/button.tsx';
import { Field } from '#src/ui/controls/field.tsx';
import { Dialog } from '#src/ui/dialogs/dialog.tsx';
import { showToast } from '#src/ui/dialogs/toast.tsx';
import { ConfirmPasswordSheet } from '#src/widgets/forms/confirm-password-sheet.tsx';
import { FormLayout } from '#src/widgets/forms/form-layout.tsx';
import { Caption, Card, Line, Lines } from '#src/widgets/layout/cards.tsx';
import { SkeletonOrError } from '#src/widgets/states/skeleton-or-error.tsx';

interface Signals {
  signalUnknownCredential?: (credential: { rpId: string; credentialId: string }) => Promise<void>;
}

/** Asks the device to stop suggesting a removed passkey, in the browsers that can. */
function forgetOnDevice({ id, host }: ListedPasskey) {
  const browser = window.PublicKeyCredential as Signals | undefined;
  browser?.signalUnknownCredential?.({ rpId: host, credentialId: id }).catch(() => {});
}

function RenameSheet({ id, name, onClose }: { id: string; name: string; onClose: () => void }) {
  const { t } = useLingui();
  const form = useForm({
    fields: ['name'],
    initial: { name },
    validate: (values) => ({ name: values.name?.trim() ? undefined : t`Please fill this in.` }),
    async submit(values) {
      await send(renamePasskey, { id, name: values.name ?? '' }).finally(() => reload(passkeyList));
      onClose();
      showToast(t`Your passkey is saved.`);
    },
  });
  return (
    <Dialog variant="sheet" title={t`Rename ${name}`} onClose={onClose}>
      <FormLayout form={form} action={t`Save`}>
        <Field
          {...form.field('name')}
          label={t`Name`}
          icon={fingerprint}
          maxLength={PASSKEY_NAME_LENGTH}
          autoComplete="off"
          clearable
          required
        />
      </FormLayout>
    </Dialog>
  );
}

function PasskeyLine({ passkey }: { passkey: ListedPasskey }) {
  const { t } = useLingui();
  const [sheet, setSheet] = useState<'rename' | 'remove'>();
  const close = () => setSheet(undefined);
  const { id, host, createdAt, lastUsedAt } = passkey;
  const name = passkey.name || t`Unknown device`;
  const when = formatMoment(lastUsedAt ?? createdAt);
  const use = t`Last used ${when}`;
  async function remove(password: string) {
    await sendEncrypted(removePasskey, { id, password });
    forgetOnDevice(passkey);
    await reload(passkeyList);
    showToast(t`The passkey is removed.`);
  }
  return (
    <li>
      <Line icon={fingerprint} title={name} note={worksHere(passkey) ? use : `${host} · ${use}`}>
        <IconButton
          svg={pencil}
          size={20}
          label={t`Rename ${name}`}
          aria-haspopup="dialog"
          onClick={() => setSheet('rename')}
        />
        <IconButton
          svg={trash}
          size={20}
          label={t`Remove ${name}`}
          aria-haspopup="dialog"
          onClick={() => setSheet('remove')}
        />
      </Line>
      {sheet === 'rename' && <RenameSheet id={id} name={name} onClose={close} />}
      {sheet === 'remove' && (
        <ConfirmPasswordSheet title={t`Remove ${name}`} action={t`Remove`} onClose={close} submit={remove} />
      )}
    </li>
  );
}

/** A browser that cannot use passkeys still lists them, so that a lost phone's can be removed from anywhere. */
export function Passkeys() {
  const { t } = useLingui();
  const isOffered = useOffersPasskeys();
  const { list } = usePasskeys(true);
  const [isAdding, setAdding] = useState(false);
  const isListed = Boolean(list);
  // Another device may have changed them since the copy was saved.
  useEffect(() => void (isListed && reload(passkeyList)), [isListed]);
  const passkeys = list?.value?.passkeys ?? [];
  const purpose = t`Log in with your fingerprint, face or screen lock.`;
  async function add(password: string) {
    await (await loadCeremonies()).create(password);
    showToast(t`Your passkey is saved.`);
  }
  if (!list || (!isOffered && passkeys.length === 0)) return null;
  return (
    <Card title={t`Passkeys`} note={purpose}>
      <SkeletonOrError state={list} height={52} count={1} />
      {passkeys.length > 0 && (
        <Lines>
          {passkeys.map((passkey) => (
            <PasskeyLine key={passkey.id} passkey={passkey} />
          ))}
        </Lines>
      )}
      {isOffered && <Button aria-haspopup="dialog" onClick={() => setAdding(true)}>{t`Add a passkey`}</Button>}
      {isAdding && (
        <ConfirmPasswordSheet
          title={t`Add a passkey`}
          action={t`Continue`}
          intro={<Caption>{purpose}</Caption>}
          onClose={() => setAdding(false)}
          submit={add}
        />
      )}
    </Card>
  );
}
