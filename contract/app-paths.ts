/** Whether the app's page answers this path. Calls, games and files never fall back to it, even when missing. */
export const isAppPage = (pathname: string) =>
  !/^\/(wps|studio|media|assets|brand|download|healthz|\.well-known)(\/|$)/.test(pathname) &&
  !/\.(?!html$)[^./]+$/.test(pathname);
