/** Shows a count on the installed app's icon, where the system can. 0 takes it away. */
export function setAppBadge(count: number) {
  (navigator as Partial<Navigator>).setAppBadge?.(count).catch(() => undefined);
}
