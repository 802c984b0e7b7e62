/** Marks a scene as `narrow`, `short` or `wide` by its own size, which old browsers' style sheets cannot ask for. */
export function markRoomSize(room: HTMLElement): void {
  new ResizeObserver(() => {
    const { offsetWidth: width, offsetHeight: height } = room;
    room.classList.toggle('narrow', width < 350);
    room.classList.toggle('wide', width >= 640 && height >= 400);
    room.classList.toggle('short', height < 400);
  }).observe(room);
}
