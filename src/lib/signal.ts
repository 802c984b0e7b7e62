/** Lets a lower layer announce something without knowing who listens. */
export function createSignal<Detail = void>() {
  const listeners = new Set<(detail: Detail) => void>();
  return {
    emit: (detail: Detail) => listeners.forEach((listener) => listener(detail)),
    listen(listener: (detail: Detail) => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
