import Swiper from 'swiper';
import { Autoplay } from 'swiper/modules';

export function startSwiper(element: HTMLElement, delay: number, onSlide: (index: number) => void) {
  return new Swiper(element, {
    modules: [Autoplay],
    autoplay: { delay },
    // `loop` would reorder elements that React owns.
    rewind: true,
    speed: matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 300,
    spaceBetween: 8,
    on: { slideChange: ({ activeIndex }) => onSlide(activeIndex) },
  });
}
