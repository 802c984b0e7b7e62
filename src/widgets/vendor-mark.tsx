import { gatewayAddress } from '#src/platform/settings.ts';

/** As a mask, the mark takes the colour of the text in every state and theme. */
export function VendorMark({ url, size }: { url: string; size: number }) {
  if (!url) return null;
  const mask = `url(${JSON.stringify(gatewayAddress(url))}) center / contain no-repeat`;
  return (
    <span style={{ mask, WebkitMask: mask, flex: 'none', width: size, height: size, background: 'currentColor' }} />
  );
}
