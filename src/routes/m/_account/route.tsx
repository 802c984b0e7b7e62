import { createFileRoute, Outlet } from '@tanstack/react-router';
import { FooterMenu } from '#src/features/shell/footer-menu.tsx';
import { TopBars } from '#src/features/shell/top-bars.tsx';

export const Route = createFileRoute('/m/_account')({ codeSplitGroupings: [], component: AccountLayout });

function AccountLayout() {
  return (
    <>
      <TopBars />
      <Outlet />
      <FooterMenu current="member" />
    </>
  );
}
