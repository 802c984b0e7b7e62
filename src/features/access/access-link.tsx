import { Link, useLocation } from '@tanstack/react-router';
import { createContext, useContext, type ReactNode } from 'react';
import { openPopup } from '#src/domain/popups.ts';
import styles from './access.module.css';

export const ACCESS_PAGES = { login: '/m/login', register: '/m/register', forget: '/m/forget' } as const;
export type AccessFormName = keyof typeof ACCESS_PAGES;

export const InPopup = createContext(false);

/** Where the user should end up after logging in: the page behind a popup, or the one that sent them here. */
export function useDestination(): string | undefined {
  const inPopup = useContext(InPopup);
  const { href, search } = useLocation();
  return inPopup ? href : search.redirect;
}

/** Leads to another form: its page from a page, and its popup, in place of this one, from a popup. */
export function AccessLink({ to, children }: { to: AccessFormName; children: ReactNode }) {
  const redirect = useDestination();
  if (useContext(InPopup))
    return (
      <button type="button" className={styles.link} onClick={() => openPopup(to)}>
        {children}
      </button>
    );
  return (
    <Link to={ACCESS_PAGES[to]} search={{ redirect }} replace={to !== 'forget'} className={styles.link}>
      {children}
    </Link>
  );
}
