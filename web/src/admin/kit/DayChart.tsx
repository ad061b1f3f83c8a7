import { Tooltip } from 'antd';
import { locale } from '../../shared/language';

interface Series<Day> {
  name: string;
  color: string;
  value: (day: Day) => number;
}

interface ChartProps<Day> {
  title: string;
  days: readonly Day[];
  /** Stacked from the bottom up. */
  series: Series<Day>[];
  format?: (value: number) => string;
}

const shortDay = (date: string) => new Date(date).toLocaleDateString(locale, { month: 'short', day: 'numeric', timeZone: 'UTC' });

/** The least round number that is not below most, and whose half is whole. */
function ceiling(most: number) {
  const half = Math.max(most / 2, 1);
  const unit = 10 ** Math.floor(Math.log10(half));
  return 2 * Math.ceil(half / unit) * unit;
}

/** A bar for each day. Each tells its figures on hover and to a screen reader. */
export function DayChart<Day extends { date: string }>({ title, days, series, format = String }: ChartProps<Day>) {
  const top = ceiling(Math.max(0, ...days.map((day) => series.reduce((sum, { value }) => sum + value(day), 0))));
  return (
    <figure className="chart" aria-label={title}>
      <div className="chart-scale" aria-hidden>
        {[top, top / 2, 0].map((mark) => <span key={mark}>{mark.toLocaleString(locale, { notation: 'compact' })}</span>)}
      </div>
      <div className="chart-bars">
        {days.map((day) => {
          const figures = [shortDay(day.date), ...series.map(({ name, value }) => `${name} ${format(value(day))}`)].join(' · ');
          return (
            <Tooltip key={day.date} title={figures}>
              <div className="chart-bar" role="img" aria-label={figures}>
                {series.map(({ name, color, value }) => value(day) > 0 && <div key={name} style={{ height: `${(100 * value(day)) / top}%`, minHeight: 2, background: color }} />)}
              </div>
            </Tooltip>
          );
        })}
      </div>
      <div className="chart-foot" aria-hidden>
        {[days[0], days[days.length >> 1], days.at(-1)].map((day, place) => day && <span key={place}>{shortDay(day.date)}</span>)}
      </div>
      <figcaption className="chart-key">
        {series.map(({ name, color }) => <span key={name}><i style={{ background: color }} />{name}</span>)}
      </figcaption>
    </figure>
  );
}
