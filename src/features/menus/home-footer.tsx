import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { useAtomValue } from 'jotai';
import { helpLinks } from '#contract/content/help-links.ts';
import type { FooterGroup } from '#contract/site/app-settings.ts';
import { languageAtom } from '#src/data/context.ts';
import { useResource } from '#src/data/use-resource.ts';
import { siteYear } from '#src/domain/site/brand-time.ts';
import { useSiteStatus } from '#src/domain/site/site-status.ts';
import { settings } from '#src/platform/settings.ts';
import { ContentLink } from '#src/widgets/content/content-link.tsx';
import { Picture } from '#src/widgets/content/picture.tsx';
import { OfficialAddresses } from '#src/widgets/site/official-addresses.tsx';
import styles from './home-footer.module.css';

function Mark({ name, link = '', picture }: FooterGroup['icons'][number]) {
  const { code } = useAtomValue(languageAtom);
  const text = typeof name === 'string' ? name : (name[code] ?? name.en ?? Object.values(name)[0]);
  return (
    <ContentLink href={link}>
      {picture && (
        <Picture
          sources={[picture.url]}
          width={picture.width / 2}
          height={picture.height / 2}
          fallback={<span aria-hidden>{text}</span>}
        />
      )}
      <span className={picture && 'visually-hidden'}>{text}</span>
    </ContentLink>
  );
}

export function HomeFooter() {
  const { t } = useLingui();
  const thisYear = siteYear();
  const { minimumAge, name, footer, firstYear = thisYear } = settings;
  const links = useResource(helpLinks, {}).value?.links ?? [];
  const addresses = useSiteStatus().value?.info.domainRoute ?? [];
  const titles = {
    payment: t`Payment methods`,
    certification: t`Certification`,
    community: t`Community`,
    licence: t`Licence`,
  };
  return (
    <footer className={styles.footer}>
      <nav aria-label={t`Help centre`} className={styles.links}>
        {links.map(({ id, title, tag, index }) => (
          <Link key={index} to="/m/helpDetail" search={tag ? { tag } : id ? { id } : { i: String(index) }}>
            {title}
          </Link>
        ))}
        <Link to="/m/help">{t`All help topics`}</Link>
      </nav>
      {footer.map(({ group, icons }) => (
        <section key={group}>
          <h2>{titles[group]}</h2>
          <ul className={styles.marks}>
            {icons.map((mark, index) => (
              <li key={index}>
                <Mark {...mark} />
              </li>
            ))}
          </ul>
        </section>
      ))}
      <OfficialAddresses addresses={addresses} />
      <div>
        <p>{t`Play money only. Coins have no cash value.`}</p>
        <p>{t`For ages ${minimumAge} and over. Play for fun, and take breaks.`}</p>
        <p suppressHydrationWarning>
          © {firstYear < thisYear && `${firstYear}–`}
          {thisYear} {name}
        </p>
      </div>
    </footer>
  );
}
