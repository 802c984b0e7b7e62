interface IconProps {
  /** It comes from an `icon:` import. */
  svg: string;
  size?: number;
  /** It is mirrored in a language that runs from right to left. */
  pointsAhead?: boolean;
}

export const Icon = ({ svg, size = 20, pointsAhead }: IconProps) => (
  <svg
    viewBox="0 0 256 256"
    width={size}
    height={size}
    fill="currentColor"
    aria-hidden
    className={pointsAhead ? 'mantine-rotate-rtl' : undefined}
    dangerouslySetInnerHTML={{ __html: svg }}
  />
);
