import type { StudioHost } from '#contract/play/studio-host.ts';
import { DEFAULT_ACCENT, type Brand } from '../shared/protocol.ts';

export async function brandOf(host: StudioHost): Promise<Brand> {
  const brand = (await host.brand?.()) ?? { name: 'Lantern', logoUrl: null, colours: {} };
  return { ...brand, accent: brand.colours['--accent'] ?? DEFAULT_ACCENT };
}
