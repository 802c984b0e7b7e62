import { Image, Text } from '@mantine/core';
import { site } from '../site.ts';

/** The logo and the name, or the wordmark that stands for both. It takes the free room of a row. */
export const BrandMark = () =>
  site.wordmarkUrl ? (
    <Image
      src={site.wordmarkUrl}
      alt={site.name}
      h={28}
      w={0}
      flex={1}
      fit="contain"
      style={{ objectPosition: 'left' }}
    />
  ) : (
    <>
      <img src={site.logoUrl} width={28} height={28} alt="" />
      <Text fw={600} flex={1} truncate>
        {site.name}
      </Text>
    </>
  );
