import { useLingui } from '@lingui/react/macro';
import { useAtom } from 'jotai';
import { memberInfo } from '#contract/identity/member.ts';
import { changePassword } from '#contract/identity/passwords.ts';
import { refreshScreen } from '#src/data/keep-fresh.ts';
import { sendEncrypted } from '#src/data/send-encrypted.ts';
import { useResource } from '#src/data/use-resource.ts';
import { refusal } from '#src/domain/failure-text.ts';
import { patternText, refusalText } from '#src/domain/forms/refusals.ts';
import { useAccessRules } from '#src/domain/forms/use-access-rules.ts';
import { useForm } from '#src/domain/forms/use-form.ts';
import { rememberedLogin } from '#src/domain/session/remembered-login.ts';
import type { Session } from '#src/domain/session/session-record.ts';
import { updateSession } from '#src/domain/session/session.ts';
import { waitAtMost } from '#src/lib/timing.ts';
import { STORAGE_TIMEOUT_MS } from '#src/platform/database.ts';
import { settings } from '#src/platform/settings.ts';
import { PasswordField } from '#src/ui/controls/field.tsx';
import { showToast } from '#src/ui/dialogs/toast.tsx';
import { FormLayout } from '#src/widgets/forms/form-layout.tsx';
import { OwnerField, useOwnerCheck } from '#src/widgets/forms/owner-field.tsx';
import { UsernameField } from '../register/username-field.tsx';
import { sendWithRetryKey } from '../unanswered.ts';
import { temporaryPasswordAtom } from './temporary-password.ts';

async function updateRememberedLogin(password: string) {
  const saved = await rememberedLogin.read();
  const keepsPassword = saved?.type === 'username' && settings.rememberPassword && !saved.hasPasskey;
  if (keepsPassword) await rememberedLogin.write({ ...saved, password });
}

export function ChangePasswordForm({ session, onSaved }: { session: Session; onSaved?: () => Promise<void> }) {
  const { t } = useLingui();
  const { problem, passwordRule } = useAccessRules();
  const info = useResource(memberInfo, {});
  const [temporary, setTemporary] = useAtom(temporaryPasswordAtom);
  const temporaryPassword = temporary?.token === session.token ? temporary.password : undefined;
  const asksOld = temporaryPassword === undefined && (session.firstTimeLogin || info.value?.hasPassword !== false);

  const { hasPasskey, sendAsOwner } = useOwnerCheck(!session.firstTimeLogin);

  const form = useForm({
    fields: ['oldPassword', 'newPassword', 'confirmNewPassword'],
    aliases: { password: 'newPassword' },
    validate(values) {
      const { oldPassword = temporaryPassword, newPassword, confirmNewPassword } = values;
      const unchanged = newPassword === oldPassword ? refusalText(refusal('modify.new.old.same')) : undefined;
      const mismatch =
        confirmNewPassword === newPassword ? undefined : refusalText(refusal('register.password_mismatch'));
      return {
        ...(asksOld && { oldPassword: oldPassword ? undefined : t`Enter your password.` }),
        newPassword: problem(passwordRule, 'newPassword', values) ?? unchanged,
        confirmNewPassword: confirmNewPassword ? mismatch : t`Enter your password.`,
      };
    },
    async submit({ oldPassword: typed = temporaryPassword ?? '', newPassword = '', confirmNewPassword = '' }) {
      await sendAsOwner(typed, (oldPassword) =>
        sendWithRetryKey('password', ({ isRetry }) =>
          sendEncrypted(changePassword, { oldPassword, newPassword, confirmNewPassword, isRetry }),
        ),
      );
      await waitAtMost(updateRememberedLogin(newPassword), STORAGE_TIMEOUT_MS);
      // Requests were refused while the password was temporary, so the screen's data is fetched again.
      refreshScreen();
      showToast(t`Your new password is saved.`);
      await onSaved?.();
      updateSession({ firstTimeLogin: false });
      setTemporary(undefined);
    },
  });

  return (
    <FormLayout form={form} action={t`Save`}>
      <UsernameField name="username" value={session.userName} readOnly onChange={() => {}} />
      <OwnerField
        form={form}
        field={form.field('oldPassword')}
        label={session.firstTimeLogin ? t`Temporary password` : t`Current password`}
        asksForPassword={asksOld}
        hasPasskey={hasPasskey}
      />
      <PasswordField
        {...form.field('newPassword')}
        label={t`New password`}
        autoComplete="new-password"
        required
        hint={patternText('password', passwordRule.minLength, passwordRule.maxLength)}
      />
      <PasswordField
        {...form.field('confirmNewPassword')}
        label={t`Confirm password`}
        autoComplete="new-password"
        required
      />
    </FormLayout>
  );
}
