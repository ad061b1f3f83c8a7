import { useState } from 'react';
import { useRead } from '../../shared/hooks';
import { locale, t } from '../../shared/language';
import { graphql } from '../gql';
import { Icon } from '../ui/Icon';
import { Loaded } from '../ui/states';

const CheckInMonth = graphql(`query CheckInMonth($month: String) { checkIns(month: $month) { days } }`);

const weekdays = t('Mon Tue Wed Thu Fri Sat Sun', '一 二 三 四 五 六 日').split(' ');

/** `today` is the shop's date. All arithmetic is in UTC, so the phone's zone moves no day. */
export function Calendar({ today }: { today: string }) {
  const [back, setBack] = useState(0);
  const now = new Date(today);
  const dayOfMonth = (number: number) => new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - back, number));
  const first = dayOfMonth(1);
  const month = first.toISOString().slice(0, 7);
  const dates = Array.from({ length: 31 }, (_, i) => dayOfMonth(i + 1).toISOString().slice(0, 10)).filter((date) => date.startsWith(month));
  return (
    <div className="card stack">
      <header className="row spread">
        <button type="button" className="icon-button" aria-label={t('Previous month', '上个月')} onClick={() => setBack(back + 1)}><Icon name="previous" /></button>
        <h2 aria-live="polite">{first.toLocaleDateString(locale, { year: 'numeric', month: 'long', timeZone: 'UTC' })}</h2>
        <button type="button" className="icon-button" aria-label={t('Next month', '下个月')} aria-disabled={back === 0} onClick={() => setBack(Math.max(0, back - 1))}><Icon name="next" /></button>
      </header>
      <div className="calendar" aria-hidden="true">{weekdays.map((name) => <small key={name}>{name}</small>)}</div>
      <Loaded query={useRead(CheckInMonth, { month })}>
        {({ checkIns }) => (
          <ol className="calendar">
            {dates.map((date, i) => {
              const done = checkIns?.days.includes(date);
              return (
                <li key={date} className={done ? 'done' : undefined} aria-current={date === today && 'date'} style={i === 0 ? { gridColumnStart: first.getUTCDay() || 7 } : undefined}>
                  {i + 1}{done && <span className="unseen">{t(', checked in', '，已签到')}</span>}
                </li>
              );
            })}
          </ol>
        )}
      </Loaded>
    </div>
  );
}
