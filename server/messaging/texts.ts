import type { SmsPurpose } from '#contract/sms.ts';
import { localize, type Localized } from '../localized.ts';

// Short, since an SMS in Thai holds 70 characters to a part.
const CODE_NAMES: Record<SmsPurpose, Localized> = {
  login: { th: 'รหัสเข้าสู่ระบบ', en: 'login code' },
  register: { th: 'รหัสสมัครสมาชิก', en: 'registration code' },
  reset: { th: 'รหัสตั้งรหัสผ่านใหม่', en: 'password reset code' },
  change: { th: 'รหัสยืนยัน', en: 'confirmation code' },
};

interface CodeFacts {
  brand: string;
  purpose: SmsPurpose;
  code: string;
  host: string | undefined;
}

/** The last line lets a phone offer the code to this site, and to no other. */
export function codeText(language: string, { brand, purpose, code, host }: CodeFacts): string {
  const name = localize(CODE_NAMES[purpose], language);
  const text = localize(
    { th: `${code} คือ${name} ${brand} ห้ามบอกผู้อื่น`, en: `${code} is your ${brand} ${name}. Do not share it.` },
    language,
  );
  return host ? `${text}\n\n@${host} #${code}` : text;
}

export function confirmationMail(language: string, brand: string, code: string) {
  const subject = { th: `ยืนยันอีเมลของคุณที่ ${brand}`, en: `Confirm your ${brand} email address` };
  return {
    subject: localize(subject, language),
    text: codeText(language, { brand, purpose: 'change', code, host: undefined }),
  };
}

interface ResetFacts {
  brand: string;
  username: string;
  password: string;
  minutes: number;
}

export function resetMail(language: string, { brand, username, password, minutes }: ResetFacts) {
  const subject = { th: `รหัสผ่านชั่วคราวของ ${brand}`, en: `Your temporary ${brand} password` };
  const paragraphs = {
    th: [
      `รหัสผ่านชั่วคราวของบัญชี ${username} คือ`,
      password,
      `ใช้เข้าสู่ระบบได้ครั้งเดียวภายใน ${minutes} นาที จากนั้นระบบจะให้คุณตั้งรหัสผ่านใหม่`,
      'หากคุณไม่ได้เป็นผู้ขอ ไม่ต้องทำอะไร รหัสผ่านเดิมยังใช้ได้ตามปกติ',
    ].join('\n\n'),
    en: [
      `The temporary password for ${username} is:`,
      password,
      `It logs you in once, within ${minutes} minutes. You will then choose a new password.`,
      'If you did not ask for it, there is nothing to do: your password still works.',
    ].join('\n\n'),
  };
  return { subject: localize(subject, language), text: localize(paragraphs, language) };
}
