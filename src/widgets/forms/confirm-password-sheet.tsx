import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { memberInfo } from '#contract/identity/member.ts';
import { useResource } from '#src/data/use-resource.ts';
import type { FormDraft } from '#src/domain/forms/drafts.ts';
import { useForm, type Form, type OnlyFields, type Values } from '#src/domain/forms/use-form.ts';
import { Dialog } from '#src/ui/dialogs/dialog.tsx';
import { FormLayout } from './form-layout.tsx';
import { OwnerField, useOwnerCheck } from './owner-field.tsx';

interface ConfirmPasswordSheetProps<Name extends string, Found> {
  title: string;
  action: string;
  /** Says what will happen. */
  intro?: ReactNode;
  /** The form's fields apart from the password. */
  fields?: readonly Name[];
  draft?: FormDraft<NoInfer<Name>>;
  validate?: (values: Values<NoInfer<Name>>) => Found;
  submit: (password: string, values: Values<NoInfer<Name>>) => Promise<void>;
  onClose: () => void;
  children?: (form: Form<NoInfer<Name> | 'password'>) => ReactNode;
}

const passwordIn = ({ password = '' }: Values<'password'>) => password;

/** A form that confirms a change with the login password or a passkey, if there is one. It closes on success. */
export function ConfirmPasswordSheet<Name extends string = never, Found extends OnlyFields<Found, Name> = never>({
  title,
  action,
  intro,
  fields = [],
  draft,
  validate,
  submit,
  onClose,
  children,
}: ConfirmPasswordSheetProps<Name, Found>) {
  const { t } = useLingui();
  const asksForPassword = useResource(memberInfo, {}).value?.hasPassword !== false;
  const { hasPasskey, sendAsOwner } = useOwnerCheck();
  const form = useForm<Name | 'password', object>({
    fields: ['password', ...fields],
    draft,
    validate: (values) => ({
      ...(asksForPassword && { password: passwordIn(values) ? undefined : t`Enter your password.` }),
      ...validate?.(values),
    }),
    submit: (values) => sendAsOwner(passwordIn(values), (password) => submit(password, values)).then(onClose),
  });
  return (
    <Dialog variant="sheet" title={title} onClose={onClose}>
      <FormLayout form={form} action={action}>
        {intro}
        <OwnerField
          form={form}
          field={form.field('password')}
          label={t`Login password`}
          asksForPassword={asksForPassword}
          hasPasskey={hasPasskey}
        />
        {children?.(form)}
      </FormLayout>
    </Dialog>
  );
}
