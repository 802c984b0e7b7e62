import { BarChart, LineChart } from '@mantine/charts';
import '@mantine/charts/styles.css';
import { Checkbox, Group, Text } from '@mantine/core';
import { useSet } from '@mantine/hooks';
import type { DayFigures } from '#contract/staff/reports.ts';
import { DailyTable } from './daily-table.tsx';
import { formatFigure, formatShortDay, formatTick } from './format.ts';
import { colourOf, overallOf, type DailyFigures } from './series.ts';

const MOST_DAYS_WITH_DOTS = 15;

interface DailyChartProps {
  figures: DailyFigures;
  days: DayFigures[];
  /** Says what the legend's figures are. */
  legend: string;
  height?: number;
}

/** A chart, a legend that turns its series on and off, and a table of the same figures. */
export function DailyChart({ figures, days, legend, height = 240 }: DailyChartProps) {
  const { title, unit, shape, series } = figures;
  const hidden = useSet<string>();
  const chart = {
    h: height,
    // The library draws its axes from the left in any language.
    dir: 'ltr',
    dataKey: 'day',
    data: days.map((day) => ({
      day: formatShortDay(day.day),
      ...Object.fromEntries(series.map(({ valueOn }, index) => [`series${index}`, valueOn(day)])),
    })),
    series: series
      .map(({ label, colour }, index) => ({ name: `series${index}`, label, color: colour ?? colourOf(index) }))
      .filter(({ label }) => !hidden.has(label)),
    valueFormatter: (value: number) => formatFigure(value, unit),
    xAxisProps: { minTickGap: 24 },
    yAxisProps: {
      width: 'auto' as const,
      allowDecimals: unit === 'percent',
      tickFormatter: (value: number) => formatTick(value, unit),
    },
    tickLine: 'none' as const,
  };
  const drawing = { margin: { top: 8, left: 6 }, 'aria-label': title };
  return (
    <>
      {shape === 'bars' ? (
        <BarChart {...chart} type="stacked" maxBarWidth={40} barChartProps={drawing} />
      ) : (
        <LineChart
          {...chart}
          curveType="linear"
          connectNulls={false}
          dotProps={{ r: days.length > MOST_DAYS_WITH_DOTS ? 1 : 3 }}
          lineChartProps={drawing}
        />
      )}
      <Group gap="2px 16px">
        <Text size="sm" c="dimmed" w="100%">
          {legend}
        </Text>
        {series.map((one, index) => (
          <Checkbox
            key={index}
            size="sm"
            py={2}
            color={one.colour ?? colourOf(index)}
            styles={{ label: { paddingInlineStart: 6 } }}
            checked={!hidden.has(one.label)}
            onChange={() => hidden.delete(one.label) || hidden.add(one.label)}
            label={
              <>
                {one.label} <b>{formatFigure(overallOf(one, days), unit)}</b>
              </>
            }
          />
        ))}
      </Group>
      <DailyTable figures={figures} days={days} />
    </>
  );
}
