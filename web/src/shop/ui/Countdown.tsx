import { t } from '../../shared/language';
import { useNow } from '../shop';

export function Countdown({ to }: { to: string }) {
  const left = Math.max(0, Math.ceil((Date.parse(to) - useNow()) / 1000));
  const days = Math.floor(left / 86_400);
  const clock = new Date(left * 1000).toISOString().slice(11, 19);
  return <span className="countdown" role="timer">{days > 0 && t(`${days}d `, `${days}天 `)}{clock}</span>;
}
