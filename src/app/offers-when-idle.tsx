import { afterHydration } from '#src/lib/hydration.ts';
import { whenIdle } from '#src/platform/page-activity.ts';
import { useLazyModule } from '#src/platform/use-lazy-module.ts';

export const loadIdleCode = () => import('./when-idle.tsx');
const load = () => afterHydration(whenIdle).then(loadIdleCode);

/** No offer shows before the app is usable, so their code is not among the first scripts. */
export function OffersWhenIdle() {
  const idle = useLazyModule(load);
  return idle && <idle.Offers />;
}
