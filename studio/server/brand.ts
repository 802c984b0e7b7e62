import type { StudioHost } from '#contract/play/studio-host.ts';
import type { Brand } from '../shared/protocol.ts';

const DEFAULT_ACCENT = '#ffbe4d';

export async function brandOf(host: StudioHost): Promise<Brand> {
  const brand = (await host.brand?.()) ?? { name: 'Lantern', logoUrl: null, colours: {} };
  return { ...brand, accent: brand.colours['--accent'] ?? DEFAULT_ACCENT };
}
