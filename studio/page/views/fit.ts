/** Sets the font size at which a scene, measured in em, fills its box. Chrome 90 has no container units. */
export function fitToBox(node: HTMLElement, [width, height]: readonly [width: number, height: number]): HTMLElement {
  new ResizeObserver(() => {
    node.style.fontSize = `${Math.min(node.clientWidth / width, node.clientHeight / height)}px`;
  }).observe(node);
  return node;
}
