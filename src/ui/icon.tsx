interface IconProps {
  /** From an `icon:` import. */
  svg: string;
  size?: number;
  className?: string;
}

export function Icon({ svg, size = 24, className }: IconProps) {
  return (
    <svg
      viewBox="0 0 256 256"
      width={size}
      height={size}
      fill="currentColor"
      aria-hidden
      className={className}
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  );
}
